#include "scene/roads/network/lane_heights.hpp"

#include <algorithm>

namespace everstreet {
namespace {

/// For a lane that has been laid on the ground.
void raise_lane(Lane& lane, std::span<LanePoint> points, const Heights& heights) {
  float start_share = 0.0f;
  for (int index = 0; index < lane.point_count; ++index) {
    LanePoint& point = points[index];
    const float above_m = rise_m(height_at_m(heights, index / (lane.point_count - 1.0)), point.height_m);
    point.height_m += above_m;
    point.bank *= 1.0f - deck_share(above_m);
    if (index == 0) start_share = deck_share(above_m);
  }
  const float run_m = std::min(lane.length_m, lane_behind_step_m);
  const float grade = (height_at_m(heights, run_m / lane.length_m) - heights[0].y) / std::max(1.0f, run_m);
  for (int step = 0; step < 2; ++step) {
    const float on_deck_m = points[0].height_m - (step + 1) * lane_behind_step_m * grade;
    lane.height_behind_m.at(step) += start_share * (on_deck_m - lane.height_behind_m.at(step));
  }
}

}  // namespace

void drape_lanes(NetworkPatch& patch, const Relief& relief, std::span<const Heights* const> heights) {
  if (relief.is_zero()) return;
  std::vector<LanePoint> draped;
  draped.reserve(patch.points.size());
  for (Lane& lane : patch.lanes) {
    const Heights* own = heights.empty() ? nullptr : heights[&lane - patch.lanes.data()];
    const bool climbs =
        own != nullptr && std::ranges::any_of(*own, [&](vec2 point) { return point.y != own->front().y; });
    Lane level = lane;
    level.first_point -= patch.first_point;
    const LanePoint start = point_on(level, patch.points, 0.0f);
    const dvec2 start_m = lane.origin_m + dvec2(start.offset_m);
    const dvec2 end_m = lane.origin_m + dvec2(point_on(level, patch.points, lane.length_m).offset_m);
    if (lane.point_count == 2 &&
        (climbs || !relief.is_flat_within(glm::min(start_m, end_m), glm::max(start_m, end_m)))) {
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
    if (own != nullptr) raise_lane(lane, std::span(draped).last(lane.point_count), *own);
  }
  patch.points = std::move(draped);
}

}  // namespace everstreet
