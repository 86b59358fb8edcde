#include "scene/roads/maps/kerbs.hpp"

namespace everstreet {

RoutePlace place_across(const Town& town, int lane, dvec2 position_m, vec2 direction) {
  const RoadMap& map = town.map;
  const auto width_m = [&](int first, int end) {
    float sum_m = 0.0f;
    for (int other = first; other < end; ++other) sum_m += map.lanes[other].width_m;
    return sum_m;
  };
  const MapRoad& road = map.roads[map.lanes[lane].road];
  const RoadSides& sides = town.sides[map.lanes[lane].road];
  const float half_m = 0.5f * map.lanes[lane].width_m;
  const float near_m = half_m + width_m(road.first_lane, lane) + sides.shoulder_m;
  const float middle_m = half_m + width_m(lane + 1, road.first_lane + road.lane_count);
  float far_m = middle_m + gutter_m;
  float oncoming_m = 0.0f;
  if (sides.opposite >= 0) {
    const MapRoad& opposite = map.roads[sides.opposite];
    const int end = opposite.first_lane + opposite.lane_count;
    far_m = middle_m + width_m(opposite.first_lane, end) + town.sides[sides.opposite].shoulder_m;
    oncoming_m = middle_m + 0.5f * map.lanes[end - 1].width_m;
  }
  if (map.keeps_left) return {position_m, direction, far_m, near_m, -oncoming_m};
  return {position_m, direction, near_m, far_m, oncoming_m};
}

}  // namespace everstreet
