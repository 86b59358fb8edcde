// The ground about one point, taken as flat.
#pragma once

#include "core/vectors.hpp"

namespace everstreet {

struct GroundPlane {
  float height_m = 0.0f;
  vec2 slope{};  ///< The rise per metre along x and along y.

  /// The rise per metre forward and to the left, for something that faces along `heading`.
  [[nodiscard]] EVERSTREET_HD vec2 slope_facing(vec2 heading) const {
    return {glm::dot(slope, heading), cross(heading, slope)};
  }
};

/// The pitch and roll of a rigid body that stands on a slope, which is given forward and to the left.
inline vec2 tilt_on_rad(vec2 slope) {
  return {math::atan2(slope.x, 1.0f), math::atan2(slope.y, std::sqrt(1.0f + slope.x * slope.x))};
}

/// How a slope turns or shears a model's own axes, as in shaders/include/poses.glsl.
inline mat3 lean_on(vec2 slope, bool stays_upright) {
  if (stays_upright) return {1, 0, slope.x, 0, 1, slope.y, 0, 0, 1};
  const vec3 forward = glm::normalize(vec3(1.0f, 0.0f, slope.x));
  const vec3 up = glm::normalize(vec3(-slope, 1.0f));
  return {forward, glm::cross(up, forward), up};
}

}  // namespace everstreet
