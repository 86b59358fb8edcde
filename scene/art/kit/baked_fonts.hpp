// The outlines that the build takes from the fonts in cmake/fonts.cmake.
#pragma once

#include <span>
#include <string_view>

#include "scene/art/kit/typeface.hpp"

namespace everstreet {

/// In its font's own units.
struct BakedGlyph {
  Typeface face;
  char32_t code;
  int advance;
  int bottom;  ///< Of its face's capitals.
  int top;
  std::string_view path;  ///< As read_path takes it.
};

std::span<const BakedGlyph> baked_glyphs();

}  // namespace everstreet
