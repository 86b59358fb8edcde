// Reads a road's rules off its lanes, and finds room for the signs that state them.

#include <algorithm>

#include "scene/dressing/survey/footing.hpp"

namespace everstreet {
namespace {

bool takes_cars(const MapLane& lane) { return (lane.permits & permit::car) != 0; }

CarriagewayRules rules_of(const TownIndex& index, int road) {
  const RoadMap& map = index.town().map;
  const Carriageway& carriageway = map.carriageways[road];
  const auto is_of_another_road = [&](int other) {
    const MapLane& from = map.lanes[map.movements[other].from_lane];
    return from.road != road && takes_cars(from);
  };
  const auto yields = [&](int exit) { return std::ranges::any_of(map.movements[exit].yields_to, is_of_another_road); };
  CarriagewayRules rules;
  for (int lane = carriageway.first_lane; lane < carriageway.first_lane + carriageway.lane_count; ++lane) {
    const Permits permits = map.lanes[lane].permits;
    const bool is_first_for_cars = (~rules.permits & permits & permit::car) != 0;
    rules.permits |= permits;
    rules.has_bus_lane = rules.has_bus_lane || (permits & (permit::car | permit::bus)) == permit::bus;
    if (!takes_cars(map.lanes[lane])) continue;
    const std::span<const int> exits = index.exits(lane);
    rules.is_signalled = rules.is_signalled || index.is_signalled(lane);
    rules.ends_at_junction = rules.ends_at_junction || std::ranges::any_of(exits, yields);
    // Another road goes first, whichever way one leaves it.
    if (is_first_for_cars)
      rules.must_yield = !exits.empty() && !rules.is_signalled && std::ranges::all_of(exits, yields);
    for (const int exit : exits) {
      const MapMovement& movement = map.movements[exit];
      if ((movement.permits & map.lanes[movement.to_lane].permits & permit::car) != 0)
        rules.turns.at(movement.turn + 2) = true;
    }
  }
  rules.ends_at_junction = rules.ends_at_junction || rules.is_signalled ||
                           std::ranges::count(std::span(rules.turns).subspan(1, 3), true) > 1;
  return rules;
}

class SignFinder {
 public:
  SignFinder(const TownIndex& index, const Survey& survey) : index_(index), town_(index.town()), survey_(survey) {}

  void add_carriageway(const Carriageway& carriageway) {
    constexpr double long_m = 25.0;
    const int lane = first_motor_lane(carriageway);
    if (lane < 0) return;
    const Road& road = town_.road_with(lane);
    place_ = road.place;
    const Polyline& kerbside_m = town_.map.lanes[carriageway.first_lane].shape_m;
    const CarriagewayRules& rules = survey_.rules.at(town_.map.lanes[lane].road);
    const LinePlace end = line_end(kerbside_m);
    if (rules.must_yield) {
      stand_beside(enters_roundabout(end) ? RoadRule::roundabout : RoadRule::give_way,
                   {end.at(-1.0, 0.0), end.direction}, -1.0);
    }
    if (place_ == Place::motorway) return;
    add_island_signs(town_.map.lanes[carriageway.first_lane + carriageway.lane_count - 1]);
    // A tile is too short to show where a bend begins.
    if (place_ == Place::country_road && !survey_.parcel.is_tile()) add_bend_signs(kerbside_m);
    const bool is_one_way = std::ranges::count(road.carriageways, -1) == 1;
    if (line_length_m(kerbside_m) <= long_m) return;
    if (is_one_way && place_ != Place::country_road) {
      stand_beside(RoadRule::one_way, place_on(kerbside_m, 2.0), 1.0);
      if (rules.ends_at_junction) stand_beside(RoadRule::no_entry, {end.at(-3.0, 0.0), end.direction}, -1.0, true);
    }
    if (rules.ends_at_junction && std::ranges::count(rules.turns, true) == 1 && !enters_roundabout(end)) {
      for (const auto& [turn, rule] :
           {std::pair(0, RoadRule::ahead_only), {1, RoadRule::left_only}, {-1, RoadRule::right_only}}) {
        if (rules.may_turn(turn)) stand_beside(rule, place_on(kerbside_m, line_length_m(kerbside_m) - 12.0), -1.0);
      }
    }
  }

  /// At a zebra without signals, for the traffic that comes up to each of its ends.
  void add_crossing(const MapWalkway& zebra) {
    constexpr double junction_m = 25.0;
    constexpr double before_m = 2.2;
    const LinePlace middle = place_on(zebra.shape_m, 0.5 * line_length_m(zebra.shape_m));
    const auto is_beside = [&](dvec2 point_m) { return glm::distance(point_m, middle.position_m) < junction_m; };
    const auto has_signal_here = [&](int lane) {
      return index_.is_signalled(lane) && is_beside(town_.map.lanes[lane].shape_m.back());
    };
    if (zebra.signal.program >= 0 || std::ranges::any_of(survey_.parts.lanes, has_signal_here)) return;
    for (const int lane : survey_.parts.lanes) {
      const MapLane& own = town_.map.lanes[lane];
      if (lane != first_motor_lane(town_.map.carriageways[own.road])) continue;
      const LinePlace end = line_end(own.shape_m);
      const dvec2 zebra_m = end.own_m(middle.position_m);
      const bool comes_up = std::fabs(glm::dot(end.direction, middle.direction)) < 0.3 && std::fabs(zebra_m.x) < 8.0;
      if (!comes_up || std::fabs(zebra_m.y) > 0.5 * line_length_m(zebra.shape_m)) continue;
      place_ = town_.road_with(lane).place;
      // The sign to give way has the place at the line.
      const double back_m = before_m + (survey_.rules.at(own.road).must_yield ? 8.0 : 0.0);
      stand_beside(RoadRule::crossing, {end.at(zebra_m.x - back_m, 0.0), end.direction}, -1.0);
    }
  }

