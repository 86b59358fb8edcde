#include "gl/passes/blur.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace everstreet::gl {
namespace {

constexpr float brightest_radiance = 1000.0f;

/// Weights from the middle outwards, an even number of them. The middle one is halved, since both sides count it.
std::span<const float> half_kernel(float sigma, float core, std::span<float> room) {
  // A narrow Gaussian has too few samples to keep its variance, and three taps can be given it exactly.
  if (sigma < 0.6f) {
    room[1] = 0.5f * sigma * sigma;
    room[0] = 0.5f - room[1];
    return room.first(2);
  }
  const std::span weights = room.first(2 * static_cast<std::size_t>(std::ceil(1.5f * sigma + 0.5f)));
  float total = 0.0f;
  for (std::size_t offset = 0; offset < weights.size(); ++offset) {
    const float exponent = -0.5f * math::square(static_cast<float>(offset) / sigma);
    const float weight =
        (1.0f - core) * math::exp(exponent) + 5.0f * core * math::exp(std::max(25.0f * exponent, -60.0f));
    total += weights[offset] = offset == 0 ? 0.5f * weight : weight;
  }
  for (float& weight : weights) weight *= 0.5f / total;
  return weights;
}

void run_blur(const Dispatcher& dispatcher, const DeviceImage& source, const DeviceImage& result) {
  source.bind(unit_source);
  source.bind(unit_filtered_source);
  result.bind_output(0, GL_READ_WRITE);
  dispatcher.run_grid(result.size());
}

}  // namespace

void shrink(Dispatcher& dispatcher, const DeviceImage& source, const DeviceImage& result) {
  dispatcher.use("camera/blur.comp", {"SHRINK"});
  glUniform2f(1, 0.0f, brightest_radiance);
  run_blur(dispatcher, source, result);
}

void blur(Dispatcher& dispatcher, const DeviceImage& source, const DeviceImage& result, const Blur& how) {
  // A blur too wide for the taps takes longer strides.
  const float stride = std::max(1.0f, how.sigma_px / 10.0f);
  std::array<float, 2 * max_blur_taps> room{};
  const std::span weights = half_kernel(how.sigma_px / stride, how.core, room);
  const vec2 step = stride * vec2(how.axis) / vec2(source.size());
  std::array<vec3, max_blur_taps> taps{};
  int count = 0;
  if (source.size() == result.size() && weights.size() <= max_blur_taps && how.threshold == 0.0f && !how.adds) {
    for (const float weight : weights) taps.at(count++) = vec3(how.axis, how.gain * weight);
    taps[0].z *= 2.0f;
    dispatcher.use("camera/blur.comp", {"UNFILTERED"});
  } else {
    // One bilinear sample between two pixels weighs both.
    for (std::size_t offset = 0; offset < weights.size(); offset += 2) {
      const float weight = weights[offset] + weights[offset + 1];
      taps.at(count++) = vec3(step * (static_cast<float>(offset) + weights[offset + 1] / weight), how.gain * weight);
    }
    dispatcher.use("camera/blur.comp", {how.adds ? "ADD" : ""});
    glUniform2f(1, how.threshold, brightest_radiance);
  }
  glUniform1i(0, count);
  glUniform3fv(2, count, &taps[0].x);
  run_blur(dispatcher, source, result);
}

}  // namespace everstreet::gl
