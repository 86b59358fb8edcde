#include "scene/network/lane_shape.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace everstreet {
namespace {

constexpr float open_road_mps = 100.0f;

std::vector<LanePoint> evenly_spaced(std::span<const vec2> shape_m, float length_m, int spans) {
  std::vector<LanePoint> points;
  std::size_t segment = 0;
  float segment_start_m = 0.0f;
  for (int index = 0; index <= spans; ++index) {
    const float along_m = length_m * index / spans;
    float segment_m = glm::distance(shape_m[segment], shape_m[segment + 1]);
    while (segment + 2 < shape_m.size() && along_m >= segment_start_m + segment_m) {
      segment_start_m += segment_m;
      ++segment;
      segment_m = glm::distance(shape_m[segment], shape_m[segment + 1]);
    }
    const vec2 direction = (shape_m[segment + 1] - shape_m[segment]) / segment_m;
    points.push_back({shape_m[segment] + (along_m - segment_start_m) * direction, direction, open_road_mps});
  }
  return points;
}

void cap_speeds(std::vector<LanePoint>& points, float spacing_m) {
  for (std::size_t index = 1; index + 1 < points.size(); ++index) {
    const vec2 before = glm::normalize(points[index].offset_m - points[index - 1].offset_m);
    const vec2 after = glm::normalize(points[index + 1].offset_m - points[index].offset_m);
    const float curvature_per_m = glm::distance(before, after) / spacing_m;
    points[index].direction = glm::normalize(before + after);
    points[index].speed_cap_mps = std::min(open_road_mps, std::sqrt(cornering_mps2 / (curvature_per_m + 1e-6f)));
  }
  points.back().speed_cap_mps = points[points.size() - 2].speed_cap_mps;
  for (std::size_t index = points.size() - 1; index-- > 0;) {
    const float reachable_mps =
        std::sqrt(math::square(points[index + 1].speed_cap_mps) + 2 * bend_braking_mps2 * spacing_m);
    points[index].speed_cap_mps = std::min(points[index].speed_cap_mps, reachable_mps);
  }
}

}  // namespace

Lane& add_lane(NetworkPatch& patch, dvec2 origin_m, std::span<const vec2> shape_m) {
  EVERSTREET_ASSERT(shape_m.size() >= 2);
  Lane& lane = patch.lanes.emplace_back();
  lane.origin_m = origin_m;
  for (std::size_t index = 1; index < shape_m.size(); ++index) {
    lane.length_m += glm::distance(shape_m[index - 1], shape_m[index]);
  }
  const int spans = shape_m.size() == 2 ? 1 : static_cast<int>(std::ceil(lane.length_m));
  std::vector<LanePoint> points = evenly_spaced(shape_m, lane.length_m, spans);
  cap_speeds(points, lane.length_m / spans);
  lane.first_point = patch.first_point + static_cast<int>(patch.points.size());
  lane.point_count = spans + 1;
  patch.points.insert(patch.points.end(), points.begin(), points.end());
  return lane;
}

}  // namespace everstreet
