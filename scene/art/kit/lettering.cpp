#include "scene/art/kit/lettering.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <mutex>
#include <tuple>

#include "scene/art/kit/baked_fonts.hpp"

namespace everstreet {
namespace {

// Lengths are in heights of a capital.
constexpr std::array<float, 3> glyph_tolerances{0.055f, 0.016f, 0.005f};  ///< For each Curves.
constexpr float weight_step = 0.01f;
constexpr float most_thinning = 0.012f;       ///< Hairlines would vanish.
constexpr float japanese_thickening = 0.02f;  ///< The font is made for reading, and is too light for a sign.
constexpr float din_widening = 1.3f;          ///< The font is DIN's narrow cut.

/// With its pen at the origin, and a capital from 0 to 1.
struct Glyph {
  FlatMesh mesh;
  float advance = 0.0f;
};

/// Null if no face has the character.
const BakedGlyph* find_glyph(Typeface face, char32_t code) {
  const std::span<const BakedGlyph> all = baked_glyphs();
  const auto key_of = [](const BakedGlyph& glyph) { return std::pair(glyph.face, glyph.code); };
  for (const Typeface each : {face, Typeface::american_road, Typeface::sans, Typeface::japanese}) {
    const auto found = std::ranges::lower_bound(all, std::pair(each, code), {}, key_of);
    if (found != all.end() && key_of(*found) == std::pair(each, code)) return &*found;
  }
  return nullptr;
}

vec2 scale_of(const BakedGlyph& glyph) {
  return vec2(glyph.face == Typeface::road ? din_widening : 1.0f, 1.0f) / static_cast<float>(glyph.top - glyph.bottom);
}

Silhouette outline_of(const BakedGlyph& glyph) {
  std::vector<Contour> contours = read_path(glyph.path);
  for (Contour& contour : contours) {
    for (vec2& point : contour) point = (point - vec2(0, glyph.bottom)) * scale_of(glyph);
  }
  return filled(contours);
}

/// The thickness of a leg of its H.
float stem_of(Typeface face) {
  const Contour leg = overlap(outline_of(*find_glyph(face, U'H')), read_path("M-9 .25H9V.26H-9")).front();
  const auto [left, right] = std::ranges::minmax(leg, {}, &vec2::x);
  return right.x - left.x;
}

Glyph cut_glyph(const BakedGlyph& baked, float weight, Curves curves) {
  float margin = baked.face == Typeface::japanese ? japanese_thickening : 0.0f;
  if (margin == 0.0f && weight > 0.0f) margin = math::max(0.5f * (weight - stem_of(baked.face)), -most_thinning);
  const float tolerance = glyph_tolerances.at(static_cast<std::size_t>(curves));
  Glyph glyph{triangles_of(grown(outline_of(baked), margin), tolerance),
              (baked.advance * scale_of(baked).x + 2.0f * margin) / (1.0f + 2.0f * margin)};
  for (vec2& point : glyph.mesh.points) point = (point + margin) / (1.0f + 2.0f * margin);
  return glyph;
}

/// Each is cut once. There are few, since weights go in steps.
const Glyph& glyph_of(char32_t code, const Lettering& lettering) {
  static std::mutex mutex;
  static std::map<std::tuple<const BakedGlyph*, int, Curves>, Glyph> cut;
  const BakedGlyph* baked = find_glyph(lettering.face, code);
  if (baked == nullptr) baked = find_glyph(lettering.face, U' ');
  const int steps = static_cast<int>(std::round(lettering.weight / weight_step));
  const std::scoped_lock lock(mutex);
  const auto [entry, is_new] = cut.try_emplace({baked, steps, lettering.curves});
  if (is_new) entry->second = cut_glyph(*baked, steps * weight_step, lettering.curves);
  return entry->second;
}

/// A bit for each of a texel's samples.
using Coverage = std::uint16_t;
constexpr int samples_across = 4;

void cover_triangle(std::vector<Coverage>& coverage, ivec2 size, const std::array<vec2, 3>& corners) {
  const auto& [a, b, c] = corners;
  const ivec2 low = glm::max(ivec2(glm::min(a, glm::min(b, c)) * float{samples_across}), 0);
  const ivec2 high = glm::min(ivec2(glm::max(a, glm::max(b, c)) * float{samples_across}), size * samples_across - 1);
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const vec2 at = (vec2(x, y) + 0.5f) / float{samples_across};
      if (cross(a - at, b - at) < 0.0f || cross(b - at, c - at) < 0.0f || cross(c - at, a - at) < 0.0f) continue;
      coverage[y / samples_across * size.x + x / samples_across] |=
          1U << static_cast<unsigned>(y % samples_across * samples_across + x % samples_across);
    }
  }
}

