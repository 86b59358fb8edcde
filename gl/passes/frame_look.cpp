#include "gl/passes/frame_look.hpp"

#include <algorithm>
#include <bit>

#include "core/random.hpp"
#include "scene/art/light/fog.hpp"

namespace everstreet::gl {
namespace {

static_assert(lamp_kinds == static_cast<uint>(Lamp::signal_green) + 1);

/// A lamp's glow on the sensor. Real lamps are so bright at night that all their colours would clip to white, so the
/// glow grows more slowly than the exposure.
void set_lamps(LookUniforms& look, const Weather& weather, double time_s) {
  const auto glow = [&](float cd_m2) { return std::min(3.0f * math::pow(cd_m2 * look.exposure, 0.35f), 60.0f); };
  const bool is_dark = look.darkness > 0.0f;
  const bool is_murky = weather.visibility_m < 400.0 || weather.rain_mm_h > 3.0 || weather.snow_mm_h > 1.0;
  look.lamps_on = is_dark ? lamp_bit(Lamp::street) | lamp_bit(Lamp::shop) : 0;
  look.driven_lamps_on = look.lamps_on | (is_dark || is_murky ? lamp_bit(Lamp::head) | lamp_bit(Lamp::tail) : 0);
  look.room_light = std::min(16.0f * look.exposure, 1.8f);
  look.town_light = vec3(0.75f, 0.6f, 0.45f) * look.darkness * look.exposure / math::pi;
  const auto set = [&](Lamp lamp, float alone, float switched, Lamp by, float albedo = 1.0f) {
    look.lamp_levels[static_cast<int>(lamp)] = {alone, switched, static_cast<float>(by), albedo};
  };
  set(Lamp::none, 0.0f, 0.0f, Lamp::none);
  set(Lamp::street, 0.0f, glow(30000.0f), Lamp::street);
  set(Lamp::shop, 0.0f, std::min(60.0f * look.exposure, 1.3f), Lamp::shop);
  set(Lamp::head, 0.0f, glow(40000.0f), Lamp::head);
  set(Lamp::tail, glow(40.0f), glow(1500.0f), Lamp::brake);
  set(Lamp::brake, 0.0f, glow(1500.0f), Lamp::brake);
  constexpr double blink_hz = 1.4;
  const float blink = glm::fract(time_s * blink_hz) < 0.55 ? glow(3000.0f) : 0.0f;
  for (const Lamp lamp : {Lamp::turn_left, Lamp::turn_right}) set(lamp, 0.0f, blink, lamp);
  for (const Lamp lamp : {Lamp::signal_red, Lamp::signal_amber, Lamp::signal_green}) {
    set(lamp, 0.0f, std::min(glow(8000.0f), 8.0f), lamp, 0.1f);
  }
}

vec2 cloud_drift(const FrameScene& scene) {
  Random random(scene.seed, "clouds");
  const dvec2 start{random.uniform(), random.uniform()};
  const dvec2 wind(direction_of(random.uniform(0.0f, math::tau)));
  constexpr double maps_per_s = 0.0004;
  return glm::fract(start + wind * maps_per_s * scene.time_s);
}

void set_weather(LookUniforms& look, const FrameScene& scene) {
  const Weather& weather = scene.appearance.weather;
  Random random(scene.seed, "wind");
  const vec2 bearing = direction_of(random.uniform(0.0f, math::tau));
  look.steady_wind_mps = bearing * random.uniform(0.3f, 1.5f);
  look.wind_mps = vec3(look.steady_wind_mps, 0.0f) - (scene.carrier ? scene.carrier->velocity_mps : vec3(0.0f));
  look.wetness = static_cast<float>(weather.wetness);
  look.snow_cover = static_cast<float>(weather.snow_cover);
  look.rain = static_cast<float>(weather.rain_mm_h / (weather.rain_mm_h + 20.0));
  const vec3 ground_albedo =
      glm::mix(vec3(0.16f, 0.148f, 0.13f) * (1.0f - 0.4f * look.wetness), vec3(0.6f), look.snow_cover);
  look.town_light *= 1.0f + 2.0f * look.snow_cover;
  look.ground_light =
      ground_albedo *
      (0.8f * look.sky_light + 0.7f * look.sun_light * std::max(look.sun_direction.z, 0.0f) + 4.0f * look.town_light);
}

Effects effects_of(const LookUniforms& look, const FrameScene& scene) {
  const Appearance& appearance = scene.appearance;
  const CameraFlaws& flaws = appearance.sensor.flaws;
  constexpr float thinnest_fog_per_m = 0.001f;
  const bool has_lamps = look.darkness > 0.0f;
  return {.has_sun = luminance(look.sun_light) > 0.0f,
          .has_lamps = has_lamps,
          .has_wet_ground = look.wetness > 0.0f || look.snow_cover > 0.0f,
          .has_noise = look.noise > 0.0f,
          .has_flaws = flaws != CameraFlaws{},
          .has_shutter = flaws.shutter_ms + flaws.readout_ms > 0.0,
          .has_jpeg = flaws.jpeg_quality < CameraFlaws().jpeg_quality,
          .has_bonnet = std::ranges::any_of(
              scene.views, [](const View& view) { return view.bonnet_from_camera.has_value(); }),
          .rain_mm_h = static_cast<float>(appearance.weather.rain_mm_h),
          .snow_mm_h = static_cast<float>(appearance.weather.snow_mm_h),
          .blur_px = static_cast<float>(appearance.sensor.blur_px),
          .glare = look.darkness * (0.16f + 0.2f * look.rain),
          .haze = has_lamps ? glm::smoothstep(thinnest_fog_per_m, 2.0f * thinnest_fog_per_m, look.fog_per_m) : 0.0f};
}

}  // namespace

FrameLook::FrameLook(int frames)
    : frames_(frames), sky_maps_(DeviceImage::array(GL_RGBA16F, {sky_map_columns, sky_map_rows}, frames)) {
  sky_maps_.set_filter(GL_LINEAR);
}

bool FrameLook::update(const FrameScene& scene, const std::shared_ptr<const Daylight>& daylight, int frame) {
  const auto& [light, weather, materials, sensor] = scene.appearance;
  const Daylight& day = *daylight;
  const float exposure = exposure_of(sensor.exposure_ev100.value_or(day.auto_ev100));
  LookUniforms& look = frames_[frame].uniforms;
  if (std::exchange(frames_[frame].daylight, daylight) != daylight || exposure != look.exposure)
    upload_sky(day, exposure, frame);
  const float on_white = exposure / math::pi;
  const bool sun_shows = luminance(day.sun_lux) > 0.004f * luminance(day.sky_lux);
  const vec2 bearing(day.sun_direction);

  look = {.sun_direction = day.sun_direction,
          .clouds = static_cast<float>(weather.clouds),
          .sun_light = sun_shows ? day.sun_lux * on_white : vec3(0.0f),
          .fog_per_m = static_cast<float>(fog_extinction_per_m(weather)),
          .sky_light = day.sky_lux * on_white,
          .darkness = day.darkness,
          .sunward_light = day.sunward_lux * on_white,
          .time_s = static_cast<float>(glm::mod(scene.time_s, 1024.0)),
          .cloud_lit = day.cloud_lit_cd_m2 * exposure,
          .exposure = exposure,
          .cloud_base = day.cloud_base_cd_m2 * exposure,
          .fog_depth_m = fog_depth_m,
          .airlight = day.airlight_cd_m2 * exposure,
          .materials_off = materials.bits_off(),
          .sun_bearing = glm::length(bearing) > 1e-6f ? glm::normalize(bearing) : vec2(1, 0),
          .cloud_drift = cloud_drift(scene),
          .white_balance = white_balance_gains(sensor.white_balance_k),
          .seed = Random(scene.seed, "picture", std::bit_cast<std::uint64_t>(scene.time_s)).bits()};
  look.drive_seed = Random(scene.seed, "wear and weather").bits();
  look.noise = static_cast<float>(sensor.noise);
  set_lamps(look, weather, scene.time_s);
  set_weather(look, scene);
  frames_[frame].flaws = sensor.flaws;
  const Effects effects = effects_of(look, scene);
  if (frame == 0) effects_ = effects;
  return effects == effects_;
}

void FrameLook::upload_sky(const Daylight& day, float exposure, int frame) {
  constexpr float largest_half = 60000.0f;
  exposed_sky_ = day.sky_map;
  for (vec3& radiance : exposed_sky_) radiance = glm::min(radiance * exposure, largest_half);
  glTextureSubImage3D(sky_maps_.name(), 0, 0, 0, frame, sky_map_columns, sky_map_rows, 1, GL_RGB, GL_FLOAT,
                      exposed_sky_.data());
}

}  // namespace everstreet::gl
