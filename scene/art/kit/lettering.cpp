#include "scene/art/kit/lettering.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace everstreet {
namespace {

/// Strokes are parted by spaces. A point is two digits, x then y, with the baseline at 0 and the top at 8. A point
/// after a tilde is the control point of a quadratic curve between its neighbours.
struct Glyph {
  std::string_view letter;
  std::string_view strokes;
};

constexpr float glyph_grid_height = 8.0f;
constexpr float glyph_grid_step = 0.098f;  ///< Along x, in heights.
constexpr int space_steps = 1;

constexpr std::array<Glyph, 76> glyphs{{
    {"A", "0038 3860 1252"},
    {"B", "0008 0828~5856~542404 24~6462~603000"},
    {"C", "66~6838~080503~0030~6062"},
    {"D", "0008 0828~686563~602000"},
    {"E", "58080050 0444"},
    {"F", "580800 0444"},
    {"G", "66~6838~080503~0030~60636434"},
    {"H", "0008 6068 0464"},
    {"I", "0008"},
    {"J", "4842~4020~0002"},
    {"K", "0008 5803 2560"},
    {"L", "080050"},
    {"M", "0008 0842 4288 8880"},
    {"N", "0008 0860 6068"},
    {"O", "38~080503~0030~606365~6838"},
    {"P", "000838~6866~633303"},
    {"Q", "38~080503~0030~606365~6838 4270"},
    {"R", "000838~6866~643404 3460"},
    {"S", "67~5838~0806~0434~6462~6030~1001"},
    {"T", "0868 3830"},
    {"U", "0803~0030~606368"},
    {"V", "0830 3068"},
    {"W", "0820 2047 4760 6088"},
    {"X", "0068 0860"},
    {"Y", "083468 3430"},
    {"Z", "0868 6800 0060"},
    {"0", "28~080503~002030~505355~583828"},
    {"1", "0628 2820"},
    {"2", "06~0838~6866~654300 0060"},
    {"3", "07~1838~6866~643424 34~6462~6030~1001"},
    {"4", "5058 5802 0262"},
    {"5", "581804 04~1535~6563~6030~1001"},
    {"6", "58~0803~0030~6063~6535~1503"},
    {"7", "0868 6820"},
    {"8", "34~0406~0838~6866~6434~0402~0030~6062~6434"},
    {"9", "10~6065~6838~0805~0333~5365"},
    {".", "00"},
    {",", "1100"},
    {":", "01 05"},
    {"'", "0806"},
    {"!", "0803 00"},
    {"-", "0434"},
    {"+", "0464 3632"},
    {"/", "0048"},
    {"&", "7025~1516~1838~5856~5534~0302~0030~5073"},
    {"%", "1068 0806 7072"},
    {"<", "0484 470441"},
    {">", "0484 478441"},
    {"ー", "0484"},
    {"ラ", "1878 0585 85~8120"},
    {"メ", "68~5200 1571"},
    {"ン", "0726 00~7187"},
    {"カ", "0676 76~7150 38~3200"},
    {"オ", "0686 686040 6501"},
    {"ケ", "28~2504 2686 66~6120"},
    {"ク", "38~2504 3777 77~7110"},
    {"リ", "1813 68~7120"},
    {"ニ", "1777 0181"},
    {"ッ", "0413 3433 65~6120"},
    {"コ", "077771 0171"},
    {"ヒ", "181070 1476"},
    {"ビ", "181070 1455 6867 8887"},
    {"ル", "28~2200 5850 50~7184"},
    {"ス", "1777 77~5200 4380"},
    {"ナ", "0686 48~5110"},
    {"ト", "1810 1563"},
    {"マ", "0787 87~7442 2460"},
    {"山", "4840 05008085"},
    {"田", "0008888000 0484 4840"},
    {"中", "0206868202 4840"},
    {"川", "18~1200 4741 8880"},
    {"大", "0686 48~4200 45~5180"},
    {"本", "0686 4840 4501 4581 2262"},
    {"止", "4840 4575 1510 0080"},
    {"ま", "1777 1575 4841~4020~0001~0222~5280"},
    {"れ", "2820 0626 2601 24~4767~7661~6081"},
}};

using Stroke = std::vector<vec2>;

std::string_view strokes_of(std::string_view letter) {
  constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const std::string_view capital = letter[0] >= 'a' && letter[0] <= 'z' ? capitals.substr(letter[0] - 'a', 1) : letter;
  const auto* const glyph = std::ranges::find(glyphs, capital, &Glyph::letter);
  return glyph == glyphs.end() ? std::string_view() : glyph->strokes;
}

/// A letter's centre lines on its grid.
std::vector<Stroke> trace_letter(std::string_view letter, int curve_steps) {
  std::vector<Stroke> strokes;
  std::string_view rest = strokes_of(letter);
  const auto take_point = [&rest] {
    const vec2 point(rest[0] - '0', rest[1] - '0');
    rest.remove_prefix(2);
    return point;
  };
  while (!rest.empty()) {
    if (rest[0] == ' ' || strokes.empty()) strokes.emplace_back();
    const bool curved = rest[0] == '~';
    if (curved || rest[0] == ' ') rest.remove_prefix(1);
    Stroke& stroke = strokes.back();
    if (!curved) {
      stroke.push_back(take_point());
      continue;
    }
    const vec2 from = stroke.back();
    const vec2 control = take_point();
    const vec2 to = take_point();
    for (int step = 1; step <= curve_steps; ++step) {
      const float t = static_cast<float>(step) / curve_steps;
      stroke.push_back(glm::mix(glm::mix(from, control, t), glm::mix(control, to, t), t));
    }
  }
  return strokes;
}

/// Text as centre lines about its middle.
struct SetText {
  std::vector<Stroke> strokes;
  float thickness = 0.0f;
  float width = 0.0f;
};

SetText set_text(std::string_view text, const Lettering& lettering, int curve_steps) {
  SetText line;
  const float step = glyph_grid_step * lettering.stretch;
  float pen = 0.0f;
  for (const std::string_view letter : letters_of(text)) {
    std::vector<Stroke> strokes = trace_letter(letter, curve_steps);
    float steps = strokes.empty() ? space_steps : 0.0f;
    for (Stroke& stroke : strokes) {
      for (vec2& point : stroke) {
        steps = math::max(steps, point.x);
        point = {pen + 0.5f * lettering.weight + point.x * step, point.y / glyph_grid_height - 0.5f};
      }
      line.strokes.push_back(std::move(stroke));
    }
    pen += steps * step + lettering.weight + lettering.tracking;
  }
  if (text.empty()) return line;

  const float natural_width = (pen - lettering.tracking) * lettering.height;
  line.width = math::min(natural_width, lettering.max_width);
  const float squeeze = line.width / natural_width;
  line.thickness = lettering.weight * lettering.height * squeeze;
  for (Stroke& stroke : line.strokes) {
    for (vec2& point : stroke) {
      point.y *= lettering.height - line.thickness;
      point.x = point.x * lettering.height * squeeze - 0.5f * line.width + lettering.slant * point.y;
    }
  }
  return line;
}

/// Raises each texel's coverage to that of a round-ended line.
void cover_segment(std::vector<float>& coverage, ivec2 size, vec2 from, vec2 to, float radius) {
  const ivec2 low = glm::max(ivec2(glm::min(from, to) - radius - 1.0f), 0);
  const ivec2 high = glm::min(ivec2(glm::max(from, to) + radius + 1.0f), size - 1);
  const vec2 span = to - from;
  const float span_squared = math::max(glm::dot(span, span), 1e-9f);
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const vec2 offset = vec2(x + 0.5f, y + 0.5f) - from;
      const float distance =
          glm::length(offset - span * math::clamp(glm::dot(offset, span) / span_squared, 0.0f, 1.0f));
      float& covered = coverage[y * size.x + x];
      covered = math::clamp(radius + 0.5f - distance, covered, 1.0f);
    }
  }
}

