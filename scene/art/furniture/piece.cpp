#include "scene/art/furniture/piece.hpp"

namespace everstreet {

PieceDesign sample_piece(const Ranges& ranges) {
  const auto weathered = [&](std::string_view name) {
    const float tone = ranges.random("weathering").uniform(0.8f, 1.1f);
    return ranges.has(name) ? glm::clamp(tone * ranges.color(name), 0.02f, 0.85f) : vec3(0.02f);
  };
  const float width_m = ranges.number("width_m");
  return {.size_m = {ranges.has("depth_m") ? ranges.number("depth_m") : width_m, width_m, ranges.number("height_m")},
          .color = weathered("color"),
          .trim = weathered("trim"),
          .form = ranges.has("form") ? std::string_view(ranges.word("form")) : "",
          .count = ranges.has("count") ? ranges.integer("count") : 1,
          .key = ranges.brief().key};
}

std::vector<Style> piece_styles(ClassId class_id, std::string_view table, std::initializer_list<PieceRecipe> recipes) {
  std::vector<Style> styles;
  styles.reserve(recipes.size());
  for (const PieceRecipe& recipe : recipes) {
    styles.push_back(family(class_id, table, recipe.name, sample_piece, recipe.build));
    styles.back().label = recipe.label;
  }
  return styles;
}

}  // namespace everstreet
