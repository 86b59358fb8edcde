#include "scene/roads/maps/city/city.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/random.hpp"
#include "scene/roads/maps/city/street_grid.hpp"

namespace everstreet {
namespace {

/// People turn a corner at least this far behind both kerbs, which keeps them inside its rounding.
constexpr double least_corner_walk_m = 2.8;

/// Junctions share programmes: each of these many offsets, for each way of dividing the cycle.
constexpr int signal_offsets = 12;
constexpr std::array first_axis_shares{0.42f, 0.5f, 0.58f};

/// Links 0 and 1 are the two axes' vehicles, and 2 and 3 the people who walk beside them.
SignalProgram two_phase_program(float cycle_s, float first_axis_share, float offset_s) {
  constexpr float amber_s = 3.0f;
  constexpr float all_red_s = 2.0f;
  constexpr float walking_s = 4.0f;
  SignalProgram program{offset_s};
  for (int axis = 0; axis < 2; ++axis) {
    const float share = axis == 0 ? first_axis_share : 1.0f - first_axis_share;
    const float green_s = std::round(share * cycle_s) - amber_s - all_red_s;
    const auto add = [&](float duration_s, Aspect vehicles, Aspect people) {
      std::vector<Aspect> aspects(4, Aspect::red);
      aspects[axis] = vehicles;
      aspects[2 + axis] = people;
      program.phases.push_back({duration_s, std::move(aspects)});
    };
    add(walking_s, Aspect::green, Aspect::green);
    add(green_s - walking_s, Aspect::green, Aspect::red);
    add(amber_s, Aspect::amber, Aspect::red);
    add(all_red_s, Aspect::red, Aspect::red);
  }
  float total_s = 0.0f;
  for (const SignalProgram::Phase& phase : program.phases) total_s += phase.duration_s;
  program.phases[1].duration_s += cycle_s - total_s;
  return program;
}

class CityBuilder {
 public:
  CityBuilder(const CitySettings& settings, std::uint64_t seed)
      : settings_(settings), seed_(seed), grid_(settings, seed), leaving_(grid_.node_count()) {}

  Town build() && {
    town_.kerb_radius_m = corner_radius_m;
    town_.sidewalk_m = sides_.sidewalk_m;
    town_.setback_m = sides_.setback_m();
    sides_.set_passing_rules(map_);
    map_.relief = grid_.relief(settings_, seed_);
    reserve();
    for (const float share : first_axis_shares) {
      for (int offset = 0; offset < signal_offsets; ++offset) {
        const float offset_s = std::round(settings_.signal_cycle_s * static_cast<float>(offset) / signal_offsets);
        map_.programs.push_back(two_phase_program(settings_.signal_cycle_s, share, offset_s));
      }
    }
    for_each_arm([&](int node, int arm) {
      if (grid_.street(node, arm).way == 0 ? arm < 2 : grid_.leaves_by(node, arm)) add_road(node, arm);
    });
    for (int node = 0; node < grid_.node_count(); ++node) add_junction(node);
    if (settings_.walkways) for_each_arm([&](int node, int arm) { add_walkways(node, arm); });
    return std::move(town_);
  }

 private:
  struct WalkNode {
    int number;
    dvec2 position_m;
  };

  template <class Visit>
  void for_each_arm(Visit visit) const {
    for (int node = 0; node < grid_.node_count(); ++node) {
      for (int arm = 0; arm < arm_count; ++arm) {
        if (grid_.has_arm(node, arm)) visit(node, arm);
      }
    }
  }

  /// A large city's lists would otherwise be held twice while they grow.
  void reserve() {
    std::size_t roads = 0;
    std::size_t lanes = 0;
    for_each_arm([&](int node, int arm) {
      ++roads;
      lanes += grid_.street(node, arm).across.lanes;
    });
    town_.roads.reserve(roads / 2);
    map_.carriageways.reserve(roads);
    map_.lanes.reserve(lanes);
    map_.movements.reserve(lanes + 2 * roads);
    if (settings_.walkways) map_.walkways.reserve(5 * roads / 2);
  }

  [[nodiscard]] int arriving(int node, int arm) const {
    return leaving_[grid_.neighbour(node, arm)][turned_arm(arm, 2)];
  }

  [[nodiscard]] std::string name_of(int node, int arm) const {
    return fmt::format("{}_{}{}", grid_.place_of(node).x, grid_.place_of(node).y, "enws"[arm]);
  }

