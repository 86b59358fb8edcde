#include "scene/roads/street/junction_tiles.hpp"

#include <algorithm>
#include <optional>

#include "scene/roads/street/junction_arm.hpp"
#include "scene/roads/street/ramp_tiles.hpp"
#include "scene/roads/street/tile_parts.hpp"
#include "scene/roads/town/junction_ways.hpp"

namespace everstreet {
namespace {

/// One link is open at a time. The ego's is the first and has the longest green, so that fewer frames show it waiting.
SignalProgram one_link_at_a_time(const std::vector<float>& green_s) {
  constexpr float amber_s = 3.0f;
  constexpr float all_red_s = 1.5f;
  SignalProgram program;
  for (std::size_t link = 0; link < green_s.size(); ++link) {
    for (const auto& [duration_s, aspect] :
         {std::pair(green_s[link], Aspect::green), {amber_s, Aspect::amber}, {all_red_s, Aspect::red}}) {
      program.phases.push_back({duration_s, std::vector(green_s.size(), Aspect::red)});
      program.phases.back().aspects[link] = aspect;
    }
  }
  return program;
}

dvec2 arm_direction(const TileShape& shape, int arm) {
  const auto heading = [](int turn) { return turn == 0 ? dvec2(1, 0) : dvec2(0, turn); };
  if (arm == 0) return {-1, 0};
  if (arm == 1) return heading(shape.turn);
  if (shape.turn != 0) return heading(arm == 2 ? shape.side_turn : -shape.turn);
  const double skew_rad = shape.junction.skew_deg * quarter_turn_rad / 90;
  return (arm == 2 ? 1.0 : -1.0) * dvec2(math::sin(skew_rad), shape.side_turn * math::cos(skew_rad));
}

/// Three or four arms that meet at one point, or at a ring. Cyclists and walkers follow the kerb round every corner.
/// It is planned about the origin, and then moved so that the first mouth lies there.
class JunctionLayer {
 public:
  JunctionLayer(TileRoads& tile, const TileShape& shape, int room)
      : tile_(tile), map_(tile.town.map), shape_(shape), junction_(shape.junction), room_(room) {}

  void lay() {
    for (int arm = 0; arm < junction_.arm_count(); ++arm) arms_.push_back(plan_arm(arm));
    plan_corners();
    plan_mouths();
    for (JunctionArm& arm : arms_) arm.lay(tile_);
    if (junction_.form == JunctionForm::signals) {
      map_.programs.push_back(junction_.has_four_arms ? one_link_at_a_time({20, 10}) : one_link_at_a_time({18, 7, 7}));
    }
    tile_.town.aprons.emplace_back();
    for (int arm = 0, count = 0; count < junction_.arm_count(); arm = next_arm(arm), ++count) add_corner(arm);
    for (int arm = 0; arm < junction_.arm_count(); ++arm) add_turns(arm);
    add_right_of_way();
    if (ring_) ring_->add_to(tile_.town, shape_.from.locality.place);
    if (junction_.form == JunctionForm::give_way) carry_markings_through();
  }

 private:
  /// From where the corner's kerb ends, to the middle of a zebra and to a stop line behind that.
  static constexpr double zebra_m = 2.5;
  static constexpr double behind_zebra_m = 5.5;

  struct Turn {
    int movement;
    int from;
    int to;
  };

  [[nodiscard]] dvec2 outward(int arm) const { return arms_[arm].axis.direction; }
  [[nodiscard]] double bend_rad(int from, int to) const { return turn_rad(-outward(from), outward(to)); }
  [[nodiscard]] bool are_in_line(int one, int other) const {
    return std::fabs(wedge(outward(one), outward(other))) < 0.01;
  }

  /// The other arms, from the rightmost to the leftmost.
  [[nodiscard]] std::vector<int> arms_seen_from(int from) const {
    std::vector<int> others;
    for (int step = 1; step < junction_.arm_count(); ++step) others.push_back((from + step) % junction_.arm_count());
    std::ranges::sort(others, {}, [&](int to) { return bend_rad(from, to); });
    return others;
  }
  [[nodiscard]] int next_arm(int from) const { return arms_seen_from(from).front(); }

  [[nodiscard]] bool has_zebra(int arm) const {
    return shape_.from.has_walkers && (junction_.form == JunctionForm::signals || arms_[arm].island_m > 0.0f);
  }

  [[nodiscard]] bool takes_long() const { return map_.long_vehicles != LongVehicles::nowhere; }

