// What the samples of `depth`, `far_depth` and `flow` stand for.
#pragma once

#include <cstdint>

#include "core/vectors.hpp"

namespace everstreet {

inline constexpr float depth_steps_per_m = 256.0f;
inline constexpr float largest_png_depth_m = 65535.0f / depth_steps_per_m;
inline constexpr float far_depth_steps_per_m = 4.0f;
inline constexpr float flow_steps_per_px = 64.0f;
inline constexpr float largest_flow_px = 32767.0f / flow_steps_per_px;

/// In 256ths, as KITTI has depth and disparity; 0 for what does not fit.
inline std::uint16_t to_256ths(float value) {
  const float steps = value * depth_steps_per_m + 0.5f;
  return steps >= 0.0f && steps < 65536.0f ? static_cast<std::uint16_t>(steps) : 0;
}

/// At most one of the two is not 0, and neither for the sky.
inline float joined_depth_m(std::uint16_t depth, std::uint16_t far_depth) {
  return static_cast<float>(depth) / depth_steps_per_m + static_cast<float>(far_depth) / far_depth_steps_per_m;
}

/// `samples` are one pixel's three.
inline vec2 flow_px(const std::uint16_t* samples) {
  return (vec2(samples[0], samples[1]) - 32768.0f) / flow_steps_per_px;
}

}  // namespace everstreet