  void add_road(int node, int arm) {
    const CrossSection& across = grid_.street(node, arm).across;
    const int other = grid_.neighbour(node, arm);
    const int back = turned_arm(arm, 2);
    std::shared_ptr<const Profile>& profile = profiles_[across.lanes];
    if (!profile) profile = make_profile(std::array{PlacedSection{0.0, across}});
    const Polyline center_m{grid_.arm_line(node, arm).at(grid_.stop_line_m(node, arm), 0.0),
                            grid_.arm_line(other, back).at(grid_.stop_line_m(other, back), 0.0)};
    const Road& road = town_.add_road({.center_m = center_m, .profile = profile, .may_be_repaved = true},
                                      {name_of(node, arm), name_of(other, back)}, MapLane().speed_limit_mps);
    leaving_[node][arm] = road.carriageways[0];
    leaving_[other][back] = road.carriageways[1];
  }

  /// -1 where right of way alone decides.
  [[nodiscard]] int program_of(int node) const {
    const int first_lanes = grid_.street(node, 0).across.lanes;
    const int second_lanes = grid_.street(node, 1).across.lanes;
    Random random(seed_, "city signals", node);
    const bool is_signalled = random.chance(settings_.signal_share) || first_lanes + second_lanes > 3;
    if (!is_signalled || grid_.degree(node) < 3) return -1;
    const dvec2 place_m = grid_.arm_line(node, grid_.next_arm(node, 0, 1)).position_m;
    // Green waves run east and north.
    constexpr double wave_mps = 9.0;
    const double cycles = (place_m.x + place_m.y) / wave_mps / settings_.signal_cycle_s;
    const int offset = static_cast<int>(signal_offsets * (cycles - std::floor(cycles))) % signal_offsets;
    return signal_offsets * (1 + std::clamp(first_lanes - second_lanes, -1, 1)) + offset;
  }

  /// The axis that goes first where there is no signal: the one that runs through, or else the wider.
  [[nodiscard]] int major_axis(int node) const {
    const int wider_by = grid_.street(node, 0).across.lanes - grid_.street(node, 1).across.lanes;
    if (grid_.degree(node) == arm_count) return wider_by == 0 ? grid_.place_of(node).y % 2 : wider_by > 0 ? 0 : 1;
    return grid_.has_arm(node, 0) && grid_.has_arm(node, 2) ? 0 : 1;
  }

  /// Every lane goes straight on if it can. Right turns are made from the kerb, and left turns from the middle.
  void add_movements(int node, int arm, int program) {
    const Carriageway& from = map_.carriageways[arriving(node, arm)];
    const auto may_turn = [&](int turn) { return grid_.leaves_by(node, turned_arm(arm, 2 + turn)); };
    const bool goes_on = may_turn(0);
    const bool has_choice = std::ranges::count_if(std::array{-1, 0, 1}, may_turn) > 1;
    for (int lane = 0; lane < from.lane_count; ++lane) {
      for (const int turn : {-1, 0, 1}) {
        const int exit = turned_arm(arm, 2 + turn);
        if (!may_turn(turn)) continue;
        const Carriageway& to = map_.carriageways[leaving_[node][exit]];
        const int from_middle = from.lane_count - 1 - lane;
        const bool is_spare = !goes_on && lane > 0 && from_middle > 0;
        const bool is_own = turn == 0 || (turn < 0 ? lane == 0 : from_middle == 0 || is_spare);
        if (!is_own && has_choice) continue;
        const int target = turn > 0 ? std::max(0, to.lane_count - 1 - from_middle) : std::min(lane, to.lane_count - 1);
        map_.movements.push_back({.name = fmt::format(":{}_{}{}", from.name, lane, "rsl"[turn + 1]),
                                  .junction = node,
                                  .from_lane = from.first_lane + lane,
                                  .to_lane = to.first_lane + target,
                                  .turn = turn,
                                  .signal = {program, arm % 2}});
      }
    }
  }

  void add_junction(int node) {
    const int program = program_of(node);
    const std::size_t first = map_.movements.size();
    std::vector<int> arms;
    Polyline& apron = town_.aprons.emplace_back();
    apron.reserve(3 * grid_.degree(node));
    for (int arm = 0; arm < arm_count; ++arm) {
      if (!grid_.has_arm(node, arm)) continue;
      if (grid_.arrives_by(node, arm)) add_movements(node, arm, program);
      arms.resize(map_.movements.size() - first, arm);
      const LinePlace line = grid_.arm_line(node, arm);
      const double mouth_m = grid_.stop_line_m(node, arm) + 0.1;
      const double kerb_m = grid_.street(node, arm).across.kerb_m();
      apron.insert(apron.end(), {line.at(mouth_m, -kerb_m), line.at(mouth_m, kerb_m), grid_.corner_m(node, arm, 0.0)});
    }
    if (grid_.degree(node) < 3) return;
    for (std::size_t own = 0; own < arms.size(); ++own) {
      MapMovement& movement = map_.movements[first + own];
      for (std::size_t other = 0; other < arms.size(); ++other) {
        const bool is_oncoming = arms[other] == turned_arm(arms[own], 2);
        const bool crosses_oncoming = is_oncoming && movement.turn > 0 && map_.movements[first + other].turn <= 0;
        const bool is_minor = program < 0 && arms[own] % 2 != major_axis(node) && arms[other] % 2 == major_axis(node);
        if (crosses_oncoming || is_minor) movement.yields_to.push_back(static_cast<int>(first + other));
      }
    }
  }

