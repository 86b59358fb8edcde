#include "gl/passes/flawed_camera.hpp"

#include <algorithm>
#include <utility>

#include "gl/passes/blur.hpp"

namespace everstreet::gl {
namespace {

ivec2 divided_up(ivec2 size, int divisor) { return (size + divisor - 1) / divisor; }

/// What lies on the glass is far out of focus, so a few hundred texels across hold it.
int veil_divisor(ivec2 size) { return std::max(2, (std::max(size.x, size.y) + 255) / 256); }

}  // namespace

FlawedCamera::Images::Images(ivec2 view_size, int layers)
    : size(view_size),
      motion(DeviceImage::array(GL_R32UI, divided_up(size, 2), layers)),
      swept(DeviceImage::array(GL_R32UI, motion.size(), layers)),
      exposed(DeviceImage::array(GL_RGBA32UI, motion.size(), layers)),
      luma(DeviceImage::array(GL_R32UI, motion.size(), layers)),
      chroma(DeviceImage::array(GL_RGBA8, motion.size(), layers)),
      veil(DeviceImage::array(GL_RGBA16F, divided_up(size, veil_divisor(size)), layers)),
      flare(DeviceImage::array(GL_RGBA16F, divided_up(veil.size(), 2), layers)),
      half_blurred(DeviceImage::array(GL_RGBA16F, flare.size(), layers)) {
  chroma.set_filter(GL_LINEAR);
  veil.set_filter(GL_LINEAR);
}

FlawedCamera::FlawedCamera(const Effects& effects, Dispatcher& dispatcher, PassReport finished)
    : effects_(effects), dispatcher_(dispatcher), finished_(std::move(finished)) {}

void FlawedCamera::develop(const ViewTargets& targets) {
  const Images& images = images_for(targets);
  if (effects_.has_shutter) find_motion(targets, images);
  find_veil(images);
  expose(targets, images);
  code(images);
  dispatcher_.use("camera/pack_color.comp", {effects_.has_jpeg ? "JPEG" : "", effects_.has_noise ? "NOISE" : ""});
  dispatcher_.run_quads(targets.size);
  finished_("develop");
}

const FlawedCamera::Images& FlawedCamera::images_for(const ViewTargets& targets) {
  const auto found = std::ranges::find(images_, targets.size, &Images::size);
  return found != images_.end() ? *found : images_.emplace_back(targets.size, targets.layers);
}

void FlawedCamera::run(const DeviceImage& result, ivec2 grid) {
  result.bind_output(0, GL_READ_WRITE);
  dispatcher_.run_grid(grid);
}

void FlawedCamera::find_motion(const ViewTargets& targets, const Images& images) {
  // A picture that was shaded at half size has left its own bound.
  targets.visibility.bind(unit_visibility);
  targets.depth.bind(unit_depth);
  images.swept.bind_output(1);
  dispatcher_.use("camera/motion.comp");
  run(images.motion, images.motion.size());
  images.motion.bind(unit_cells);
  dispatcher_.use("camera/sweep.comp");
  run(images.swept, images.swept.size());
  images.swept.bind(unit_other_cells);
  finished_("motion");
}

void FlawedCamera::find_veil(const Images& images) {
  const ivec2 size = images.flare.size();
  const float sigma_px = 0.025f * static_cast<float>(std::max(size.x, size.y));
  dispatcher_.use("camera/gather_flare.comp");
  run(images.flare, size);
  blur(dispatcher_, images.flare, images.half_blurred, {{1, 0}, sigma_px, 0.3f});
  blur(dispatcher_, images.half_blurred, images.flare, {{0, 1}, sigma_px, 0.3f});
  images.flare.bind(unit_filtered_source);
  dispatcher_.use("camera/veil.comp", {effects_.rain_mm_h > 0.0f ? "DROPS" : ""});
  run(images.veil, images.veil.size());
  finished_("glass");
}

void FlawedCamera::expose(const ViewTargets& targets, const Images& images) {
  targets.picture.bind(unit_source);
  targets.picture.bind(unit_filtered_source);
  images.veil.bind(unit_veil);
  dispatcher_.use("camera/expose.comp", {effects_.has_shutter ? "SHUTTER" : ""});
  run(images.exposed, images.exposed.size());
  finished_("exposure");
}

void FlawedCamera::code(const Images& images) {
  images.exposed.bind(unit_cells);
  dispatcher_.use("camera/code_luma.comp", {effects_.has_jpeg ? "JPEG" : ""});
  run(images.luma, divided_up(images.size, jpeg_block_px));
  images.luma.bind(unit_other_cells);
  if (effects_.has_jpeg) {
    dispatcher_.use("camera/code_chroma.comp");
    run(images.chroma, divided_up(images.chroma.size(), jpeg_block_px));
    images.chroma.bind(unit_chroma);
  }
  finished_("coding");
}

}  // namespace everstreet::gl
