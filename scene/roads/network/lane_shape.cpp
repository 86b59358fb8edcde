#include "scene/roads/network/lane_shape.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "scene/roads/network/line.hpp"

namespace everstreet {
namespace {

vec2 direction_between(const LanePoint& from, const LanePoint& to) {
  const vec2 step_m = to.offset_m - from.offset_m;
  return glm::dot(step_m, step_m) > 1e-8f ? glm::normalize(step_m) : from.direction;
}

void cap_speeds(std::span<LanePoint> points, float spacing_m) {
  // Bends are judged over a car's length, which is what a driver steers by.
  constexpr int reach = 3;
  const int last = static_cast<int>(points.size()) - 1;
  for (int index = 1; index < last; ++index) {
    LanePoint& point = points[index];
    const int first = std::max(0, index - reach);
    const int end = std::min(last, index + reach);
    const float bend = glm::distance(direction_between(points[first], point), direction_between(point, points[end]));
    const float curvature_per_m = 2.0f * bend / (static_cast<float>(end - first) * spacing_m);
    point.speed_cap_mps = std::min(open_road_mps, std::sqrt(cornering_mps2 / (curvature_per_m + 1e-6f)));
    point.direction = direction_between(points[index - 1], points[index + 1]);
  }
  points[last].speed_cap_mps = points[last - 1].speed_cap_mps;
  for (int index = last - 1; index >= 0; --index) {
    const float reachable_mps =
        std::sqrt(math::square(points[index + 1].speed_cap_mps) + 2 * bend_braking_mps2 * spacing_m);
    points[index].speed_cap_mps = std::min(points[index].speed_cap_mps, reachable_mps);
  }
}

}  // namespace

Lane& add_lane(NetworkPatch& patch, dvec2 origin_m, std::span<const vec2> shape_m) {
  EVERSTREET_ASSERT(shape_m.size() >= 2);
  const Line line(shape_m);
  const int spans = shape_m.size() == 2 ? 1 : static_cast<int>(std::ceil(line.length_m()));
  const std::size_t first = patch.points.size();
  for (int index = 0; index <= spans; ++index) {
    const Station station = line.at(line.length_m() * index / spans);
    patch.points.push_back({station.position_m, station.direction});
  }
  cap_speeds(std::span(patch.points).subspan(first), line.length_m() / spans);

  const LaneId id = patch.first_lane + static_cast<int>(patch.lanes.size());
  return patch.lanes.emplace_back(Lane{.origin_m = origin_m,
                                       .length_m = line.length_m(),
                                       .entry_mps = patch.points[first].speed_cap_mps,
                                       .first_point = patch.first_point + static_cast<int>(first),
                                       .point_count = spans + 1,
                                       .track = id,
                                       .track_end = id});
}

}  // namespace everstreet
