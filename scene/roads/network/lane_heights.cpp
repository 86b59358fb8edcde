#include "scene/roads/network/lane_heights.hpp"

namespace everstreet {

void drape_lanes(NetworkPatch& patch, const Relief& relief) {
  if (relief.is_zero()) return;
  std::vector<LanePoint> draped;
  draped.reserve(patch.points.size());
  for (Lane& lane : patch.lanes) {
    Lane level = lane;
    level.first_point -= patch.first_point;
    const LanePoint start = point_on(level, patch.points, 0.0f);
    const dvec2 start_m = lane.origin_m + dvec2(start.offset_m);
    const dvec2 end_m = lane.origin_m + dvec2(point_on(level, patch.points, lane.length_m).offset_m);
    if (lane.point_count == 2 && !relief.is_flat_within(glm::min(start_m, end_m), glm::max(start_m, end_m))) {
      lane.point_count = 1 + static_cast<int>(std::ceil(lane.length_m));
    }
    lane.first_point = patch.first_point + static_cast<int>(draped.size());
    for (int index = 0; index < lane.point_count; ++index) {
      LanePoint& point =
          draped.emplace_back(point_on(level, patch.points, lane.length_m * index / (lane.point_count - 1)));
      const GroundPlane ground = relief.plane_at(lane.origin_m + dvec2(point.offset_m));
      point.height_m += ground.height_m;
      point.bank = ground.slope_facing(point.direction).y;
    }
    for (int step = 0; step < 2; ++step) {
      const vec2 back_m = (step + 1) * lane_behind_step_m * start.direction;
      lane.height_behind_m.at(step) = start.height_m + static_cast<float>(relief.height_m(start_m - dvec2(back_m)));
    }
  }
  patch.points = std::move(draped);
}

}  // namespace everstreet
