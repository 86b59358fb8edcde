#include "gl/passes/developing.hpp"

#include "gl/passes/blur.hpp"
#include "gl/plan/quality_settings.hpp"

namespace everstreet::gl {
namespace {

/// As in precipitation.vert.
enum class Particle : uint { rain, splash, snow };

void draw_particles(Particle kind, float box_m, float count) {
  glUniform1ui(0, static_cast<uint>(kind));
  glUniform1f(1, box_m);
  glDrawArrays(GL_TRIANGLES, 0, 6 * static_cast<GLsizei>(std::ceil(count)));
}

}  // namespace

Developing::Developing(const Effects& effects, Dispatcher& dispatcher, const RenderSettings& settings)
    : effects_(effects),
      dispatcher_(dispatcher),
      accumulates_(quality_settings(settings.quality).color_samples > 1),
      finished_{settings.after_pass},
      flawed_(effects, dispatcher, finished_) {}

void Developing::describe(int index, const View& view, const CameraFlaws& flaws, const LookUniforms& look) {
  if (!effects_.has_flaws && !effects_.has_bonnet) return;
  sensor_block_.write(std::array{sensor_uniforms(view, flaws, look)}, index);
  glBindBufferBase(GL_UNIFORM_BUFFER, block_sensor, sensor_block_.name());
  sensor_block_.bind_storage(binding_sensor);
}

void Developing::mark_bonnet(const ViewTargets& targets) {
  if (!effects_.has_bonnet) return;
  targets.visibility.bind_output(0, GL_READ_WRITE);
  dispatcher_.use("camera/mark_bonnet.comp");
  dispatcher_.run_grid(targets.size);
  finished_("bonnet");
}

bool Developing::develops_at_once() const {
  return !accumulates_ && !effects_.has_flaws && effects_.rain_mm_h == 0.0f && effects_.snow_mm_h == 0.0f &&
         effects_.blur_px == 0.0f;
}

void Developing::add_sample(const ViewTargets& targets) {
  if (develops_at_once()) return;
  targets.picture.bind_output(0, GL_READ_WRITE);
  dispatcher_.use("camera/smooth_edges.comp", {accumulates_ ? "ACCUMULATE" : ""});
  dispatcher_.run_grid(targets.size);
  finished_("edges");
}

void Developing::enlarge(const ViewTargets& half, const ViewTargets& whole) {
  whole.picture.bind_output(0);
  whole.visibility.bind(unit_whole_visibility);
  dispatcher_.use("camera/enlarge.comp");
  dispatcher_.run_grid(half.size + 1);
  finished_("edges");
}

void Developing::find_glare(const ViewTargets& targets) {
  if (!effects_.has_lamps) return;
  blur_lamps(targets);
  finished_("glare");
}

void Developing::blur_lamps(const ViewTargets& targets) {
  const float sigma_px = 0.022f * static_cast<float>(targets.glare.size().x);
  shrink(dispatcher_, targets.shrunk, targets.glare);
  blur(dispatcher_, targets.glare, targets.spare, {{1, 0}, sigma_px, 0.45f, 1.0f, 1.0f});
  blur(dispatcher_, targets.spare, targets.glare, {{0, 1}, sigma_px, 0.45f, effects_.glare});
  if (effects_.haze == 0.0f) return;
  targets.haze.bind_output(0);
  dispatcher_.use("shading/lamp_haze.comp");
  dispatcher_.run_grid(targets.haze.size());
  blur(dispatcher_, targets.haze, targets.spare, {.axis = {1, 0}, .sigma_px = 1.0f});
  blur(dispatcher_, targets.spare, targets.glare,
       {.axis = {0, 1}, .sigma_px = 2.0f, .gain = effects_.haze, .adds = true});
}

void Developing::draw_precipitation(const ViewTargets& targets) {
  // The larger drops and flakes, which are the ones that show, grow in number a little more slowly than the rate.
  const auto amount = [](double rate_mm_h) {
    return rate_mm_h > 0.0 ? static_cast<float>(math::pow(rate_mm_h, 0.7)) : 0.0f;
  };
  const float rain = amount(effects_.rain_mm_h);
  const float snow = amount(effects_.snow_mm_h);
  if (rain + snow == 0.0f) return;
  glBindVertexArray(no_attributes_.name());
  dispatcher_.use("camera/precipitation");
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  for (uint view = 0; view < dispatcher_.views(); ++view) {
    begin_raster(targets.picture_framebuffers[view], targets.size);
    dispatcher_.aim_raster(view);
    draw_particles(Particle::splash, 16.0f, 260.0f * rain);
    for (const auto& [box_m, share] : {std::pair{32.0f, 5.0f}, {16.0f, 4.0f}, {4.0f, 1.0f}}) {
      draw_particles(Particle::rain, box_m, 190.0f * share * rain);
      draw_particles(Particle::snow, box_m, 900.0f * share * snow);
    }
  }
  glDisable(GL_BLEND);
  glDepthMask(GL_TRUE);
  finished_("precipitation");
}

void Developing::develop(const ViewTargets& targets, bool is_enlarged) {
  draw_precipitation(targets);
  if (effects_.blur_px > 0.0f) {
    blur(dispatcher_, targets.picture, targets.half_blurred, {{1, 0}, effects_.blur_px});
    blur(dispatcher_, targets.half_blurred, targets.picture, {{0, 1}, effects_.blur_px});
  }
  if (effects_.has_flaws) return flawed_.develop(targets);
  targets.picture.bind(unit_source);
  dispatcher_.use("camera/develop.comp", {effects_.rain_mm_h > 0.0f            ? "DROPS"
                                          : develops_at_once() && !is_enlarged ? "SMOOTH"
                                                                               : "",
                                          effects_.has_lamps ? "GLARE" : "", effects_.has_noise ? "NOISE" : ""});
  dispatcher_.run_quads(targets.size);
  finished_("develop");
}

}  // namespace everstreet::gl
