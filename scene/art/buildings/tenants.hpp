// Who trades in a building: an invented name in the region's manner, and how its front is fitted out. The ranges are
// in assets/styles/designs/tenants.yaml.
#pragma once

#include <string>

#include "scene/art/catalogue/ranges.hpp"
#include "scene/art/kit/lettering.hpp"

namespace everstreet::buildings {

/// What is seen through a shop's window.
enum class Display : std::uint8_t { shelves, clothes, tables, notices, count };

enum class Awning : std::uint8_t { none, plain, striped, domed };

struct Tenant {
  std::string name;
  std::string_view slogan;
  Display display = Display::shelves;
  vec3 board{};  ///< Linear, as the two below are.
  vec3 ink{};
  vec3 canvas{};
  Lettering face{};  ///< But for its size.
  float fascia_m = 0.7f;
  Awning awning = Awning::none;
  float shutter = 0.0f;  ///< The share of the front that a roller shutter covers.
  bool is_lit = false;   ///< Whether the whole board glows after dark, and not only its letters.
  bool has_stripes = false;
  bool has_timber_front = false;  ///< If the building is old enough.
  bool has_blade_sign = false;
};

/// The words of the language that a building's signs are in.
Ranges vocabulary_of(const Brief& brief);

/// `kind` is an entry of the table, and `number` tells a building's tenants apart.
Tenant sample_tenant(std::string_view kind, const Brief& brief, int number);

}  // namespace everstreet::buildings
