// Text for signs, fascias and number plates, drawn into a texture or as flat geometry.
//
// Text is UTF-8. The faces have Latin-1, the euro sign, the arrows ← ↑ → ↓ and the kana. The build adds every other
// character, such as a kanji, that the fonts have and that is written in scene/ or assets/styles/. The rest are spaces.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "scene/art/kit/mesh_builder.hpp"
#include "scene/art/kit/silhouette.hpp"
#include "scene/art/kit/typeface.hpp"

namespace everstreet {

/// How finely geometry follows a letter. One of the road's takes about 12, 20 or 32 triangles, and a kanji about 45.
enum class Curves : std::uint8_t { coarse, fine, smooth };

/// Lengths are in texels for a texture and in metres for geometry.
struct Lettering {
  float height = 1.0f;      ///< Of a capital, ink included.
  float max_width = 1e30f;  ///< Longer text is condensed to fit.
  float weight = 0.0f;      ///< A stem's thickness, in heights, or 0 for the face's own. Japanese ignores it.
  float tracking = 0.0f;    ///< Added to the gap between letters, in heights.
  float stretch = 1.0f;     ///< Under 1 for narrow letters, over 1 for wide ones.
  float slant = 0.0f;       ///< How far the top of a letter leans to the right, in heights.
  Typeface face = Typeface::road;
  Curves curves = Curves::coarse;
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

/// A line of text, with the middle of its ink's width and of its capitals' height at the origin.
FlatMesh set_text(std::string_view text, const Lettering& lettering);

/// Adds a flat mesh in the current material. It faces +x, with its own x along y and its own y up.
void add_flat(MeshBuilder& builder, const FlatMesh& flat, vec3 origin_m);

/// Adds flat text in the current material, centred on a point. It faces +x with z up, and so reads towards +y.
void add_text(MeshBuilder& builder, std::string_view text, vec3 center_m, const Lettering& lettering);

}  // namespace everstreet
