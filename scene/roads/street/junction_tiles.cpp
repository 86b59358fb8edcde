#include "scene/roads/street/junction_tiles.hpp"

#include <algorithm>

#include "scene/roads/street/tile_parts.hpp"

namespace everstreet {
namespace {

/// One arm is open at a time. The ego's has the longest green, so that fewer frames show it waiting.
SignalProgram one_arm_at_a_time() {
  constexpr std::array green_s{18.0f, 7.0f, 7.0f};
  constexpr float amber_s = 3.0f;
  constexpr float all_red_s = 1.5f;
  SignalProgram program;
  for (std::size_t arm = 0; arm < green_s.size(); ++arm) {
    for (const auto& [duration_s, aspect] :
         {std::pair(green_s.at(arm), Aspect::green), {amber_s, Aspect::amber}, {all_red_s, Aspect::red}}) {
      program.phases.push_back({duration_s, std::vector(green_s.size(), Aspect::red)});
      program.phases.back().aspects[arm] = aspect;
    }
  }
  return program;
}

/// A T with signals. Cyclists and walkers follow the kerb round every corner. A one-way side street leads away.
class CrossingLayer {
 public:
  CrossingLayer(TileRoads& tile, const TileShape& shape, int room)
      : tile_(tile),
        map_(tile.town.map),
        across_(shape.from),
        kerb_m_(across_.kerb_m()),
        radius_m_(corner_radius_m + (across_.cycle_m + across_.parking_m < 2.0f ? 2.0 * room : 0.0)),
        arm_m_(std::max(stop_line_m() + 4.5, tile_half_width_m(across_) + 1.0) + room * room_step_m) {
    const auto heading = [](int turn) { return turn == 0 ? dvec2(1, 0) : dvec2(0, turn); };
    arms_ = {{{{-1, 0}}, {heading(shape.turn)}, {heading(shape.side_turn)}}};
  }

  void lay() {
    tile_.town.kerb_radius_m = static_cast<float>(radius_m_);
    map_.programs.push_back(one_arm_at_a_time());
    for (int arm = 0; arm < arm_count; ++arm) add_arm(arm);
    for (int arm = 0; arm < arm_count; ++arm) {
      if (arms_.at(arm).in >= 0) add_turns(arm);
      if (across_.has_walkers) add_footways(arm);
    }
    tile_.route = {path(0, 1, 0.0, arm_m_, turning_radius_m(0, 1, 0.0)), even_profile(across_)};
  }

 private:
  static constexpr int arm_count = 3;

  struct Arm {
    dvec2 outward;
    int in = -1;  ///< Its carriageways.
    int out = -1;
  };

  /// These are from the middle.
  [[nodiscard]] double corner_end_m() const { return kerb_m_ + radius_m_; }
  [[nodiscard]] double zebra_m() const { return corner_end_m() + 2.5; }
  [[nodiscard]] double stop_line_m() const { return corner_end_m() + 5.5; }

  [[nodiscard]] LinePlace line_of(int arm) const { return {{arm_m_, 0.0}, arms_.at(arm).outward}; }
  [[nodiscard]] int turn(int from, int to) const {
    return static_cast<int>(wedge(-arms_.at(from).outward, arms_.at(to).outward));
  }
  /// The arm that someone reaches who keeps to the right-hand kerb.
  [[nodiscard]] int next_arm(int from) const {
    const int one = (from + 1) % arm_count;
    const int other = (from + 2) % arm_count;
    return turn(from, one) < turn(from, other) ? one : other;
  }

  /// Lines that turn the same way share the centre of their arcs.
  [[nodiscard]] double turning_radius_m(int from, int to, double right_m) const {
    const bool cuts_across = turn(from, to) > 0 && !across_.one_way;
    return kerb_m_ + corner_radius_m - (cuts_across ? 2.0 : 0.0) + turn(from, to) * right_m;
  }