  [[nodiscard]] JunctionArm plan_arm(int index) const {
    JunctionArm arm{arm_section(shape_, index), {{}, arm_direction(shape_, index)}, runs_in(shape_, index)};
    if (junction_.has_islands && (index < 2 || junction_.is_roundabout())) plan_island(arm, index);
    if (takes_long() && arm.across.has_walkers) {
      // From the middle of its lane, a bus's nose swings this far, and a walker needs the rest.
      constexpr double swing_m = 3.8;
      arm.flare_m = static_cast<float>(std::max(0.0, swing_m - arm.kerb_gap_m() - arm.across.walking_band().middle_m));
    }
    if (arm.island_m == 0.0f && arm.flare_m == 0.0f) return arm;
    arm.open_m = junction_.has_turn_lanes && index < 2 ? 26.0 + 2 * room_ : 7.0;
    // Nobody slows for a taper on a road that goes on, and in narrow lanes long vehicles need a gentle one.
    const bool is_tight = takes_long() && arm.across.lane_m < 3.2f;
    const double speed_mps = is_tight ? 16.0 : junction_.is_roundabout() ? 6.0 : 9.0;
    const double shift_m = std::max({0.5f * (arm.island_m - arm.across.median_m), arm.turn_lane_m, 0.0f});
    arm.taper_m = close_spacing_m * std::ceil(3.0 + room_ + 0.6 * speed_mps * std::sqrt(shift_m));
    return arm;
  }

  void plan_island(JunctionArm& arm, int index) const {
    constexpr float least_island_m = 1.8f;
    const float turn_lane_m = junction_.has_turn_lanes ? arm.across.lane_m : 0.0f;
    const bool has_left_turn = junction_.has_four_arms || shape_.side_turn == (index == 0 ? 1 : -1);
    arm.turn_lane_m = has_left_turn ? turn_lane_m : 0.0f;
    arm.island_m = std::max(arm.across.median_m, least_island_m + turn_lane_m) - arm.turn_lane_m;
  }

  /// Finds the kerbs' radius, the ring and the stop lines.
  void plan_corners() {
    const double gap_m = std::min(arms_[0].kerb_gap_m(), arms_[2].kerb_gap_m());
    kerb_radius_m_ = turning_kerb_radius_m(gap_m, takes_long()) + 1.5 * std::max(0, room_ - 2);
    if (junction_.is_roundabout()) {
      const double island_m = junction_.form == JunctionForm::small_roundabout ? 5.0 : 13.0;
      ring_ = Roundabout::fitting(shape_.from, arms_[0].kerb_m(), island_m, kerb_radius_m_);
      for (JunctionArm& arm : arms_) arm.stop_m = ring_->flare_m(arm.kerb_m()) + 0.5;
      return;
    }
    for (int index = 0; JunctionArm & arm : arms_) {
      for (const int other : {next_arm(index), arms_seen_from(index).back()}) {
        if (are_in_line(index, other)) continue;
        const double corner_m = (arms_[other].kerb_m() + kerb_radius_m_ +
                                 (arm.kerb_m() + kerb_radius_m_) * glm::dot(outward(index), outward(other))) /
                                std::fabs(wedge(outward(index), outward(other)));
        arm.stop_m = std::max(arm.stop_m, corner_m + (has_zebra(index) ? behind_zebra_m : 0.5));
      }
      ++index;
    }
  }

  /// Each mouth lies clear of the other arms' land.
  void plan_mouths() {
    for (JunctionArm& arm : arms_) {
      const double ring_land_m = ring_ ? ring_->outer_m + arm.across.setback_m() + tile_land_m(arm.across) + 1.0 : 0.0;
      // Those who turn swing out over the other lanes, where nobody may wait.
      const double swept_m = takes_long() && arm.kerb_gap_m() < 4.0 ? 12.0 : has_zebra(0) ? 0.0 : 6.0;
      const double busy_m = std::max(arm.plain_from_m(), arm.stop_m + swept_m);
      arm.mouth_m = std::max(busy_m + 4.5 + room_ * room_step_m, ring_land_m);
    }
    // Each round leaves at most half of what is lacking.
    for (int round = 0; round < 12; ++round) {
      for (JunctionArm& arm : arms_) {
        for (const JunctionArm& other : arms_) {
          if (&other == &arm) continue;
          const double half_m = tile_half_width_m(other.across) + other.kerb_m() - other.across.kerb_m();
          const dvec2 own = arm.axis.own_m(other.axis.direction);
          arm.mouth_m = std::max(arm.mouth_m, own.x * other.mouth_m + std::fabs(own.y) * half_m + 1.0);
        }
      }
    }
    const dvec2 middle_m(arms_[0].mouth_m, 0.0);
    for (JunctionArm& arm : arms_) {
      arm.axis.position_m = middle_m;
      if (&arm != arms_.data()) tile_.mouths.push_back({arm.axis.at(arm.mouth_m, 0.0), arm.axis.direction});
    }
    if (ring_) ring_->center_m = middle_m;
    tile_.stop_line_m = arms_[0].mouth_m - arms_[0].stop_m;
  }

