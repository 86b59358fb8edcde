#include "scene/art/buildings/wear.hpp"

#include "scene/art/buildings/tenants.hpp"

namespace everstreet::buildings {

Wear sample_wear(std::string_view kind, const Brief& brief) {
  const Ranges ranges("building_wear", kind, brief);
  // Dirt, paint and paper go together, and most buildings have little of them.
  const float neglect = math::square(ranges.number("neglect"));
  const auto habit = [&](std::string_view name) { return math::max(0.0f, ranges.number(name)); };
  return {.grime = ranges.at("grime", neglect),
          .graffiti = ranges.at("graffiti", neglect),
          .posters = ranges.at("posters", neglect),
          .window_boxes = habit("window_boxes"),
          .window_coolers = habit("window_coolers"),
          .heat_pumps = habit("heat_pumps"),
          .blinds = habit("blinds"),
          .plants = habit("plants"),
          .washing = habit("washing"),
          .dishes = habit("dishes"),
          .has_ivy = ranges.chance("ivy"),
          .has_cable = ranges.chance("cable"),
          .has_dish = ranges.chance("dish"),
          .has_grilles = ranges.chance("grilles"),
          .has_solar_panels = ranges.chance("solar_panels"),
          .agents_words = ranges.chance("agents_board") ? std::string_view(vocabulary_of(brief).word("to_let")) : "",
          .ivy = ranges.color("ivy_color"),
          .leaves = ranges.color("leaf_color"),
          .flowers = ranges.color("flower_color")};
}

}  // namespace everstreet::buildings
