#include "scene/roads/maps/roadsides.hpp"

#include <algorithm>
#include <map>

#include "scene/roads/town/paved_ground.hpp"

namespace everstreet {
namespace {

const MapLane& outermost_lane(const RoadMap& map, int road) {
  return map.lanes[map.carriageways[road].first_lane + map.carriageways[road].lane_count - 1];
}

/// A sidewalk leaves the lane's side over this length, to go round a parking strip.
constexpr double lay_by_from_m = 3.0;
constexpr double lay_by_to_m = 7.0;

bool has_room_to_park(const Town& town, const RoadClearance& clearance, int carriageway) {
  constexpr double shortest_m = 30.0;
  constexpr float fastest_mps = 17.0f;
  const MapLane& lane = town.map.lanes[town.map.carriageways[carriageway].first_lane];
  const double length_m = line_length_m(lane.shape_m);
  if (length_m < shortest_m || lane.speed_limit_mps > fastest_mps || (lane.permits & permit::car) == 0) return false;
  // Room for the strip and a sidewalk, and for another road's.
  const double room_m = 0.5 * RoadClearance::most_m + parking_bay_m;
  const Polyline beside = shifted_line(line_part(lane.shape_m, lay_by_to_m, length_m - lay_by_to_m),
                                       town.kerb_side() * (0.5 * lane.width_m + room_m));
  return clearance.of(beside) > room_m - 1.5;
}

void lead_round_parking(Polyline& sidewalk_m, double kerb_side) {
  const double length_m = line_length_m(sidewalk_m);
  if (length_m < 3 * lay_by_to_m) return;
  Polyline bowed = line_part(sidewalk_m, 0.0, lay_by_from_m);
  const Polyline middle = line_part(sidewalk_m, lay_by_to_m, length_m - lay_by_to_m);
  for (const dvec2 point_m : shifted_line(middle, kerb_side * parking_bay_m)) extend_line(bowed, point_m);
  for (const dvec2 point_m : line_part(sidewalk_m, length_m - lay_by_from_m, length_m)) extend_line(bowed, point_m);
  sidewalk_m = std::move(bowed);
}

/// The one that runs the other way across the centre line, or -1.
std::vector<int> find_opposites(const RoadMap& map, const std::vector<ivec2>& ends) {
  constexpr double widest_gap_m = 0.8;
  std::multimap<std::pair<int, int>, int> by_ends;
  for (int own = 0; own < std::ssize(ends); ++own) by_ends.emplace(std::pair(ends[own].x, ends[own].y), own);
  std::vector<int> opposites(ends.size(), -1);
  for (int own = 0; own < std::ssize(ends); ++own) {
    const MapLane& ours = outermost_lane(map, own);
    const dvec2 middle_m = place_on(ours.shape_m, 0.5 * line_length_m(ours.shape_m)).position_m;
    for (auto [entry, end] = by_ends.equal_range({ends[own].y, ends[own].x}); entry != end; ++entry) {
      const int other = entry->second;
      if (other == own || opposites[own] >= 0 || opposites[other] >= 0) continue;
      const MapLane& theirs = outermost_lane(map, other);
      const double gap_m = nearest_on(theirs.shape_m, middle_m).distance_m - 0.5 * (ours.width_m + theirs.width_m);
      if (std::fabs(gap_m) < widest_gap_m) std::tie(opposites[own], opposites[other]) = std::pair(other, own);
    }
  }
  return opposites;
}

Road surveyed_road(const Town& town, std::array<int, 2> carriageways, const std::vector<bool>& parks) {
  // From the kerb of the first carriageway across to the other.
  std::vector<std::pair<Strip, float>> strips;
  for (const int side : {1, 0}) {
    std::ranges::reverse(strips);
    const auto kerb = std::ssize(strips);
    const int own = carriageways.at(side);
    const bool has_bay = own >= 0 && parks[own];
    strips.emplace_back(Strip{has_bay ? StripKind::parking : StripKind::shoulder}, has_bay ? parking_bay_m : gutter_m);
    for (int lane = 0; own >= 0 && lane < town.map.carriageways[own].lane_count; ++lane) {
      strips.emplace_back(Strip{StripKind::lane, 1 - 2 * side},
                          town.map.lanes[town.map.carriageways[own].first_lane + lane].width_m);
    }
    std::rotate(strips.begin(), strips.begin() + kerb, strips.end());
  }
  if (!town.map.keeps_left) std::ranges::reverse(strips);
  Profile profile{.sections = {{0.0, {0.0f}}}};
  std::vector<float>& edges_m = profile.sections[0].edges_m;
  for (const auto& [strip, width_m] : strips) {
    profile.strips.push_back(strip);
    edges_m.push_back(edges_m.back() + width_m);
  }
  // The centre line is the edge of the lane that is farthest from the first kerb.
  const int outermost = town.map.carriageways[carriageways[0]].lane_count;
  const float center_m = edges_m[town.map.keeps_left ? outermost + 1 : profile.strip_count() - outermost - 1];
  for (float& edge_m : edges_m) edge_m -= center_m;
  const MapLane& lane = outermost_lane(town.map, carriageways[0]);
  return {.center_m = shifted_line(lane.shape_m, -0.5 * lane.width_m * town.kerb_side()),
          .profile = std::make_shared<Profile>(std::move(profile)),
          .carriageways = carriageways,
          .is_surveyed = true,
          .may_be_repaved = carriageways[1] >= 0 && line_length_m(lane.shape_m) > 40.0};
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
                            .height_m = kerb_height_m});
  }
  next_node += pieces;
}

}  // namespace

void add_surveyed_roads(Town& town, const std::vector<ivec2>& ends, std::vector<Footpath>& footpaths) {
  const RoadClearance clearance(town.map);
  std::vector<bool> parks(ends.size());
  for (int own = 0; own < std::ssize(ends); ++own) parks[own] = has_room_to_park(town, clearance, own);
  for (Footpath& path : footpaths) {
    if (path.beside >= 0 && parks[path.beside]) lead_round_parking(path.walkway.shape_m, town.kerb_side());
  }
  const std::vector<int> opposites = find_opposites(town.map, ends);
  for (int own = 0; own < std::ssize(ends); ++own) {
    if (opposites[own] < 0 || own < opposites[own]) town.add_road(surveyed_road(town, {own, opposites[own]}, parks));
  }
}

void invent_sidewalks(Town& town) {
  constexpr double walk_line_m = 2.8;
  Region paved;
  for (const Road& road : town.roads) add_paved_road(paved, town, road);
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
  town.setback_m = town.sidewalk_m = Town{}.sidewalk_m;
}

}  // namespace everstreet