  /// The kerb from one arm to the next, the asphalt that it bounds, the sidewalk behind it, and the arm's zebra.
  void add_corner(int index) {
    const JunctionArm& from = arms_[index];
    const JunctionArm& to = arms_[next_arm(index)];
    const LinePlace start{from.axis.at(from.stop_m + 0.1, from.kerb_m()), -from.axis.direction};
    const LinePlace end{to.axis.at(to.stop_m + 0.1, -to.kerb_m()), to.axis.direction};
    const Polyline corner_m =
        ring_ ? ring_->way(start, end, ring_->outer_m, kerb_radius_m_) : round_corner(start, end, kerb_radius_m_);
    Polyline& apron = tile_.town.aprons.back();
    apron.insert(apron.end(), corner_m.begin(), corner_m.end());
    if (!from.across.has_walkers) return;

    Polyline kerb_m = from.kerb_line(1);
    std::ranges::reverse(kerb_m);
    kerb_m.pop_back();
    kerb_m.insert(kerb_m.end(), corner_m.begin(), corner_m.end());
    const Polyline onward_m = to.kerb_line(-1);
    kerb_m.insert(kerb_m.end(), onward_m.begin() + 1, onward_m.end());
    const WalkingBand band = from.across.walking_band();
    add_sidewalk(map_, shifted_line(kerb_m, -band.middle_m), band.width_m);
    if (has_zebra(index)) add_zebra(from);
  }

  void add_zebra(const JunctionArm& arm) {
    constexpr float landing_m = 1.0f;
    const double at_m = ring_ ? arm.stop_m + 4.0 : arm.stop_m - behind_zebra_m + zebra_m;
    const double half_m = arm.kerb_m() + landing_m;
    add_sidewalk(map_, {arm.axis.at(at_m, -half_m), arm.axis.at(at_m, half_m)}, 3.0f);
    MapWalkway& zebra = map_.walkways.back();
    zebra.is_crossing = true;
    zebra.is_used = false;
    zebra.ramp_m = arm.across.ramp_m();
  }

  /// Lines that turn the same way share the centre of their arcs. `lane` is -1 for cyclists.
  [[nodiscard]] Polyline way_between(int from, int to, const LinePlace& start, const LinePlace& end, int lane) const {
    const int side = ring_ || bend_rad(from, to) < 0.0 ? 1 : -1;
    const double gap_m = std::min(arms_[from].kerb_m() - side * arms_[from].axis.own_m(start.position_m).y,
                                  arms_[to].kerb_m() + side * arms_[to].axis.own_m(end.position_m).y);
    if (ring_) {
      const double ring_m = lane < 0 ? ring_->outer_m - 0.3 - 0.5 * shape_.from.cycle_m : ring_->lane_radius_m(lane);
      const double radius_m = lane < 0 ? kerb_radius_m_ : corner_radius_m;
      return ring_->way(start, end, ring_m, radius_m + std::min(gap_m, ring_->outer_m - ring_m));
    }
    if (lane < 0 && side > 0) {
      // Cyclists keep in to the corner, out of the sweep of long vehicles.
      const double cut_m = std::clamp((gap_m - 0.8) / math::square(0.45 * bend_rad(from, to)), 0.0, 3.0);
      return round_corner(start, end, kerb_radius_m_ + gap_m + cut_m);
    }
    const bool cuts_across = side < 0 && !shape_.from.one_way;
    return round_corner(start, end, corner_radius_m + gap_m - (cuts_across ? 2.0 : 0.0));
  }

