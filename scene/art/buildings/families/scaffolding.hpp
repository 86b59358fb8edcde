// Tubes, boards and netting in front of a wall.
#pragma once

#include "scene/art/buildings/site.hpp"

namespace everstreet::buildings {

/// In the wall's frame, over `extent`.
void add_scaffolding(Site& site, const Rect& extent);

}  // namespace everstreet::buildings
