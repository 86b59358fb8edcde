// The colours that make objects of one model differ.
#pragma once

#include <array>

#include "scene/types/material.hpp"

namespace everstreet {

inline constexpr int palette_size = 32;

/// Linear albedos, all equally likely; a common colour appears several times. `Palette::none` is white.
std::array<vec3, palette_size> palette_colors(Palette palette);

}  // namespace everstreet
