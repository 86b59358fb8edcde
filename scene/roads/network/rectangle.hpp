// Rectangles on the ground, turned any way.
#pragma once

#include "core/vectors.hpp"

namespace everstreet {

/// Half the size, along and across `axis`, of the box that holds a turned rectangle.
EVERSTREET_HD inline vec2 half_extent(vec2 axis, vec2 heading, vec2 half_size_m) {
  const float cosine = std::fabs(glm::dot(axis, heading));
  const float sine = std::fabs(cross(axis, heading));
  return {cosine * half_size_m.x + sine * half_size_m.y, sine * half_size_m.x + cosine * half_size_m.y};
}

struct Rectangle {
  vec2 center_m{};  ///< From something near.
  vec2 heading{1.0f, 0.0f};
  vec2 half_size_m{};  ///< Along and across.

  /// Whether its own axes fail to separate it from another.
  [[nodiscard]] EVERSTREET_HD bool reaches(const Rectangle& other) const {
    const vec2 reach_m = half_size_m + half_extent(heading, other.heading, other.half_size_m);
    const vec2 apart_m = other.center_m - center_m;
    return std::fabs(glm::dot(heading, apart_m)) <= reach_m.x && std::fabs(cross(heading, apart_m)) <= reach_m.y;
  }

  [[nodiscard]] EVERSTREET_HD bool overlaps(const Rectangle& other) const {
    return reaches(other) && other.reaches(*this);
  }

  /// The point of it, inside included, that is nearest to another.
  [[nodiscard]] EVERSTREET_HD vec2 nearest_m(vec2 point_m) const {
    const vec2 apart_m = point_m - center_m;
    return center_m + math::clamp(glm::dot(heading, apart_m), -half_size_m.x, half_size_m.x) * heading +
           math::clamp(cross(heading, apart_m), -half_size_m.y, half_size_m.y) * left_of(heading);
  }
};

}  // namespace everstreet
