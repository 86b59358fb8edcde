// What shops sell: the lettered boards over them and the displays in their windows, painted on shared textures.
#pragma once

#include <cstdint>
#include <string_view>

#include "scene/types/material.hpp"

namespace everstreet::buildings {

/// What is seen through a shop's window.
enum class Display : std::uint8_t { shelves, clothes, tables, notices, count };

struct Trade {
  std::string_view sign;
  Display display;
  std::uint32_t board;  ///< 0xRRGGBB.
  std::uint32_t ink;
};

/// Part of a texture.
struct Swatch {
  Material material;
  vec2 uv_low{};
  vec2 uv_high{};
};

/// The sign must be one of those listed in trades.cpp.
const Trade& trade_of(std::string_view sign);

inline constexpr float sign_aspect = 8.0f;  ///< Width over height.
Swatch sign_swatch(const Trade& trade);

inline constexpr float display_period_m = 10.0f;  ///< The length of window after which a display repeats along u.
Swatch display_swatch(Display display);

}  // namespace everstreet::buildings
