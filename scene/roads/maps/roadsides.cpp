#include "scene/roads/maps/roadsides.hpp"

#include <algorithm>
#include <map>

#include "core/random.hpp"
#include "scene/roads/maps/carriageway.hpp"
#include "scene/roads/network/cross_section.hpp"

namespace everstreet {
namespace {

const MapLane& outermost_lane(const RoadMap& map, int road) {
  return map.lanes[map.roads[road].first_lane + map.roads[road].lane_count - 1];
}

/// The same roads get bays whatever the seed, since the kerbs depend on them.
void add_parking_bays(Town& town) {
  constexpr double shortest_m = 45.0;
  constexpr float fastest_mps = 17.0f;
  constexpr double end_m = 6.0;
  const RoadClearance clearance(town.map);
  for (std::size_t road = 0; road < town.sides.size(); ++road) {
    const MapLane& lane = town.map.lanes[town.map.roads[road].first_lane];
    const double length_m = line_length_m(lane.shape_m);
    const bool suits =
        length_m >= shortest_m && lane.speed_limit_mps <= fastest_mps && (lane.permits & permit::car) != 0;
    if (!suits || !Random(0, "parking bays", name_key(lane.name)).chance(0.7f)) continue;
    // Room for the bay and a sidewalk, and for another road's.
    const double room_m = 0.5 * RoadClearance::most_m + parking_shoulder_m;
    const Polyline beside = shifted_line(line_part(lane.shape_m, end_m, length_m - end_m),
                                         town.kerb_side() * (0.5 * lane.width_m + room_m));
    if (clearance.of(beside) > room_m - 1.5) town.sides[road].shoulder_m = parking_shoulder_m;
  }
}

void add_walk_round(RoadMap& map, Polyline outline, int& next_node) {
  constexpr double shortest_m = 40.0;
  constexpr double piece_m = 60.0;
  outline.push_back(outline.front());
  outline = simplified_line(outline, 0.1);
  const double length_m = line_length_m(outline);
  if (length_m < shortest_m) return;
  const int pieces = std::max(3, static_cast<int>(length_m / piece_m));
  for (int piece = 0; piece < pieces; ++piece) {
    map.walkways.push_back({.name = "sidewalk_" + std::to_string(next_node + piece),
                            .from_node = next_node + piece,
                            .to_node = next_node + (piece + 1) % pieces,
                            .shape_m = line_part(outline, length_m * piece / pieces, length_m * (piece + 1) / pieces),
                            .width_m = 2.2f,
                            .height_m = cross_section::kerb_height_m});
  }
  next_node += pieces;
}

}  // namespace

void find_opposites(Town& town, const std::vector<ivec2>& road_ends) {
  constexpr double widest_gap_m = 0.8;
  const RoadMap& map = town.map;
  std::multimap<std::pair<int, int>, int> by_ends;
  for (int road = 0; road < std::ssize(road_ends); ++road)
    by_ends.emplace(std::pair(road_ends[road].x, road_ends[road].y), road);
  town.sides.assign(map.roads.size(), {});
  for (int road = 0; road < std::ssize(road_ends); ++road) {
    const MapLane& own = outermost_lane(map, road);
    const dvec2 middle_m = place_on(own.shape_m, 0.5 * line_length_m(own.shape_m)).position_m;
    for (auto [entry, end] = by_ends.equal_range({road_ends[road].y, road_ends[road].x}); entry != end; ++entry) {
      const MapLane& other = outermost_lane(map, entry->second);
      const double gap_m = nearest_on(other.shape_m, middle_m).distance_m - 0.5 * (own.width_m + other.width_m);
      if (std::fabs(gap_m) < widest_gap_m) town.sides[road].opposite = entry->second;
    }
  }
}

void invent_roadsides(Town& town) {
  constexpr double walk_line_m = 2.8;
  add_parking_bays(town);
  Region paved;
  for (int lane = 0; lane < std::ssize(town.map.lanes); ++lane) add_paved_lane(paved, town, lane);
  for (int movement = 0; movement < std::ssize(town.map.movements); ++movement)
    add_paved_movement(paved, town, movement);
  int next_node = 0;
  for (const MapWalkway& walkway : town.map.walkways)
    next_node = std::max({next_node, walkway.from_node + 1, walkway.to_node + 1});
  // Grown too far and back, so that the two sides of a narrow block's tip do not run into each other.
  constexpr double turning_m = 1.2;
  for (Polyline& outline : region_grown(region_grown(region_sum(paved), walk_line_m + turning_m), -turning_m)) {
    add_walk_round(town.map, std::move(outline), next_node);
  }
  town.sidewalk_m = Town{}.sidewalk_m;
}

}  // namespace everstreet
