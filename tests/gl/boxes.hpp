// A scene of boxes, and where a ray meets one.
#pragma once

#include <algorithm>
#include <optional>

#include "core/random.hpp"
#include "tests/gl/studio.hpp"

namespace everstreet::gl {

/// Cars and thin walls all round the camera, some of them overhead and some smaller than a pixel.
inline std::vector<PoseRecord> blocks_all_round() {
  std::vector<PoseRecord> poses;
  for (int index = 0; index < 60; ++index) {
    Random random(3, "blocks", index);
    const vec2 place_m = direction_of(random.uniform(-math::pi, math::pi)) * random.uniform(5.0f, 45.0f);
    const vec3 scale = index % 2 == 0
                           ? vec3(random.uniform(0.2f, 1.2f))
                           : vec3(random.uniform(0.03f, 0.3f), random.uniform(0.03f, 7), random.uniform(1, 9));
    poses.push_back(placed(index % 2 == 0 ? car_block : wall_block, index + 1, {place_m, random.uniform(0.01f, 2.0f)},
                           scale, random.uniform(-3.0f, 3.0f)));
  }
  poses.push_back(placed(wall_block, 99, {0, 0, 6}, {30, 2, 0.3f}));
  return poses;
}

/// In lengths of the ray, by the slab method.
inline std::optional<double> entry_into(const PoseRecord& pose, dvec3 from_m, dvec3 ray) {
  const dmat3 turn = rotation<double>({0, 0, 1}, pose.now.yaw_rad);
  const dvec3 size_m = dvec3(pose.scale) * (pose.model == car_block ? dvec3(4, 2, 1.5) : dvec3(1.0));
  const dvec3 start_m = (from_m - dvec3(pose.now.position_m)) * turn - dvec3(0, 0, 0.5 * size_m.z);
  const dvec3 near = glm::min((-0.5 * size_m - start_m) / (ray * turn), (0.5 * size_m - start_m) / (ray * turn));
  const dvec3 far = glm::max((-0.5 * size_m - start_m) / (ray * turn), (0.5 * size_m - start_m) / (ray * turn));
  const double entry = std::max({near.x, near.y, near.z});
  return entry > 0.0 && entry <= std::min({far.x, far.y, far.z}) ? std::optional(entry) : std::nullopt;
}

}  // namespace everstreet::gl
