#include "scene/roads/maps/roadsides.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "scene/roads/maps/frontage.hpp"
#include "scene/roads/town/levels.hpp"
#include "scene/roads/town/paved_ground.hpp"

namespace everstreet {
namespace {

const MapLane& outermost_lane(const RoadMap& map, int road) {
  return map.lanes[map.carriageways[road].first_lane + map.carriageways[road].lane_count - 1];
}

/// A sidewalk leaves the lane's side over this length, to go round a parking strip.
constexpr double lay_by_from_m = 3.0;
constexpr double lay_by_to_m = 7.0;

/// For a parking strip, or on a motorway for a hard shoulder.
bool has_room_beside(const Town& town, const RoadClearance& clearance, const Frontage& frontage, int carriageway,
                     Place place) {
  constexpr double shortest_m = 30.0;
  constexpr float fastest_mps = 17.0f;
  const MapLane& lane = town.map.lanes[town.map.carriageways[carriageway].first_lane];
  const double length_m = line_length_m(lane.shape_m);
  if (length_m < shortest_m || (lane.permits & permit::car) == 0 || place == Place::country_road) return false;
  if (lane.speed_limit_mps > fastest_mps && place != Place::motorway) return false;
  if (highest_rise_m(lane.shape_m, lane.heights, town.map.relief) > 0.0f && place != Place::motorway) return false;
  constexpr double before_walls_m = parking_bay_m + 2.4;
  if (frontage.is_near(shifted_line(lane.shape_m, town.kerb_side() * 0.5 * (lane.width_m + before_walls_m)),
                       0.5 * before_walls_m))
    return false;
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

Road surveyed_road(const Town& town, std::array<int, 2> carriageways, const std::vector<bool>& parks, Place place) {
  constexpr float margin_m = 0.75f;  // Outside the edge line.
  // From the kerb of the first carriageway across to the other.
  std::vector<std::pair<Strip, float>> strips;
  for (const int side : {1, 0}) {
    std::ranges::reverse(strips);
    const auto kerb = std::ssize(strips);
    const int own = carriageways.at(side);
    const bool has_bay = own >= 0 && parks[own];
    const StripKind kind = has_bay && place != Place::motorway ? StripKind::parking : StripKind::shoulder;
    strips.emplace_back(Strip{kind}, has_bay ? parking_bay_m : is_out_of_town(place) ? margin_m : gutter_m);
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
  Road road{.center_m = shifted_line(lane.shape_m, -0.5 * lane.width_m * town.kerb_side()),
            .profile = std::make_shared<Profile>(std::move(profile)),
            .carriageways = carriageways,
            .is_surveyed = true,
            .may_be_repaved = carriageways[1] >= 0 && line_length_m(lane.shape_m) > 40.0};
  road.place = place;
  return road;
}

/// A road without a type, that runs one way and only joins or only leaves a motorway, is a slip road.
void find_slip_roads(const BareMap& bare, const std::vector<int>& opposites, std::vector<Place>& places) {
  // For those that lead into it and those that it leads into: how many are motorways, and how many are not.
  std::vector<std::array<ivec2, 2>> joined(places.size());
  for (const MapMovement& movement : bare.map.movements) {
    const std::array roads{bare.map.lanes[movement.to_lane].road, bare.map.lanes[movement.from_lane].road};
    for (const int end : {0, 1}) ++joined[roads.at(end)].at(end)[places[roads.at(1 - end)] == Place::motorway ? 0 : 1];
  }
  for (std::size_t own = 0; own < places.size(); ++own) {
    const bool may_be = opposites[own] < 0 && bare.facts[own].type.empty() && !bare.facts[own].has_sidewalk;
    if (may_be && std::ranges::any_of(joined[own], [](ivec2 count) { return count.x > 0 && count.y == 0; })) {
      places[own] = Place::motorway;
    }
  }
}

/// By carriageway. The two of a pair have the same.
std::vector<Place> find_places(const BareMap& bare, const std::vector<int>& opposites) {
  std::vector<Place> places;
  for (int own = 0; own < std::ssize(opposites); ++own) {
    const int other = opposites[own] < 0 ? own : opposites[own];
    const RoadFacts& first = bare.facts[std::min(own, other)];
    const RoadFacts& second = bare.facts[std::max(own, other)];
    places.push_back(
        place_of({first.type, std::max(first.speed_limit_mps, second.speed_limit_mps),
                  std::max(first.car_lanes, second.car_lanes), first.has_sidewalk || second.has_sidewalk}));
  }
  find_slip_roads(bare, opposites, places);
  return places;
}

void keep_people_off_fast_roads(BareMap& bare, const std::vector<Place>& places) {
  for (MapLane& lane : bare.map.lanes) {
    if (places[lane.road] == Place::motorway) lane.permits &= ~permit::bicycle;
  }
  std::set<int> junctions;
  for (std::size_t own = 0; own < places.size(); ++own) {
    if (places[own] == Place::motorway) junctions.insert({bare.ends[own].x, bare.ends[own].y});
  }
  const bool has_no_town = std::ranges::all_of(places, is_out_of_town);
  std::erase_if(bare.footpaths, [&](const Footpath& path) {
    return has_no_town || (path.beside >= 0 && is_out_of_town(places[path.beside])) ||
           (path.walkway.is_crossing && junctions.contains(path.junctions.x));
  });
}

void add_walk(RoadMap& map, const Polyline& line_m, bool is_closed, int& next_node) {
  constexpr double shortest_m = 40.0;
  constexpr double piece_m = 60.0;
  if (line_m.size() < 2 || line_length_m(line_m) < shortest_m) return;
  const Polyline outline = simplified_line(line_m, 0.1);
  const double length_m = line_length_m(outline);
  const int pieces = std::max(3, static_cast<int>(length_m / piece_m));
  const int nodes = is_closed ? pieces : pieces + 1;
  for (int piece = 0; piece < pieces; ++piece) {
    map.walkways.push_back({.name = "sidewalk_" + std::to_string(next_node + piece),
                            .from_node = next_node + piece,
                            .to_node = next_node + (piece + 1) % nodes,
                            .shape_m = line_part(outline, length_m * piece / pieces, length_m * (piece + 1) / pieces),
                            .width_m = 2.2f,
                            .height_m = kerb_height_m});
  }
  next_node += nodes;
}

/// Round a block, but for where that comes near a road out of town.
void add_walk_round(RoadMap& map, Polyline outline, const RoadClearance& from_fast_roads, int& next_node) {
  constexpr double least_m = 6.0;
  constexpr double step_m = 4.0;
  outline.push_back(outline.front());
  if (from_fast_roads.of(outline) > least_m) return add_walk(map, outline, true, next_node);
  Polyline clear_m;
  for (std::size_t end = 1; end < outline.size(); ++end) {
    const int steps = 1 + static_cast<int>(glm::distance(outline[end - 1], outline[end]) / step_m);
    for (int step = 0; step < steps; ++step) {
      const dvec2 point_m = glm::mix(outline[end - 1], outline[end], static_cast<double>(step) / steps);
      if (from_fast_roads.of(Polyline(2, point_m)) > least_m) {
        extend_line(clear_m, point_m);
      } else {
        add_walk(map, std::exchange(clear_m, {}), false, next_node);
      }
    }
  }
  add_walk(map, clear_m, false, next_node);
}

/// For a file that has no sidewalks: adds a walkway round every block in town.
void invent_sidewalks(Town& town) {
  constexpr double walk_line_m = 2.8;
  const auto is_fast = [&](int lane) { return is_out_of_town(town.road_with(lane).place); };
  Region paved;
  RoadMap fast{.relief = town.map.relief, .lanes = town.map.lanes};
  for (int lane = 0; lane < std::ssize(fast.lanes); ++lane) {
    if (!is_fast(lane)) fast.lanes[lane].shape_m.clear();
  }
  for (const Road& road : town.roads) {
    if (!is_out_of_town(road.place)) add_paved_road(paved, town, road);
  }
  for (int index = 0; index < std::ssize(town.map.movements); ++index) {
    const MapMovement& movement = town.map.movements[index];
    if (is_fast(movement.from_lane) || is_fast(movement.to_lane)) {
      fast.movements.push_back(movement);
    } else {
      add_paved_movement(paved, town, index);
    }
  }
  int next_node = 0;
  for (const MapWalkway& walkway : town.map.walkways)
    next_node = std::max({next_node, walkway.from_node + 1, walkway.to_node + 1});
  // Grown too far and back, so that the two sides of a narrow block's tip do not run into each other.
  constexpr double turning_m = 1.2;
  const RoadClearance from_fast_roads(fast);
  for (Polyline& outline : region_grown(region_grown(region_sum(paved), walk_line_m + turning_m), -turning_m)) {
    add_walk_round(town.map, std::move(outline), from_fast_roads, next_node);
  }
  town.setback_m = town.sidewalk_m = Town{}.sidewalk_m;
}

}  // namespace

CompletedTown complete_town(BareMap bare, std::optional<Place> place, WorldRegion region) {
  const auto count = std::ssize(bare.ends);
  const std::vector<int> opposites = find_opposites(bare.map, bare.ends);
  const std::vector<Place> places = place ? std::vector(count, *place) : find_places(bare, opposites);
  keep_people_off_fast_roads(bare, places);
  Town town;
  town.map = std::move(bare.map);
  town.region = region;

  const RoadClearance clearance(town.map);
  const Frontage frontage(bare.footprints);
  std::vector<bool> parks(count);
  for (int own = 0; own < count; ++own) parks[own] = has_room_beside(town, clearance, frontage, own, places[own]);
  for (Footpath& path : bare.footpaths) {
    if (path.beside >= 0 && parks[path.beside]) lead_round_parking(path.walkway.shape_m, town.kerb_side());
  }
  for (int own = 0; own < count; ++own) {
    if (opposites[own] >= 0 && opposites[own] < own) continue;
    town.add_road(surveyed_road(town, {own, opposites[own]}, parks, places[own]));
  }
  const int dropped = lay_footpaths(town, std::move(bare.footpaths));
  if (std::ranges::none_of(bare.facts, &RoadFacts::has_sidewalk)) invent_sidewalks(town);
  frontage.fit_walkways(town.map);
  return {std::move(town), dropped};
}

}  // namespace everstreet
