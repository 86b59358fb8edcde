// What weather, occupants and passers-by have done to a building. The ranges are in
// assets/styles/designs/building_wear.yaml.
#pragma once

#include "scene/art/catalogue/ranges.hpp"

namespace everstreet::buildings {

struct Wear {
  float grime = 1.0f;  ///< Scales the stains.

  // The chance that each bare stretch of wall has them.
  float graffiti = 0.0f;
  float posters = 0.0f;

  // The chance that each window has them.
  float window_boxes = 0.0f;
  float window_coolers = 0.0f;  ///< Air conditioners that stand in the window.
  float heat_pumps = 0.0f;      ///< Those that hang on the wall.
  float blinds = 0.0f;          ///< Outside the glass, and partly down.

  // The chance that each balcony has them.
  float plants = 0.0f;
  float washing = 0.0f;
  float dishes = 0.0f;

  bool has_ivy = false;
  bool has_cable = false;
  bool has_dish = false;
  bool has_grilles = false;  ///< Over the lowest windows.
  bool has_solar_panels = false;
  std::string_view agents_words;  ///< On an estate agent's board, if it has one.

  // Only these depend on the season.
  vec3 ivy{};
  vec3 leaves{};
  vec3 flowers{};
};

/// `kind` is an entry of the table.
Wear sample_wear(std::string_view kind, const Brief& brief);

}  // namespace everstreet::buildings
