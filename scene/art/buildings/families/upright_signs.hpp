// The lit signs that stand out from a Japanese shop front, lettered from top to bottom.
#pragma once

#include "scene/art/buildings/site.hpp"

namespace everstreet::buildings {

/// In the front wall's frame: as many as fit between two heights, one above another.
void add_upright_signs(Site& site, float y_m, float bottom_m, float top_m);

}  // namespace everstreet::buildings
