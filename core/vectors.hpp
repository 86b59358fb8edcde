// glm's vectors and matrices, with portable versions of the operations for which glm calls the C library.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "core/math.hpp"

namespace everstreet {

using glm::dmat3, glm::dmat4, glm::dvec2, glm::dvec3, glm::dvec4;
using glm::ivec2, glm::uvec2;
using glm::mat3, glm::mat4, glm::vec2, glm::vec3, glm::vec4;

/// The unit vector at an angle from +x towards +y.
EVERSTREET_HD inline vec2 direction_of(float yaw_rad) { return {math::cos(yaw_rad), math::sin(yaw_rad)}; }
EVERSTREET_HD inline float yaw_of(vec2 direction) { return math::atan2(direction.y, direction.x); }

/// A quarter turn anticlockwise.
EVERSTREET_HD inline vec2 left_of(vec2 direction) { return {-direction.y, direction.x}; }

/// Positive where `b` points to the left of `a`.
EVERSTREET_HD inline float cross(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }

/// A right-handed turn about a unit axis (Rodrigues).
template <std::floating_point T>
glm::mat<3, 3, T> rotation(glm::vec<3, T> axis, T angle_rad) {
  const T sine = math::sin(angle_rad);
  const T cosine = math::cos(angle_rad);
  glm::mat<3, 3, T> result(1);
  for (int column = 0; column < 3; ++column) {
    const glm::vec<3, T> basis = result[column];
    result[column] = basis * cosine + glm::cross(axis, basis) * sine + axis * (axis[column] * (1 - cosine));
  }
  return result;
}

/// For axes forward, left and up: yaw to the left, then pitch the nose up, then roll to the right.
template <std::floating_point T>
glm::mat<3, 3, T> attitude(T yaw_rad, T pitch_rad, T roll_rad) {
  return rotation<T>({0, 0, 1}, yaw_rad) * rotation<T>({0, -1, 0}, pitch_rad) * rotation<T>({1, 0, 0}, roll_rad);
}

/// Applies `linear`, then moves by `offset`.
template <std::floating_point T>
glm::mat<4, 4, T> affine(const glm::mat<3, 3, T>& linear, glm::vec<3, T> offset) {
  glm::mat<4, 4, T> result(linear);
  result[3] = glm::vec<4, T>(offset, 1);
  return result;
}

/// An axis-aligned box, empty until it has held a point.
struct Bounds {
  vec3 low{1e30f};
  vec3 high{-1e30f};

  void hold(vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  [[nodiscard]] vec3 size() const { return high - low; }
  [[nodiscard]] vec3 center() const { return 0.5f * (low + high); }
};

}  // namespace everstreet
