#include "scene/dressing/scenery/skyline.hpp"

#include <algorithm>

namespace everstreet {
namespace {

/// A power of two. Neighbours are under half a pixel apart for the usual camera.
constexpr int bearings = 8192;

/// Rises with the angle, from 0 to `bearings` in a turn, and needs no arctangent.
double bearing_of(dvec2 way) {
  const double share = way.x / std::max(1e-9, std::fabs(way.x) + std::fabs(way.y));
  return 0.25 * bearings * (way.y >= 0.0 ? 1.0 - share : 3.0 + share);
}

}  // namespace

void Skyline::look_from(dvec3 eye_m) {
  eye_m_ = eye_m;
  slopes_.assign(bearings, -1e9f);
  waiting_.clear();
}

Skyline::Extent Skyline::extent_of(const BoxCorners& corners_m) const {
  const double first = bearing_of(corners_m[0] - dvec2(eye_m_));
  dvec2 span(first);
  double farthest_m = 0.0;
  for (const dvec2 corner_m : corners_m) {
    double bearing = bearing_of(corner_m - dvec2(eye_m_));
    bearing -= bearings * std::round((bearing - first) / bearings);
    span = {std::min(span.x, bearing), std::max(span.y, bearing)};
    farthest_m = std::max(farthest_m, glm::distance(corner_m, dvec2(eye_m_)));
  }
  return {static_cast<int>(std::ceil(span.x)), static_cast<int>(std::floor(span.y)), farthest_m, 0.0f};
}

void Skyline::add_block(const BoxCorners& corners_m, double height_m) {
  Extent extent = extent_of(corners_m);
  extent.slope = static_cast<float>((height_m - eye_m_.z) / extent.farthest_m);
  // An eye inside a building, or above it, sees past it.
  if (extent.slope > 0.0f && extent.last_bearing - extent.first_bearing < bearings * 3 / 8) waiting_.push_back(extent);
}

bool Skyline::hides(const BoxCorners& corners_m, double height_m, double distance_m) {
  const auto slope_at = [&](int bearing) -> float& { return slopes_[bearing & (bearings - 1)]; };
  std::erase_if(waiting_, [&](const Extent& block) {
    if (block.farthest_m > distance_m) return false;
    for (int bearing = block.first_bearing; bearing <= block.last_bearing; ++bearing) {
      slope_at(bearing) = std::max(slope_at(bearing), block.slope);
    }
    return true;
  });
  const Extent extent = extent_of(corners_m);
  const auto slope = static_cast<float>((height_m - eye_m_.z) / distance_m);
  for (int bearing = extent.first_bearing - 1; bearing <= extent.last_bearing + 1; ++bearing) {
    if (slope_at(bearing) < std::max(slope, 0.0f)) return false;
  }
  return true;
}

}  // namespace everstreet