std::array<std::uint8_t, 4> opaque_bytes(std::uint32_t color) {
  return {static_cast<std::uint8_t>(color >> 16U), static_cast<std::uint8_t>(color >> 8U),
          static_cast<std::uint8_t>(color), 255};
}

}  // namespace

std::vector<std::string_view> letters_of(std::string_view text) {
  const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; };
  std::vector<std::string_view> letters;
  while (!text.empty()) {
    letters.emplace_back(text.begin(), std::find_if_not(text.begin() + 1, text.end(), continues));
    text.remove_prefix(letters.back().size());
  }
  return letters;
}

void paste(Texture& sheet, const Texture& piece, ivec2 corner) {
  for (int row = 0; row < piece.height; ++row) {
    std::copy_n(&piece.rgba[4 * row * piece.width], 4 * piece.width,
                &sheet.rgba[4 * ((corner.y + row) * sheet.width + corner.x)]);
  }
}

Texture plain_texture(int width, int height, std::uint32_t color) {
  Texture texture{width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height)};
  const std::array<std::uint8_t, 4> bytes = opaque_bytes(color);
  for (std::size_t index = 0; index < texture.rgba.size(); ++index) texture.rgba[index] = bytes[index % 4];
  return texture;
}

FlatMesh set_text(std::string_view text, const Lettering& lettering) {
  FlatMesh line;
  float pen = 0.0f;
  for (const char32_t code : utf8::utf8to32(utf8::replace_invalid(text))) {
    const Glyph& glyph = glyph_of(code, lettering);
    const auto first = static_cast<std::uint32_t>(line.points.size());
    for (const vec2 point : glyph.mesh.points) {
      line.points.emplace_back(pen + point.x * lettering.stretch + lettering.slant * point.y, point.y - 0.5f);
    }
    for (const auto& [a, b, c] : glyph.mesh.triangles) line.triangles.push_back({first + a, first + b, first + c});
    pen += glyph.advance * lettering.stretch + lettering.tracking;
  }
  if (line.points.empty()) return line;

  const auto [left, right] = std::ranges::minmax(line.points, {}, &vec2::x);
  const vec2 scale(math::min(lettering.height, lettering.max_width / (right.x - left.x)), lettering.height);
  for (vec2& point : line.points) point = (point - vec2(0.5f * (left.x + right.x), 0.0f)) * scale;
  return line;
}

void draw_text(Texture& texture, std::string_view text, vec2 center, const Lettering& lettering, std::uint32_t color) {
  Lettering smooth = lettering;
  smooth.curves = Curves::smooth;
  const FlatMesh line = set_text(text, smooth);
  std::vector<Coverage> coverage(texture.rgba.size() / 4);
  for (const auto& [a, b, c] : line.triangles) {
    cover_triangle(coverage, {texture.width, texture.height},
                   {center + line.points[a], center + line.points[b], center + line.points[c]});
  }
  const std::array<std::uint8_t, 4> ink = opaque_bytes(color);
  for (std::size_t texel = 0; texel < coverage.size(); ++texel) {
    if (coverage[texel] == 0) continue;
    const float share = static_cast<float>(std::popcount(coverage[texel])) / (samples_across * samples_across);
    for (std::size_t channel = 0; channel < ink.size(); ++channel) {
      std::uint8_t& byte = texture.rgba[4 * texel + channel];
      byte = static_cast<std::uint8_t>(std::round(glm::mix<float>(byte, ink[channel], share)));
    }
  }
}

void add_flat(MeshBuilder& builder, const FlatMesh& flat, vec3 origin_m) {
  const auto first = static_cast<std::uint32_t>(builder.mesh().vertices.size());
  for (const vec2 point_m : flat.points) builder.vertex(origin_m + vec3(0.0f, point_m), {1, 0, 0}, point_m);
  for (const auto& [a, b, c] : flat.triangles) builder.triangle(first + a, first + b, first + c);
}

void add_text(MeshBuilder& builder, std::string_view text, vec3 center_m, const Lettering& lettering) {
  add_flat(builder, set_text(text, lettering), center_m);
}

}  // namespace everstreet
