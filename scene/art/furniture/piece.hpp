// The design that most small things share: a size, two colours, a form and a count of parts.
#pragma once

#include "scene/art/catalogue/family.hpp"
#include "scene/art/furniture/workbench.hpp"

namespace everstreet {

struct PieceDesign {
  vec3 size_m;  ///< Its depth, width and height. A round thing is as deep as it is wide.
  vec3 color;
  vec3 trim;
  std::string_view form;  ///< One of the words of its table.
  int count;              ///< Of its slats, bars or the like.
  std::uint64_t key;

  [[nodiscard]] Random random(Purpose purpose, std::uint64_t item = 0) const { return {key, purpose, item}; }
  /// Its upper corner, if it stands centred on the origin.
  [[nodiscard]] vec3 corner_m() const { return size_m * vec3(0.5f, 0.5f, 1.0f); }
  /// Takes a drawing of the given size to this one.
  [[nodiscard]] mat4 from_drawing(vec3 drawn_m) const { return scaled(size_m / drawn_m); }
};

PieceDesign sample_piece(const Ranges& ranges);

struct PieceRecipe {
  std::string_view name;
  Model (*build)(const PieceDesign&);
  ClassId label = ClassId::unlabelled;
};

/// The styles of those entries of a table.
std::vector<Style> piece_styles(ClassId class_id, std::string_view table, std::initializer_list<PieceRecipe> recipes);

/// Draws `count` like things side by side along y, centred on the origin.
template <class Parts>
void side_by_side(Workbench& bench, int count, float pitch_m, Parts parts) {
  for (int index = 0; index < count; ++index)
    bench.within(moved({0, pitch_m * (index - 0.5f * (count - 1)), 0}), [&] { parts(index); });
}

inline Material painted(vec3 color, Surface surface = Surface::smooth) {
  const bool is_glossy = surface == Surface::smooth || surface == Surface::worn_metal;
  return {.albedo = color, .roughness = is_glossy ? 0.5f : 0.85f, .surface = surface};
}

}  // namespace everstreet
