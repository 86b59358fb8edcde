// Every style of building. Each is an entry of assets/styles/designs/buildings.yaml or large_buildings.yaml, which
// names the family that builds it.
#pragma once

#include <vector>

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

/// Each model has a footprint, which is as wide as the brief's lot and holds its porch, wings and side eaves too.
/// blueprint.hpp limits what projects from its front.
std::vector<Style> building_styles();

}  // namespace everstreet
