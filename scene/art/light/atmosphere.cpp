#include "scene/art/light/atmosphere.hpp"

#include <array>

namespace everstreet {
namespace {

constexpr float earth_radius_km = 6360.0f;
constexpr float atmosphere_km = 60.0f;
constexpr float air_height_km = 8.0f;
constexpr float aerosol_height_km = 1.2f;
constexpr float aerosol_per_km = 0.035f;
const vec3 air_per_km{0.0058f, 0.0136f, 0.0331f};
/// The ozone layer's absorption, spread as if it were mixed with the air.
const vec3 ozone_per_km{0.0026f, 0.0035f, 0.0002f};
/// Coloured so that the midday sun is nearly white at the ground.
const vec3 sun_in_space_lux = 128000.0f * vec3(0.97f, 1.0f, 1.08f);

vec3 exp_of(vec3 x) { return {math::exp(x.x), math::exp(x.y), math::exp(x.z)}; }

/// The length, at ground density, of a ray's way out through a gas (Schüler's form of the Chapman function, 2012).
float column_km(float scale_height_km, float height_km, float cos_zenith) {
  const float radius_km = earth_radius_km + height_km;
  const float grazing = std::sqrt(0.5f * math::pi * radius_km / scale_height_km);
  const float upwards = grazing / ((grazing - 1.0f) * std::abs(cos_zenith) + 1.0f);
  const float density = math::exp(-height_km / scale_height_km);
  if (cos_zenith >= 0.0f) return scale_height_km * density * upwards;
  const float lowest_km = radius_km * std::sqrt(1.0f - cos_zenith * cos_zenith) - earth_radius_km;
  const float lowest_density = math::exp(math::min(-lowest_km / scale_height_km, 12.0f));
  return scale_height_km * (2.0f * grazing * lowest_density - density * upwards);
}

vec3 sunlight_lux(float height_km, float cos_zenith) {
  const vec3 depth = (air_per_km + ozone_per_km) * column_km(air_height_km, height_km, cos_zenith) +
                     aerosol_per_km * column_km(aerosol_height_km, height_km, cos_zenith);
  return sun_in_space_lux * exp_of(-glm::min(depth, 60.0f));
}

/// Single scattering along the ray, and an even blue glow that stands for all higher orders.
vec3 scattered_light(vec3 direction, vec3 sun, vec3 glow) {
  constexpr int steps = 10;
  constexpr float asymmetry = 0.7f;
  const float cosine = glm::dot(direction, sun);
  const float air_phase = 3.0f / (16.0f * math::pi) * (1.0f + cosine * cosine);
  const float spread = 1.0f + asymmetry * (asymmetry - 2.0f * cosine);
  const float aerosol_phase = 0.6f * (1.0f - asymmetry * asymmetry) / (4.0f * math::pi * spread * std::sqrt(spread));
  const float rise_km = earth_radius_km * direction.z;
  const float length_km = std::sqrt(rise_km * rise_km + 2.0f * earth_radius_km * atmosphere_km) - rise_km;

  vec3 radiance{};
  vec3 transmittance{1.0f};
  for (int step = 0; step < steps; ++step) {
    const float from_km = length_km * math::square(static_cast<float>(step) / steps);
    const float to_km = length_km * math::square(static_cast<float>(step + 1) / steps);
    const vec3 point_km = vec3(0, 0, earth_radius_km) + 0.5f * (from_km + to_km) * direction;
    const float height_km = glm::length(point_km) - earth_radius_km;
    const float air = math::exp(-height_km / air_height_km);
    const float aerosol = aerosol_per_km * math::exp(-height_km / aerosol_height_km);
    const vec3 extinction = (air_per_km + ozone_per_km) * air + aerosol;
    const vec3 sunlight = sunlight_lux(height_km, glm::dot(glm::normalize(point_km), sun));
    const vec3 source =
        sunlight * (air_per_km * air * air_phase + aerosol * aerosol_phase) + glow * (air_per_km * air + aerosol);
    const vec3 through = exp_of(-extinction * (to_km - from_km));
    radiance += transmittance * source * (1.0f - through) / extinction;
    transmittance *= through;
  }
  return radiance;
}

/// Typical illuminance from a clear sky alone, from night to noon. It sets the level that the scattering model,
/// which is poor in twilight, gives colour and shape to.
float skylight_lux(float sun_z) {
  constexpr std::array<std::array<float, 2>, 9> table{{{-0.31f, 0.001f},
                                                       {-0.208f, 0.008f},
                                                       {-0.105f, 3.4f},
                                                       {-0.052f, 90.0f},
                                                       {0.0f, 650.0f},
                                                       {0.087f, 3400.0f},
                                                       {0.26f, 8500.0f},
                                                       {0.5f, 13000.0f},
                                                       {1.0f, 18000.0f}}};
  std::size_t upper = 1;
  while (upper + 1 < table.size() && table[upper][0] < sun_z) ++upper;
  const auto [low_z, low_lux] = table[upper - 1];
  const auto [high_z, high_lux] = table[upper];
  return low_lux * math::pow(high_lux / low_lux, math::clamp((sun_z - low_z) / (high_z - low_z), 0.0f, 1.0f));
}

}  // namespace

ClearSky clear_sky(float sun_z) {
  const float model_z = math::clamp(sun_z, -0.06f, 1.0f);
  const vec3 sun{std::sqrt(1.0f - model_z * model_z), 0.0f, model_z};
  const vec3 glow = luminance(sunlight_lux(14.0f, model_z)) * (0.008f + 0.016f * math::max(model_z, 0.0f)) *
                    vec3(0.62f, 0.95f, 1.55f);

  ClearSky sky;
  sky.sun_lux = sunlight_lux(0.0f, math::max(sun_z, 0.0f)) * glm::smoothstep(-0.012f, 0.012f, sun_z);
  sky.sun_at_clouds_lux = sunlight_lux(4.0f, model_z) * glm::smoothstep(-0.06f, -0.02f, sun_z);
  float total_weight = 0.0f;
  for (int row = 0; row < sky_map_rows; ++row) {
    const float root_z = static_cast<float>(row) / (sky_map_rows - 1);
    const float z = root_z * root_z;
    const float level = std::sqrt(1.0f - z * z);
    for (int column = 0; column < sky_map_columns; ++column) {
      const float half_sine = static_cast<float>(column) / (sky_map_columns - 1);
      const float along = 1.0f - 2.0f * half_sine * half_sine;
      const vec3 direction{level * along, level * std::sqrt(math::max(0.0f, 1.0f - along * along)), z};
      // After sunset the light that is left has come a long way through the ozone layer, which turns it blue.
      const float twilight = glm::smoothstep(0.06f, -0.07f, sun_z) * glm::smoothstep(-0.1f, 0.35f, z);
      const vec3 radiance =
          scattered_light(direction, sun, glow) * glm::mix(vec3(1.0f), vec3(0.45f, 0.8f, 1.7f), twilight);
      sky.map.push_back(radiance);

      const float solid_angle = root_z / std::sqrt(1.03f - half_sine * half_sine);
      total_weight += solid_angle;
      sky.level_lux += radiance * z * solid_angle;
      sky.sunward_lux += 0.5f * radiance * direction.x * solid_angle;
      if (row == 3) sky.horizon_cd_m2 += radiance / static_cast<float>(sky_map_columns);
    }
  }
  const float to_lux = math::tau / total_weight;
  const float scale = skylight_lux(sun_z) / (luminance(sky.level_lux) * to_lux);
  sky.level_lux *= scale * to_lux;
  sky.sunward_lux *= scale * to_lux;
  sky.horizon_cd_m2 *= scale;
  for (vec3& radiance : sky.map) radiance *= scale;
  return sky;
}

}  // namespace everstreet
