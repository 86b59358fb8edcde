// What runs round and over all the walls of a mapped building: its roof, its cornices, its soffits and its footing.
#pragma once

#include "scene/art/buildings/site.hpp"
#include "scene/dressing/mapped/buildings/design.hpp"
#include "scene/dressing/mapped/buildings/roof_faces.hpp"

namespace everstreet::buildings {

/// How far chimneys and plant stand above the roof.
inline constexpr float roof_clutter_m = 0.9f;

void add_shell(Site& site, const Massing& massing, const MappedDesign& design, const RoofFaces& roof);

}  // namespace everstreet::buildings