  /// From `out_m` along one arm to as far along another, `right_m` beside their centre lines.
  [[nodiscard]] Polyline path(int from, int to, double right_m, double out_m, double radius_m) const {
    constexpr double spacing_m = 0.5;
    LinePlace head{line_of(from).at(out_m, right_m), -arms_.at(from).outward};
    Polyline line_m{head.position_m};
    if (const int side = turn(from, to); side != 0) {
      extend_by_arc(line_m, head, out_m + side * right_m - radius_m, 0.0, out_m + kerb_m_);
      extend_by_arc(line_m, head, radius_m * quarter_turn_rad, side / radius_m, spacing_m);
    }
    line_m.push_back(line_of(to).at(out_m, -right_m));
    return line_m;
  }

  void add_arm(int index) {
    Arm& arm = arms_.at(index);
    const LinePlace line = line_of(index);
    if (index > 0) tile_.mouths.push_back({line.at(arm_m_, 0.0), arm.outward});
    Polyline center_m{line.at(stop_line_m(), 0.0), line.at(arm_m_ + stub_m, 0.0)};
    if (index == 0) std::ranges::reverse(center_m);
    const std::array<int, 2> ways = add_street(tile_.town, {std::move(center_m), even_profile(across_)});
    arm.in = ways.at(index == 0 ? 0 : 1);
    arm.out = ways.at(index == 0 ? 1 : 0);
    const double mouth_m = stop_line_m() + 0.1;
    tile_.town.aprons.push_back({line.at(-kerb_m_, -kerb_m_), line.at(mouth_m, -kerb_m_), line.at(mouth_m, kerb_m_),
                                 line.at(-kerb_m_, kerb_m_)});
  }

  void add_turn(int from, int to, int lane) {
    // Cyclists keep in to the corner, out of the sweep of long vehicles.
    constexpr double cyclists_cut_m = 3.0;
    const int from_lane = map_.carriageways[arms_.at(from).in].first_lane + lane;
    const double right_m = line_of(from).own_m(map_.lanes[from_lane].shape_m.back()).y;
    const bool is_cycle_lane = lane == 0 && across_.cycle_m > 0.0f;
    const double cut_m = radius_m_ - corner_radius_m + std::min(cyclists_cut_m, 1.5 * across_.parking_m);
    const double radius_m = turning_radius_m(from, to, right_m) + (is_cycle_lane ? cut_m : 0.0);
    map_.movements.push_back({.from_lane = from_lane,
                              .to_lane = map_.carriageways[arms_.at(to).out].first_lane + lane,
                              .shape_m = path(from, to, right_m, stop_line_m(), radius_m),
                              .speed_limit_mps = open_road_mps,
                              .turn = turn(from, to),
                              .signal = {0, from}});
  }

  /// Every lane goes on along the main street, and the nearest may leave it too.
  void add_turns(int from) {
    const int main = from == 1 ? 0 : 1;
    const int other = arm_count - from - main;
    const int first = across_.cycle_m > 0.0f ? 1 : 0;
    if (first > 0) add_turn(from, next_arm(from), 0);
    for (int lane = first; lane < first + across_.lanes; ++lane) add_turn(from, main, lane);
    add_turn(from, other, other == next_arm(from) ? first : first + across_.lanes - 1);
  }

  void add_footways(int arm) {
    constexpr float landing_m = 1.0f;
    const WalkingBand band = across_.walking_band();
    add_sidewalk(map_, path(arm, next_arm(arm), kerb_m_ + band.middle_m, arm_m_, radius_m_ - band.middle_m),
                 band.width_m);
    const double half_m = kerb_m_ + landing_m;
    add_sidewalk(map_, {line_of(arm).at(zebra_m(), -half_m), line_of(arm).at(zebra_m(), half_m)}, 3.0f);
    MapWalkway& zebra = map_.walkways.back();
    zebra.is_crossing = true;
    zebra.is_used = false;
    zebra.ramp_m = across_.ramp_m();
  }

  TileRoads& tile_;
  RoadMap& map_;
  const CrossSection& across_;
  double kerb_m_;
  double radius_m_;  ///< Of the kerb at the corners.
  double arm_m_;
  std::array<Arm, arm_count> arms_{};
};

}  // namespace

void lay_junction(TileRoads& tile, const TileShape& shape, int room) { CrossingLayer(tile, shape, room).lay(); }

}  // namespace everstreet
