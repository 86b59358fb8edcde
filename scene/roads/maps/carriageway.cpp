#include "scene/roads/maps/carriageway.hpp"

#include <algorithm>

#include "scene/roads/maps/geometry/polyline.hpp"

namespace everstreet {

float movement_width_m(const RoadMap& map, const MapMovement& movement) {
  return std::min(map.lanes[movement.from_lane].width_m, map.lanes[movement.to_lane].width_m);
}

void add_paved_lane(Region& region, const Town& town, int lane) {
  const MapLane& paved = town.map.lanes[lane];
  const bool is_first = town.map.roads[paved.road].first_lane == lane;
  const double extra_m = is_first ? town.sides[paved.road].shoulder_m - gutter_m : 0.0;
  add_stroke(region, extra_m > 0.0 ? shifted_line(paved.shape_m, 0.5 * extra_m * town.kerb_side()) : paved.shape_m,
             0.5 * (paved.width_m + extra_m) + gutter_m);
}

void add_paved_movement(Region& region, const Town& town, int movement) {
  const MapMovement& paved = town.map.movements[movement];
  // A vehicle's tail cuts the corner.
  const double sweep_m = std::abs(paved.turn) == 1 ? 0.5 : 0.0;
  if (!paved.shape_m.empty())
    add_stroke(region, paved.shape_m, 0.5 * movement_width_m(town.map, paved) + gutter_m + sweep_m);
}

RoadClearance::RoadClearance(const RoadMap& map) {
  for (const MapLane& lane : map.lanes) add(lane.shape_m, lane.width_m);
  for (const MapMovement& movement : map.movements) add(movement.shape_m, movement_width_m(map, movement));
  index_.finish();
}

void RoadClearance::add(const Polyline& line, double width_m) {
  for (std::size_t end = 1; end < line.size(); ++end) {
    index_.add(static_cast<int>(stretches_.size()), std::span(line).subspan(end - 1, 2));
    stretches_.push_back({line[end - 1], line[end], 0.5 * width_m});
  }
}

double RoadClearance::of(const Polyline& line) const {
  constexpr double widest_half_m = 6.0;
  double least_m = most_m;
  for (std::size_t end = 1; end < line.size(); ++end) {
    for (const int item : index_.near(line[end - 1], line[end], least_m + widest_half_m)) {
      const Stretch& road = stretches_[item];
      least_m = std::min(least_m, segment_gap_m(line[end - 1], line[end], road.from_m, road.to_m) - road.half_width_m);
    }
  }
  return least_m;
}

}  // namespace everstreet