  /// Where an arm's sidewalk meets the junction, on its left for 1 and its right for -1. Two arms share a corner.
  /// Along the top of a T each has a node of its own, across from the corner.
  [[nodiscard]] WalkNode walk_node(int node, int arm, int side) const {
    const int next = grid_.next_arm(node, arm, side);
    if (next != turned_arm(arm, 2)) {
      const int first = side > 0 ? arm : next;
      return {2 * (arm_count * node + first), grid_.corner_m(node, first, corner_walk_m_)};
    }
    const LinePlace line = grid_.arm_line(node, arm);
    const double along_m = glm::dot(walk_node(node, arm, -side).position_m - line.position_m, line.direction);
    return {2 * (arm_count * node + arm) + 1,
            line.at(along_m, side * (grid_.street(node, arm).across.kerb_m() + band_.middle_m))};
  }

  MapWalkway& add_walkway(const WalkNode& from, const WalkNode& to) {
    return map_.walkways.emplace_back(MapWalkway{.name = fmt::format("w{}", map_.walkways.size()),
                                                 .from_node = from.number,
                                                 .to_node = to.number,
                                                 .shape_m = {from.position_m, to.position_m},
                                                 .width_m = band_.width_m,
                                                 .height_m = kerb_height_m});
  }

  /// Where people have come round a corner onto the straight sidewalk.
  [[nodiscard]] dvec2 sidewalk_start_m(int node, int arm, int side) const {
    return grid_.arm_line(node, arm).at(grid_.stop_line_m(node, arm),
                                        side * (grid_.street(node, arm).across.kerb_m() + band_.middle_m));
  }

  /// From the end of a crossing to the kerb, which is rounded at a corner.
  [[nodiscard]] double landing_m(int node, int arm, int side) const {
    if (grid_.next_arm(node, arm, side) == turned_arm(arm, 2)) return band_.middle_m;
    const double inside_m = corner_radius_m - corner_walk_m_;
    return std::sqrt(math::square(corner_radius_m) - math::square(inside_m)) - inside_m;
  }

  void add_walkways(int node, int arm) {
    const WalkNode left = walk_node(node, arm, 1);
    const int back = turned_arm(arm, 2);
    Polyline& along_m = add_walkway(left, walk_node(grid_.neighbour(node, arm), back, -1)).shape_m;
    if (corner_walk_m_ - band_.middle_m > 0.2) {
      along_m.insert(along_m.begin() + 1,
                     {sidewalk_start_m(node, arm, 1), sidewalk_start_m(grid_.neighbour(node, arm), back, -1)});
    }
    if (grid_.next_arm(node, arm, 1) == back) {
      Polyline& shape_m = add_walkway(left, walk_node(node, back, -1)).shape_m;
      shape_m.insert(shape_m.begin() + 1, grid_.corner_m(node, arm, band_.middle_m));
    }
    if (grid_.degree(node) < 3) return;
    MapWalkway& crossing = add_walkway(left, walk_node(node, arm, -1));
    crossing.width_m = 2.6f;
    crossing.height_m = 0.0f;
    crossing.is_crossing = true;
    crossing.landing_m = vec2(landing_m(node, arm, 1), landing_m(node, arm, -1));
    crossing.ramp_m = sides_.ramp_m();
    crossing.signal = {program_of(node), 3 - arm % 2};
  }

  const CitySettings& settings_;
  std::uint64_t seed_;
  StreetGrid grid_;
  std::vector<std::array<int, arm_count>> leaving_;  ///< The carriageway that leaves each junction by each arm.
  const CrossSection sides_ = city_section.shaped_by(settings_.road);  ///< All streets have the same sidewalks.
  const WalkingBand band_ = sides_.walking_band();
  const double corner_walk_m_ = std::max<double>(least_corner_walk_m, band_.middle_m);
  std::map<int, std::shared_ptr<const Profile>> profiles_;  ///< By the number of lanes.
  Town town_;
  RoadMap& map_ = town_.map;
};

}  // namespace

float least_block_m(const CrossSection& across, float irregularity) {
  constexpr float waiting_m = 17.0f;
  return (2 * (across.kerb_m() + static_cast<float>(past_corner_m)) + waiting_m) / (1 - 2 * most_stray * irregularity);
}

Town make_city(const CitySettings& settings, std::uint64_t seed) { return CityBuilder(settings, seed).build(); }

}  // namespace everstreet
