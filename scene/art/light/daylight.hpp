// The light that falls on the street at one moment, through clouds and fog, and how a camera is set for it.
#pragma once

#include <vector>

#include "scene/art/light/atmosphere.hpp"
#include "scene/types/factors.hpp"

namespace everstreet {

/// The depth of fog through which the sun and the sky are seen. Between things on the ground it is uniform.
inline constexpr float fog_depth_m = 120.0f;

struct Daylight {
  vec3 sun_direction{};
  vec3 sun_lux{};             ///< On a surface that faces the sun.
  vec3 sky_lux{};             ///< On level ground.
  vec3 sunward_lux{};         ///< As in ClearSky.
  std::vector<vec3> sky_map;  ///< As in ClearSky.
  vec3 cloud_lit_cd_m2{};
  vec3 cloud_base_cd_m2{};
  vec3 airlight_cd_m2{};  ///< What distant things fade to.
  /// The EV100 that `exposure: auto` stands for. It and `darkness` follow only time, place and clouds.
  float auto_ev100 = 0.0f;
  float darkness = 0.0f;  ///< 0 by day and 1 at night. Lamps are on wherever it is above 0.
};

Daylight daylight(const Light& light, const Weather& weather);

/// The factor from cd/m2 to a sensor's signal, on which mid grey is 0.18.
float exposure_of(double ev100);

/// The gains that turn a black body of this temperature neutral. They are all 1 at 6500 K.
vec3 white_balance_gains(double temperature_k);

}  // namespace everstreet
