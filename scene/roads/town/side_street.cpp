#include "scene/roads/town/side_street.hpp"

#include "scene/roads/town/kerbs.hpp"

namespace everstreet {

std::optional<SideStreet> side_street_across(const Town& town, int movement) {
  constexpr double approach_m = 40.0;
  constexpr double departure_m = 80.0;
  constexpr double most_alignment = 0.75;
  const RoadMap& map = town.map;
  const MapMovement& own = map.movements[movement];
  const dvec2 heading = line_end(map.lanes[own.from_lane].shape_m).direction;
  const int across_traffic = map.keeps_left ? -1 : 1;
  const MapMovement* best = nullptr;
  for (const MapMovement& other : map.movements) {
    if (other.junction != own.junction || (other.turn != 0 && other.turn != across_traffic)) continue;
    const MapLane& from = map.lanes[other.from_lane];
    if (!allows(other.permits & from.permits & map.lanes[other.to_lane].permits, permit::car)) continue;
    if (std::fabs(glm::dot(line_end(from.shape_m).direction, heading)) > most_alignment) continue;
    if (best == nullptr || (best->turn != 0 && other.turn == 0)) best = &other;
  }
  if (best == nullptr) return std::nullopt;

  const Polyline& from_m = map.lanes[best->from_lane].shape_m;
  const Polyline& to_m = map.lanes[best->to_lane].shape_m;
  const double length_m = line_length_m(from_m);
  SideStreet side{line_part(from_m, length_m - approach_m, length_m), approach_m,
                  place_across(town.road_with(best->to_lane), map.keeps_left, town.strip_of(best->to_lane), 0.0, {}),
                  best->signal};
  for (const Polyline& part :
       {best->shape_m.empty() ? curve_between(line_end(from_m), line_start(to_m)) : best->shape_m,
        line_part(to_m, 0.0, departure_m)}) {
    for (const dvec2 point_m : part) extend_line(side.line_m, point_m);
  }
  return side;
}

std::vector<dvec2> crossings_near(const Town& town, dvec2 point_m) {
  constexpr double near_m = 60.0;
  std::vector<dvec2> middles_m;
  for (const MapWalkway& walkway : town.map.walkways) {
    if (!walkway.is_crossing) continue;
    const dvec2 middle_m = 0.5 * (walkway.shape_m.front() + walkway.shape_m.back());
    if (glm::distance(middle_m, point_m) < near_m) middles_m.push_back(middle_m);
  }
  return middles_m;
}

}  // namespace everstreet