  /// Lanes are counted from the kerb among those for cars, and a cycle lane is -1.
  void add_turn(int from, int to, int from_lane, int to_lane) {
    const int first = shape_.from.cycle_m > 0.0f ? 1 : 0;
    const int index = add_lane_link(map_, {arms_[from].in, first + from_lane}, {arms_[to].out, first + to_lane});
    MapMovement& movement = map_.movements[index];
    const LinePlace start{map_.lanes[movement.from_lane].shape_m.back(), -outward(from)};
    const LinePlace end{map_.lanes[movement.to_lane].shape_m.front(), outward(to)};
    movement.shape_m = way_between(from, to, start, end, from_lane);
    movement.turn = turn_between(start.direction, end.direction);
    if (!map_.programs.empty()) movement.signal = {0, !junction_.has_four_arms ? from : are_in_line(from, 0) ? 0 : 1};
    turns_.push_back({index, from, to});
    if (from != 0 || to != 1) return;
    tile_.route_movements.push_back(index);
    if (from_lane == shape_.from.ego_lane()) lay_route_along(movement.shape_m);
  }

  /// Every lane goes on along the main street, and the nearest may leave it too.
  void add_turns(int from) {
    if (arms_[from].in < 0) return;
    std::vector<int> exits = arms_seen_from(from);
    std::erase_if(exits, [&](int to) { return arms_[to].out < 0; });
    if (shape_.from.cycle_m > 0.0f) add_turn(from, exits.front(), -1, -1);
    const int main = from == 2 && !junction_.has_four_arms ? 1 : from ^ 1;
    const int lanes = arms_[from].across.lanes;
    for (const int to : exits) {
      const int last = arms_[to].across.lanes - 1;
      if (to == main && lanes == last + 1) {
        for (int lane = 0; lane < lanes; ++lane) add_turn(from, to, lane, lane);
      } else if (bend_rad(from, to) < (to == main ? 0.0 : bend_rad(from, main))) {
        add_turn(from, to, 0, 0);
      } else {
        add_turn(from, to, arms_[from].turn_lane_m > 0.0f ? lanes : lanes - 1, last);
      }
    }
  }

  [[nodiscard]] bool yields(const Turn& ours, const Turn& theirs) const {
    if (ring_) return Roundabout::passes(outward(theirs.from), outward(theirs.to), outward(ours.from));
    if (ours.from == theirs.from) return false;
    if (are_in_line(ours.from, theirs.from)) {
      return map_.movements[ours.movement].turn > 0 && map_.movements[theirs.movement].turn <= 0;
    }
    // The road that runs straight through goes first. Of two that do, it is the one that the route comes by.
    const int major = shape_.turn == 0 || shape_.side_turn == 0 ? 0 : 1;
    return junction_.form == JunctionForm::give_way && are_in_line(theirs.from, major);
  }

  void add_right_of_way() {
    for (const Turn& ours : turns_) {
      for (const Turn& theirs : turns_) {
        if (yields(ours, theirs)) map_.movements[ours.movement].yields_to.push_back(theirs.movement);
      }
    }
  }

  /// The route's centre line lies so that the ego's lane follows its way through the junction.
  void lay_route_along(const Polyline& way_m) {
    const JunctionArm& first = arms_[0];
    Polyline center_m{dvec2(0.0)};
    for (const dvec2 point_m : shifted_line(way_m, -way_m.front().y)) extend_line(center_m, point_m);
    const double through_m = line_length_m(center_m);
    center_m.push_back(tile_.mouths[1].position_m);
    tile_.route = {center_m, first.profile_open_between(tile_.stop_line_m - first.open_m, through_m + first.open_m)};
  }

  /// The lines of a priority road run on past its side roads.
  void carry_markings_through() {
    if (shape_.turn != 0 || junction_.has_islands || shape_.from.median_m > 0.0f) return;
    Profile profile = *arms_[0].profile_open_between(-1.0, 1e3);
    const auto [left, right] = profile.kerbs();
    profile.strips = {profile.strips.begin() + left, profile.strips.begin() + right};
    Section section;
    for (int edge = left; edge <= right; ++edge) section.edges_m.push_back(profile.edge_m(edge, 0.0));
    profile.sections = {section};
    tile_.town.add_road({{arms_[0].axis.at(arms_[0].stop_m, 0.0), arms_[1].axis.at(arms_[1].stop_m, 0.0)},
                         std::make_shared<Profile>(std::move(profile))});
  }

  TileRoads& tile_;
  RoadMap& map_;
  const TileShape& shape_;
  const JunctionShape& junction_;
  int room_;
  double kerb_radius_m_ = corner_radius_m;
  std::optional<Roundabout> ring_;
  std::vector<JunctionArm> arms_;
  std::vector<Turn> turns_;
};

}  // namespace

void lay_junction(TileRoads& tile, const TileShape& shape, int room) {
  if (shape.junction.is_ramp()) {
    lay_ramp(tile, shape, room);
  } else {
    JunctionLayer(tile, shape, room).lay();
  }
}

}  // namespace everstreet
