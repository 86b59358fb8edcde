// Sweeps a strip of ground along a course.
#pragma once

#include <functional>
#include <span>

#include "scene/art/kit/mesh_builder.hpp"
#include "scene/roads/network/course.hpp"

namespace everstreet {

/// Ground runs this far into the next tile, so that rounding opens no crack between the two.
inline constexpr float seam_m = 0.003f;

/// One side of a ribbon, where it passes a stop.
struct RibbonEdge {
  float right_m = 0.0f;
  float height_m = 0.0f;
  float v_m = right_m;
  float shade = 1.0f;
};

using EdgeAt = std::function<RibbonEdge(float along_m)>;

/// `u` is the distance along the course plus `first_u_m`.
void add_ribbon(MeshBuilder& ground, const Course& course, std::span<const float> stops_m, const EdgeAt& left,
                const EdgeAt& right, float first_u_m);

/// An edge that is the same all along.
inline EdgeAt level(RibbonEdge edge) {
  return [edge](float /*along_m*/) { return edge; };
}

/// A distance along the street as the `u` of the ground there, which wraps to stay precise.
inline float wrapped_u_m(double along_m) {
  constexpr double period_m = 1024.0;
  return static_cast<float>(along_m - period_m * std::floor(along_m / period_m));
}

}  // namespace everstreet
