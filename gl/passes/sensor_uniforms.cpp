#include "gl/passes/sensor_uniforms.hpp"

#include <algorithm>
#include <array>

#include "core/random.hpp"

namespace everstreet::gl {
namespace {

/// A blur of three taps, plus its difference from the binomial one of five, whose deviation is 1 px.
vec3 detail_kernel(const CameraFlaws& flaws) {
  const double variance = flaws.softness_px * flaws.softness_px;
  const dvec3 soft(1.0 - variance, 0.5 * variance, 0.0);
  return soft + flaws.sharpening * (soft - dvec3(6, 4, 1) / 16.0);
}

/// The factor on the quantisation tables, as libjpeg has it.
double jpeg_scale(double quality) { return quality < 50.0 ? 50.0 / quality : 2.0 - quality / 50.0; }

void set_bonnet(SensorUniforms& sensor, const View& view, const dmat4& bonnet_from_camera, uint drive_seed) {
  const dmat3 axes = dmat3(view.world_from_camera) * glm::transpose(dmat3(bonnet_from_camera));
  sensor.bonnet_forward = axes[0];
  sensor.bonnet_left = axes[1];
  sensor.bonnet_offset_m = static_cast<float>(bonnet_from_camera[3].y);
  // A long lens would look over a real one, so it rises until a level camera has it in an eighth of its rows.
  const double lowest_slope = (view.lens.height - 0.5 - view.lens.cy) / view.lens.fy;
  sensor.bonnet_slope = static_cast<float>(std::clamp(0.74 * lowest_slope, 0.01, 0.42));
  const std::array<vec3, 8> paints{vec3(0.008f), vec3(0.015f), vec3(0.04f),           vec3(0.1f, 0.105f, 0.115f),
                                   vec3(0.25f),  vec3(0.5f),   {0.01f, 0.02f, 0.07f}, {0.18f, 0.012f, 0.012f}};
  sensor.bonnet_albedo = paints.at(drive_seed % paints.size());
}

}  // namespace

SensorUniforms sensor_uniforms(const View& view, const CameraFlaws& flaws, const LookUniforms& look) {
  constexpr double mid_grey = 0.18;
  const auto single = [](double value) { return static_cast<float>(value); };
  const auto gain = [&](double cast_ev) { return math::pow(2.0, flaws.gain_ev + cast_ev); };
  const double whole_ms = flaws.shutter_ms + flaws.readout_ms;
  SensorUniforms sensor{
      .velocity_mps = view.velocity_mps,
      .span_s = single(0.5e-3 * whole_ms),
      .spin_rad_per_s = view.spin_rad_per_s,
      .shutter_share = whole_ms > 0.0 ? single(flaws.shutter_ms / whole_ms) : 0.0f,
      .gains = look.white_balance * vec3(gain(flaws.cast_red_ev), gain(0.0), gain(flaws.cast_blue_ev)),
      .clipping = single(flaws.clipping),
      .kernel = detail_kernel(flaws),
      .jpeg_scale = single(jpeg_scale(flaws.jpeg_quality)),
      .seed = Random(look.drive_seed, "camera glass", view.key).bits(),
      .aberration_px = single(flaws.aberration_px),
      .vignette = single(flaws.vignette),
      .flare = single(flaws.flare),
      .reflections = single(flaws.reflections),
      .shot_variance = single(mid_grey * flaws.shot_noise * flaws.shot_noise),
      .read_variance = single(math::square(mid_grey * flaws.read_noise)),
      .contrast = single(flaws.contrast),
      .saturation = single(flaws.saturation),
      .dirt = single(flaws.dirt),
      .wipers = single(flaws.wipers)};
  if (view.bonnet_from_camera) set_bonnet(sensor, view, *view.bonnet_from_camera, look.drive_seed);
  return sensor;
}

}  // namespace everstreet::gl
