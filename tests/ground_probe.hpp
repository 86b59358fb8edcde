// Finds the ground that is drawn at a point, from the triangles alone.
#pragma once

#include <optional>

#include "scene/types/chunk.hpp"

namespace everstreet {

struct GroundHit {
  ClassId class_id;
  float height_m;
};

/// The highest triangle that faces up there.
inline std::optional<GroundHit> top_ground(const Chunk& chunk, dvec2 world_m) {
  const Mesh& ground = chunk.ground;
  const vec2 point_m(world_m - dvec2(chunk.origin_m));
  std::optional<GroundHit> top;
  for (std::size_t first = 0; first < ground.indices.size(); first += 3) {
    const auto corner_m = [&](int index) { return ground.vertices[ground.indices[first + index % 3]].position_m; };
    vec3 weights{};
    for (int side = 0; side < 3; ++side) {
      const vec2 from_m(corner_m(side + 1));
      weights[side] = cross(vec2(corner_m(side + 2)) - from_m, point_m - from_m);
    }
    const float sum = weights.x + weights.y + weights.z;
    if (sum < 1e-4f || glm::any(glm::lessThan(weights, vec3(0.0f)))) continue;
    const float height_m = glm::dot(weights, vec3(corner_m(0).z, corner_m(1).z, corner_m(2).z)) / sum;
    if (top && top->height_m > height_m) continue;
    top = {ground.materials[ground.vertices[ground.indices[first]].material].label, height_m};
  }
  return top;
}

}  // namespace everstreet
