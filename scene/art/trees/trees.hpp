// Trees and shrubs: a branching model for each species, under cards of leaves.
#pragma once

#include <vector>

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

/// Only the trunk is lower than this.
inline constexpr float tree_clearance_m = 2.9f;

/// Those that have a weight fit a sidewalk at their full size.
std::vector<Style> tree_styles();
std::vector<Style> shrub_styles();

/// False for a name that is no built-in species.
bool sheds_leaves(std::string_view species);

}  // namespace everstreet
