#include "scene/art/light/daylight.hpp"

#include <algorithm>

#include "scene/art/light/fog.hpp"
#include "scene/art/light/sun.hpp"

namespace everstreet {
namespace {

/// What a town's own lamps send back down from a clear sky and from a covered one.
const vec3 clear_glow_lux{0.10f, 0.125f, 0.21f};
const vec3 overcast_glow_lux{0.42f, 0.36f, 0.33f};
/// The level that the meter assumes a lit street never falls below.
constexpr float street_lighting_lux = 13.0f;

/// One picture stands for the whole town, so the sun fades with the cover instead of coming and going.
float sun_share(float clouds) { return (1.0f - 0.2f * clouds) * (1.0f - glm::smoothstep(0.45f, 0.97f, clouds)); }

vec3 greyed(vec3 color, float share) { return glm::mix(color, vec3(luminance(color)), share); }

/// Light that is scattered once leaves twilight purple. Scattered again and again, and through ozone, it is blue-grey.
ClearSky without_purple(ClearSky sky, float sun_z) {
  const float twilight = 1.0f - glm::smoothstep(0.05f, 0.2f, sun_z);
  const auto mend = [&](vec3& color) {
    color.r = glm::mix(color.r, std::min(color.r, 0.9f * color.g),
                       twilight * glm::smoothstep(0.8f, 1.05f, color.b / (color.g + 1e-9f)));
    color = greyed(color, 0.45f * twilight * glm::smoothstep(1.1f, 1.8f, color.b / (color.g + 1e-9f)));
  };
  std::ranges::for_each(sky.map, mend);
  for (vec3* color : {&sky.level_lux, &sky.horizon_cd_m2}) mend(*color);
  return sky;
}

/// The sun and the sky as they would be with neither fog nor scales.
Daylight under_clouds(const ClearSky& clear, vec3 sun, float clouds) {
  const vec3 global_lux = clear.sun_lux * math::max(sun.z, 0.0f) + clear.level_lux;
  const float thickness = glm::smoothstep(0.5f, 1.0f, clouds);
  const vec3 under_cloud_lux =
      greyed(global_lux, 0.55f) * vec3(0.95f, 1.0f, 1.08f) * glm::mix(0.42f, 0.27f, thickness) + overcast_glow_lux;

  Daylight day;
  day.sun_direction = sun;
  day.sun_lux = clear.sun_lux * sun_share(clouds);
  day.cloud_base_cd_m2 = under_cloud_lux / math::pi;
  day.cloud_lit_cd_m2 = 1.2f * day.cloud_base_cd_m2 + 0.15f * (1.0f - thickness) * clear.sun_at_clouds_lux;
  day.sky_lux = glm::mix(clear.level_lux + clear_glow_lux, under_cloud_lux, clouds);
  day.sunward_lux = clear.sunward_lux * (1.0f - clouds);
  day.airlight_cd_m2 = glm::mix(clear.horizon_cd_m2 + clear_glow_lux, 0.65f * day.cloud_base_cd_m2, clouds);
  day.sky_map = clear.map;
  for (vec3& radiance : day.sky_map) radiance += clear_glow_lux / math::pi;
  return day;
}

void meter(Daylight& day) {
  // Walls catch a low sun that the ground misses, and a street lies partly in shade.
  const float sun_weight = 0.16f + 0.36f * math::max(day.sun_direction.z, 0.0f);
  const float natural_lux = 1.3f * luminance(day.sky_lux) + sun_weight * luminance(day.sun_lux);
  constexpr float noon_lux = 76000.0f;
  constexpr float noon_ev100 = 14.0f;
  // Short of full compensation, so that dusk looks darker than noon.
  constexpr float compensation = 0.92f;
  const float stops = math::log((natural_lux + street_lighting_lux) / noon_lux) / math::log(2.0f);
  day.auto_ev100 = noon_ev100 + compensation * stops;
  day.darkness = 1.0f - glm::smoothstep(math::log(8.0f), math::log(700.0f), math::log(natural_lux));
}

void scale(Daylight& day, const Light& light) {
  day.sun_lux *= static_cast<float>(light.sun_scale);
  const auto sky_scale = static_cast<float>(light.sky_scale);
  for (vec3* value :
       {&day.sky_lux, &day.sunward_lux, &day.cloud_lit_cd_m2, &day.cloud_base_cd_m2, &day.airlight_cd_m2}) {
    *value *= sky_scale;
  }
  for (vec3& radiance : day.sky_map) radiance *= sky_scale;
}

/// Fog takes light from the sun's beam and hands part of it on as even, grey skylight.
void diffuse_in_fog(Daylight& day, const Weather& weather) {
  const float sun_z = math::max(day.sun_direction.z, 0.0f);
  const auto beam = static_cast<float>(fog_transmittance(weather, fog_depth_m / math::max(sun_z, 0.15f)));
  const auto fogginess = static_cast<float>(1.0 - fog_transmittance(weather, 3.0 * fog_depth_m));
  day.sky_lux = greyed(day.sky_lux + 0.5f * (1.0f - beam) * sun_z * day.sun_lux, 0.6f * fogginess);
  day.sun_lux *= beam;
  day.sunward_lux *= beam;
  const vec3 fog_cd_m2 = (0.5f * day.sky_lux + 0.09f * day.sun_lux) * vec3(0.95f, 1.0f, 1.07f) / math::pi;
  day.airlight_cd_m2 = glm::mix(day.airlight_cd_m2, fog_cd_m2, fogginess);
}

}  // namespace

Daylight daylight(const Light& light, const Weather& weather) {
  const vec3 sun(sun_direction(light));
  Daylight day = under_clouds(without_purple(clear_sky(sun.z), sun.z), sun, static_cast<float>(weather.clouds));
  meter(day);
  scale(day, light);
  diffuse_in_fog(day, weather);
  return day;
}

// ISO 12232's saturation-based exposure.
float exposure_of(double ev100) { return static_cast<float>(1.0 / (1.2 * math::pow(2.0, ev100))); }

// Planck's law at the dominant wavelengths of the three primaries.
vec3 white_balance_gains(double temperature_k) {
  constexpr double second_radiation_constant_nm_k = 1.4388e7;
  const auto gain = [&](double wavelength_nm) {
    const double energy_k = second_radiation_constant_nm_k / wavelength_nm;
    return static_cast<float>((math::exp(energy_k / temperature_k) - 1.0) / (math::exp(energy_k / 6500.0) - 1.0));
  };
  return vec3(gain(611.0), gain(549.0), gain(464.0)) / gain(549.0);
}

}  // namespace everstreet
