// The images behind the materials, with their mip levels, made on the host so that every driver gets the same texels.
#pragma once

#include <cstdint>
#include <vector>

#include "scene/art/materials/surfaces/surfaces.hpp"

namespace everstreet::gl {

inline constexpr int layer_size = surface_map_size;
inline constexpr int layer_levels = 10;
static_assert(layer_size == 1 << (layer_levels - 1));

/// Four bytes a texel, from the full size down to one texel.
using MipLevels = std::vector<std::vector<std::uint8_t>>;

MipLevels mip_levels(std::vector<std::uint8_t> texels);

/// Resampled to a layer's size. A cutout keeps its share of solid texels at every level, and others become opaque.
MipLevels texture_levels(const Texture& texture, bool cutout);

/// Four independent tiling noises. Red is coarse and uniformly distributed; green and blue are ever finer, and alpha
/// is smooth, so that its contours make good cracks and puddles.
MipLevels noise_levels();

}  // namespace everstreet::gl
