// The clear sky: sunlight scattered by air and aerosols, and absorbed by ozone.
#pragma once

#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

inline constexpr int sky_map_columns = 16;
inline constexpr int sky_map_rows = 24;

/// Colours are linear sRGB, scaled so that their luminance is in the unit named.
struct ClearSky {
  vec3 sun_lux{};  ///< At the ground, on a surface that faces the sun.
  vec3 sun_at_clouds_lux{};
  vec3 level_lux{};      ///< From the sky alone, on level ground.
  vec3 sunward_lux{};    ///< Half of what a wall that faces the sun gets from the sky more than one that faces away.
  vec3 horizon_cd_m2{};  ///< The mean all round.
  /// Radiance in cd/m2. Columns run from the sun's bearing to the opposite one, evenly in the sine of half the angle;
  /// rows from the horizon to the zenith, evenly in the root of the direction's z. Both ends are included.
  std::vector<vec3> map;
};

/// `sun_z` is the sine of the sun's elevation.
ClearSky clear_sky(float sun_z);

inline float luminance(vec3 color) { return glm::dot(color, vec3(0.2126f, 0.7152f, 0.0722f)); }

}  // namespace everstreet
