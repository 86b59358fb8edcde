// Noise that tiles with a surface's maps. It comes from an integer hash, as a keyed Random a texel would be too slow.
#pragma once

#include <cstdint>
#include <vector>

#include "scene/art/materials/surfaces/surfaces.hpp"

namespace everstreet::surfaces {

inline constexpr int map_size = surface_map_size;

/// Where a texel is stored. Coordinates wrap round.
constexpr int texel_index(int x, int y) { return (y & (map_size - 1)) * map_size + (x & (map_size - 1)); }

/// White noise in [-1, 1).
constexpr float white_noise(int index, int salt) {
  std::uint32_t bits = static_cast<std::uint32_t>(index) * 0x9e3779b1U + static_cast<std::uint32_t>(salt) * 0x7f4a7c15U;
  bits = (bits ^ bits >> 16U) * 0x85ebca6bU;
  bits = (bits ^ bits >> 13U) * 0xc2b2ae35U;
  return static_cast<float>(static_cast<std::int32_t>(bits >> 8U)) * 0x1p-23f - 1.0f;
}

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
constexpr float ramp(float value, float from, float to) {
  const float t = math::clamp((value - from) / (to - from), 0.0f, 1.0f);
  return t * t * (3.0f - 2.0f * t);
}

struct NoiseSpectrum {
  ivec2 cells{8, 8};  ///< Of the coarsest octave, along u and v. Unequal counts make streaks.
  int octaves = 1;
  float gain = 0.6f;  ///< Each octave's strength against the one before.
};

/// Fractal value noise for every texel, with a mean near 0 and a standard deviation near 1.
std::vector<float> fractal_noise(const NoiseSpectrum& spectrum, int salt);

}  // namespace everstreet::surfaces
