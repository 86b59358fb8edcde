#include "gl/passes/blur.hpp"

#include <algorithm>

#include "gl/passes/commands.hpp"

namespace everstreet::gl {
namespace {

constexpr float brightest_radiance = 1000.0f;

/// Weights from the middle outwards, an even number of them. The middle one is halved, since both sides count it.
std::vector<float> half_kernel(float sigma, float core) {
  // A narrow Gaussian has too few samples to keep its variance, and three taps can be given it exactly.
  if (sigma < 0.6f) return {0.5f - 0.5f * sigma * sigma, 0.5f * sigma * sigma};
  std::vector<float> weights(2 * static_cast<std::size_t>(std::ceil(1.5f * sigma + 0.5f)));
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

void run_blur(const Image& source, const Image& result) {
  source.bind(unit_source);
  result.bind_output(0, GL_READ_WRITE);
  dispatch_grid(result.size());
  shader_barrier();
}

}  // namespace

void shrink(Programs& programs, const Image& source, const Image& result) {
  programs.use("camera/blur.comp", {"SHRINK"});
  glUniform2f(1, 0.0f, brightest_radiance);
  run_blur(source, result);
}

void blur(Programs& programs, const Image& source, const Image& result, const Blur& how) {
  // A blur too wide for the taps takes longer strides.
  const float stride = std::max(1.0f, how.sigma_px / 10.0f);
  const std::vector<float> weights = half_kernel(how.sigma_px / stride, how.core);
  const vec2 step = stride * vec2(how.axis) / vec2(source.size());
  std::vector<vec3> taps;
  if (source.size() == result.size() && weights.size() <= max_blur_taps && how.threshold == 0.0f && !how.adds) {
    for (const float weight : weights) taps.emplace_back(how.axis, how.gain * weight * (taps.empty() ? 2.0f : 1.0f));
    programs.use("camera/blur.comp", {"UNFILTERED"});
  } else {
    // One bilinear sample between two pixels weighs both.
    for (std::size_t offset = 0; offset < weights.size(); offset += 2) {
      const float weight = weights[offset] + weights[offset + 1];
      taps.emplace_back(step * (static_cast<float>(offset) + weights[offset + 1] / weight), how.gain * weight);
    }
    programs.use("camera/blur.comp", {how.adds ? "ADD" : ""});
    glUniform2f(1, how.threshold, brightest_radiance);
  }
  glUniform1i(0, static_cast<GLint>(taps.size()));
  glUniform3fv(2, static_cast<GLsizei>(taps.size()), &taps[0].x);
  run_blur(source, result);
}

}  // namespace everstreet::gl