std::array<std::uint8_t, 4> opaque_bytes(std::uint32_t color) {
  return {static_cast<std::uint8_t>(color >> 16U), static_cast<std::uint8_t>(color >> 8U),
          static_cast<std::uint8_t>(color), 255};
}

/// A mitred ribbon with square ends.
void add_ribbon(MeshBuilder& builder, Stroke stroke, float radius_m, vec3 center_m) {
  if (stroke.size() == 1) stroke.push_back(stroke[0] + vec2(0.1f * radius_m, 0.0f));
  const std::size_t last = stroke.size() - 1;
  const auto heading = [&stroke](std::size_t from) { return glm::normalize(stroke[from + 1] - stroke[from]); };
  const auto corner = [&](vec2 at_m) { return builder.vertex(center_m + vec3(0.0f, at_m), {1, 0, 0}, at_m); };
  for (std::size_t point = 0; point <= last; ++point) {
    const vec2 before = heading(point == 0 ? 0 : point - 1);
    const vec2 after = heading(point == last ? last - 1 : point);
    const vec2 mitre = left_of(before + after) * (radius_m / math::max(1.0f + glm::dot(before, after), 0.6f));
    const float overshoot_m = point == 0 ? -radius_m : point == last ? radius_m : 0.0f;
    const std::uint32_t right = corner(stroke[point] + after * overshoot_m - mitre);
    const std::uint32_t left = corner(stroke[point] + after * overshoot_m + mitre);
    if (point == 0) continue;
    builder.triangle(right - 2, right, left);
    builder.triangle(right - 2, left, left - 2);
  }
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

void draw_text(Texture& texture, std::string_view text, vec2 center, const Lettering& lettering, std::uint32_t color) {
  const SetText line = set_text(text, lettering, 5);
  const ivec2 size(texture.width, texture.height);
  std::vector<float> coverage(texture.rgba.size() / 4);
  for (const Stroke& stroke : line.strokes) {
    vec2 from = stroke.front();
    for (const vec2 to : stroke) {
      cover_segment(coverage, size, center + from, center + to, 0.5f * line.thickness);
      from = to;
    }
  }
  const std::array<std::uint8_t, 4> ink = opaque_bytes(color);
  for (std::size_t texel = 0; texel < coverage.size(); ++texel) {
    if (coverage[texel] == 0.0f) continue;
    for (std::size_t channel = 0; channel < ink.size(); ++channel) {
      std::uint8_t& byte = texture.rgba[4 * texel + channel];
      byte = static_cast<std::uint8_t>(std::round(glm::mix<float>(byte, ink[channel], coverage[texel])));
    }
  }
}

void add_text(MeshBuilder& builder, std::string_view text, vec3 center_m, const Lettering& lettering) {
  const SetText line = set_text(text, lettering, 2);
  for (const Stroke& stroke : line.strokes) add_ribbon(builder, stroke, 0.5f * line.thickness, center_m);
}

}  // namespace everstreet
