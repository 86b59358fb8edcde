// The tiling detail maps behind each Surface. Each design seed has its own bonds, joints and grain.
#pragma once

#include <cstdint>
#include <vector>

#include "scene/types/material.hpp"

namespace everstreet {

inline constexpr int surface_map_size = 512;
/// Height bytes run from this far below the mean surface, which is 128, to this far above it.
inline constexpr float surface_relief_m = 0.01f;

/// Two square maps of four linear bytes a texel, in rows of rising v. In a factor, 128 stands for 1.
struct SurfaceMaps {
  std::vector<std::uint8_t> color;   ///< Factors on the albedo's red, green and blue, and on roughness.
  std::vector<std::uint8_t> relief;  ///< The normal's u and v parts (128 is 0), height, and a factor on metallic.
};

/// The distance after which its maps repeat.
float surface_period_m(Surface surface);
SurfaceMaps make_surface_maps(Surface surface, std::uint64_t design_seed);

}  // namespace everstreet
