// What walls, roofs and joinery are faced with, as assets/styles/designs/facings.yaml lists it. Most facings are a
// common surface laid at another size, or on its side.
#pragma once

#include <span>

#include "scene/art/catalogue/ranges.hpp"
#include "scene/types/model.hpp"

namespace everstreet::buildings {

/// How a wall of that facing is built.
enum class Cladding : std::uint8_t { brick, plaster, stone, siding, concrete, glass };

struct Facing {
  Material material;
  Cladding cladding = Cladding::plaster;
  float fineness = 1.0f;  ///< Above 1 for smaller units than the surface's own.
  bool on_its_side = false;
};

Facing facing_named(std::string_view name, const Brief& brief);
/// The one that the ranges name under `role`.
Facing sample_facing(const Ranges& ranges, std::string_view role);

/// The colour is written as 0xRRGGBB.
Material painted(std::uint32_t color);

/// Gives the faces of each facing's material their size and direction.
void lay(Model& model, std::span<const Facing> facings);

}  // namespace everstreet::buildings
