#include "scene/art/import/transparency.hpp"

#include <algorithm>
#include <array>

#include "scene/art/import/input_files.hpp"
#include "scene/art/import/pictures.hpp"

namespace everstreet {
namespace {

constexpr float solid_from_alpha = 0.9f;

enum class Clarity : std::uint8_t { clear, translucent, solid };

/// Neighbouring texels of one clarity.
struct AlphaPatch {
  Clarity clarity = Clarity::solid;
  std::vector<int> texels;
  std::size_t level_texels = 0;  ///< Whose neighbours all have about their alpha.
  bool touches_clear = false;
  bool touches_border = false;
};

Clarity clarity_of(int alpha) {
  return alpha < 6 ? Clarity::clear : alpha < 255 * solid_from_alpha ? Clarity::translucent : Clarity::solid;
}

AlphaPatch patch_from(int start, const Texture& texture, std::vector<bool>& is_seen) {
  const auto alpha = [&](int texel) -> int { return texture.rgba[4 * texel + 3]; };
  AlphaPatch patch{clarity_of(alpha(start)), {start}};
  is_seen[start] = true;
  for (std::size_t next = 0; next < patch.texels.size(); ++next) {
    const int texel = patch.texels[next];
    bool is_level = true;
    for (const ivec2 step : {ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1)}) {
      const ivec2 at = ivec2(texel % texture.width, texel / texture.width) + step;
      if (at.x < 0 || at.y < 0 || at.x >= texture.width || at.y >= texture.height) {
        patch.touches_border = true;
        continue;
      }
      const int other = at.y * texture.width + at.x;
      is_level = is_level && std::abs(alpha(other) - alpha(texel)) <= 1;
      patch.touches_clear = patch.touches_clear || clarity_of(alpha(other)) == Clarity::clear;
      if (is_seen[other] || clarity_of(alpha(other)) != patch.clarity) continue;
      is_seen[other] = true;
      patch.texels.push_back(other);
    }
    patch.level_texels += is_level ? 1 : 0;
  }
  return patch;
}

bool has_windows(ClassId class_id) { return has_trait(class_id, class_trait::motor) || class_id == ClassId::building; }

/// The soft rim of a leaf or a decal is translucent too, but fades into a hole. A wholly clear patch is a pane only in
/// something that has windows, and only if it is framed all round.
bool is_pane(const AlphaPatch& patch, ClassId class_id) {
  if (patch.clarity == Clarity::clear) return has_windows(class_id) && !patch.touches_border;
  return patch.clarity == Clarity::translucent &&
         (!patch.touches_clear || 2 * patch.level_texels > patch.texels.size());
}

std::vector<bool> find_panes(const Texture& texture, ClassId class_id) {
  const int count = texture.width * texture.height;
  std::vector<bool> is_seen(count);
  std::vector<bool> panes(count);
  for (int start = 0; start < count; ++start) {
    if (is_seen[start] || clarity_of(texture.rgba[4 * start + 3]) == Clarity::solid) continue;
    const AlphaPatch patch = patch_from(start, texture, is_seen);
    if (!is_pane(patch, class_id)) continue;
    for (const int texel : patch.texels) panes[texel] = true;
  }
  return panes;
}

bool is_named_as_glass(std::string_view name) {
  const std::string folded = fold_case(name);
  return std::ranges::any_of(std::array{"glass", "glazing", "windscreen", "windshield"},
                             [&](const char* word) { return folded.find(word) != std::string::npos; });
}

}  // namespace

bool settle_transparency(Material& material, std::optional<Texture>& color, const Transparency& transparency,
                         ClassId class_id) {
  const bool has_alpha = transparency.mode != AlphaMode::opaque;
  const bool is_blended = transparency.mode == AlphaMode::blend;
  const bool is_faint = has_alpha && transparency.opacity < (is_blended ? solid_from_alpha : transparency.cutoff);
  const bool is_leafy = class_id == ClassId::tree && color && has_holes(*color);
  const bool is_all_glass = !is_leafy && (transparency.transmits || is_faint);
  if (is_all_glass) material.finish = Finish::glass;
  if (!color) return is_all_glass;

  const std::size_t count = color->rgba.size() / 4;
  std::vector<bool> panes(count);
  if (has_alpha && !is_all_glass && is_named_as_glass(transparency.name)) {
    for (std::size_t texel = 0; texel < count; ++texel)
      panes[texel] = clarity_of(color->rgba[4 * texel + 3]) != Clarity::solid;
  } else if (has_alpha && !is_all_glass && class_id != ClassId::tree && (is_blended || has_windows(class_id))) {
    panes = find_panes(*color, class_id);
  }
  const std::size_t pane_count = std::ranges::count(panes, true);
  if (pane_count == count) material.finish = Finish::glass;
  for (std::size_t texel = 0; texel < count; ++texel) {
    std::uint8_t* rgba = &color->rgba[4 * texel];
    // As dark as a material that is all glass.
    for (int channel = 0; channel < 3 && panes[texel] && pane_count < count; ++channel)
      rgba[channel] = 24 + rgba[channel] / 5;
    const bool is_solid = !has_alpha || is_all_glass || panes[texel] || rgba[3] >= 255.0f * transparency.cutoff;
    rgba[3] = is_solid ? 255 : 0;
  }
  material.cutout = has_holes(*color);
  return is_all_glass || pane_count > 0;
}

}  // namespace everstreet
