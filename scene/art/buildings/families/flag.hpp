// The flag that hangs from a North American porch or shop.
#pragma once

#include "scene/art/buildings/site.hpp"

namespace everstreet::buildings {

/// Stripes and a canton, hanging from a staff that stands out from a wall.
void add_flag(Site& site, vec3 socket_m);

}  // namespace everstreet::buildings
