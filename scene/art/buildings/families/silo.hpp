// The round store that stands by a barn or a works.
#pragma once

#include "scene/art/buildings/site.hpp"

namespace everstreet::buildings {

/// A hooped drum under a dome, in the current material.
void add_silo(Site& site, vec2 at_m, float radius_m, float height_m);

}  // namespace everstreet::buildings
