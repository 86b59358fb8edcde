// A stroke font for signs, fascias and number plates, drawn into a texture or as flat geometry.
//
// It has A to Z (lower case is drawn as capitals), 0 to 9 and . , : ' ! - + / & % < >, of which the last two are
// arrows. It also has the few Japanese characters that the built-in signs use, in UTF-8. Any other character is a
// space.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "scene/art/kit/mesh_builder.hpp"

namespace everstreet {

/// Lengths are in texels for a texture and in metres for geometry.
struct Lettering {
  float height = 1.0f;      ///< Of a capital, ink included.
  float max_width = 1e30f;  ///< Longer text is condensed to fit.
  float weight = 0.15f;     ///< A stroke's thickness, in heights.
  float tracking = 0.14f;   ///< The gap between letters, in heights.
  float stretch = 1.0f;     ///< Under 1 for narrow letters, over 1 for wide ones.
  float slant = 0.0f;       ///< How far the top of a letter leans to the right, in heights.
};

/// Splits UTF-8 text into its characters.
std::vector<std::string_view> letters_of(std::string_view text);

/// An opaque texture of one colour, written as 0xRRGGBB.
Texture plain_texture(int width, int height, std::uint32_t color);

/// Copies a small texture into a larger one, from a corner on.
void paste(Texture& sheet, const Texture& piece, ivec2 corner);

/// Draws anti-aliased text centred on a point, in texels from the corner where `uv` is 0. Up is towards rising v. Ink
/// is opaque, and what falls outside the texture is left out.
void draw_text(Texture& texture, std::string_view text, vec2 center, const Lettering& lettering, std::uint32_t color);

/// Adds flat text in the current material, centred on a point. It faces +x with z up, and so reads towards +y.
/// A letter takes about 10 triangles.
void add_text(MeshBuilder& builder, std::string_view text, vec3 center_m, const Lettering& lettering);

}  // namespace everstreet
