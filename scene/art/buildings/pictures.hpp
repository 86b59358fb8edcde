// The few textures that all buildings share.
#pragma once

#include "scene/art/buildings/tenants.hpp"
#include "scene/types/material.hpp"

namespace everstreet::buildings {

/// Part of a texture.
struct Swatch {
  Material material;
  vec2 uv_low{};
  vec2 uv_high{};
};

inline constexpr float display_period_m = 10.0f;  ///< The length of window after which a display repeats along u.
Swatch display_swatch(Display display);

inline constexpr float poster_aspect = 0.67f;  ///< Width over height.
Swatch poster_swatch(Random& random);

}  // namespace everstreet::buildings
