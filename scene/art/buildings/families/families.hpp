// The buildings that belong to one place or region. They weigh nothing until a mix names them.
#pragma once

#include <vector>

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

/// Each model has a footprint, which holds its porch, wings and side eaves too.
std::vector<Style> regional_building_styles();

namespace buildings {

// At most 11.8 m deep.
std::vector<Style> old_town_styles();
std::vector<Style> british_styles();
std::vector<Style> american_styles();
std::vector<Style> japanese_styles();
std::vector<Style> rural_styles();

// At most 21 m deep and 40 m wide.
std::vector<Style> downtown_styles();
std::vector<Style> industrial_styles();

}  // namespace buildings
}  // namespace everstreet