  std::vector<SignPost> posts;

 private:
  [[nodiscard]] int first_motor_lane(const Carriageway& carriageway) const {
    for (int lane = carriageway.first_lane; lane < carriageway.first_lane + carriageway.lane_count; ++lane) {
      if (takes_cars(town_.map.lanes[lane])) return lane;
    }
    return -1;
  }

  [[nodiscard]] bool enters_roundabout(const LinePlace& end) const {
    constexpr double widest_ring_m = 30.0;
    return std::ranges::any_of(town_.islands, [&](const Polyline& island) {
      return nearest_on(island, end.position_m).distance_m < widest_ring_m;
    });
  }

  /// A point of an island on the off side of a lane, far enough in for a sign to hang over no road.
  [[nodiscard]] std::optional<dvec2> island_beside(const LinePlace& lane, float lane_m) const {
    constexpr double plate_m = 0.5;
    for (int step = 0; step < 10; ++step) {
      const double off_m = -town_.kerb_side() * (0.5 * lane_m + plate_m + 0.3 * step);
      const auto is_raised = [&](double aside_m) {
        return region_holds(survey_.islands, lane.at(0.0, off_m + aside_m));
      };
      if (is_raised(-plate_m) && is_raised(plate_m)) return lane.at(0.0, off_m);
    }
    return std::nullopt;
  }

  /// One on the nose of each island that begins beside the lane.
  void add_island_signs(const MapLane& lane) {
    constexpr double step_m = 1.5;
    constexpr double run_in_m = 9.0;
    if (survey_.islands.empty()) return;
    // What lies beside the way to the lane is an island that goes on.
    bool is_signed = true;
    const auto steps = static_cast<int>((run_in_m + line_length_m(lane.shape_m)) / step_m);
    for (int step = 0; step < steps; ++step) {
      const LinePlace place = place_on(lane.shape_m, step * step_m - run_in_m);
      if (!is_near(place.position_m)) {
        is_signed = true;
        continue;
      }
      const std::optional<dvec2> foot_m = island_beside(place, lane.width_m);
      if (!foot_m) is_signed = false;
      if (!foot_m || is_signed || step * step_m < run_in_m || !is_clear_of(survey_.walkways, *foot_m, 0.4)) continue;
      posts.push_back({{*foot_m, -place.direction}, RoadRule::keep_side, place_});
      is_signed = true;
    }
  }

  /// Before each sharp bend that follows a straight.
  void add_bend_signs(const Polyline& lane_m) {
    constexpr double stretch_m = 50.0;
    constexpr double straight_sine = 0.08;
    constexpr double sharp_sine = 0.3;
    const int stretches = static_cast<int>(line_length_m(lane_m) / stretch_m);
    const auto turn_after = [&](int stretch, int count) {
      return wedge(place_on(lane_m, stretch * stretch_m).direction,
                   place_on(lane_m, (stretch + count) * stretch_m).direction);
    };
    for (int stretch = 0; stretch + 1 < stretches; ++stretch) {
      const bool begins =
          std::fabs(turn_after(stretch, 1)) < straight_sine && std::fabs(turn_after(stretch + 1, 1)) >= straight_sine;
      const double turn = turn_after(stretch + 1, std::fabs(turn_after(stretch + 1, 1)) > sharp_sine ? 1 : 2);
      if (!begins || std::fabs(turn) < sharp_sine) continue;
      stand_beside(turn > 0.0 ? RoadRule::bend_left : RoadRule::bend_right,
                   place_on(lane_m, (stretch + 0.3) * stretch_m), 1.0);
    }
  }

  /// The survey is true only some way beyond its parcel.
  [[nodiscard]] bool is_near(dvec2 point_m) const {
    constexpr double margin_m = 20.0;
    return glm::distance(glm::clamp(point_m, survey_.parcel.low_m(), survey_.parcel.high_m()), point_m) < margin_m;
  }

  void stand_beside(RoadRule rule, const LinePlace& lane, double way, bool faces_back = false) {
    if (!is_near(lane.position_m)) return;
    const std::optional<dvec2> foot_m = footing_beside(town_, survey_, lane, way);
    const auto is_apart = [&](const auto& other) { return glm::distance(other.foot.position_m, *foot_m) > 1.2; };
    if (foot_m && std::ranges::all_of(posts, is_apart) && std::ranges::all_of(survey_.signals, is_apart)) {
      posts.push_back({{*foot_m, faces_back ? lane.direction : -lane.direction}, rule, place_});
    }
  }

  const TownIndex& index_;
  const Town& town_;
  const Survey& survey_;
  Place place_ = Place::high_street;  ///< Of the present carriageway.
};

}  // namespace

std::map<int, CarriagewayRules> read_rules(const TownIndex& index, const Survey& survey) {
  std::map<int, CarriagewayRules> rules;
  for (const int lane : survey.parts.lanes) {
    const int road = index.town().map.lanes[lane].road;
    if (!rules.contains(road)) rules[road] = rules_of(index, road);
  }
  return rules;
}

std::vector<SignPost> place_signs(const TownIndex& index, const Survey& survey) {
  const RoadMap& map = index.town().map;
  SignFinder finder(index, survey);
  for (const int lane : survey.parts.lanes) {
    const Carriageway& carriageway = map.carriageways[map.lanes[lane].road];
    if (lane == carriageway.first_lane) finder.add_carriageway(carriageway);
  }
  for (const int walkway : survey.parts.walkways) {
    if (map.walkways[walkway].is_crossing) finder.add_crossing(map.walkways[walkway]);
  }
  return std::move(finder.posts);
}

}  // namespace everstreet
