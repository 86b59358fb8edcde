// How much of a thing survives the air between it and the camera (Koschmieder's law).
#pragma once

#include "core/math.hpp"
#include "scene/types/factors.hpp"

namespace everstreet {

/// Contrast falls to 5% at the visibility.
inline double fog_extinction_per_m(const Weather& weather) { return -math::log(0.05) / weather.visibility_m; }

/// `distance_m` is along the ray.
inline double fog_transmittance(const Weather& weather, double distance_m) {
  return math::exp(-fog_extinction_per_m(weather) * distance_m);
}

}  // namespace everstreet
