// Street trees: a branching model for each species, under cards of leaves.
#pragma once

#include <vector>

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

/// Only the trunk is lower than this.
inline constexpr float tree_clearance_m = 2.9f;

std::vector<Style> tree_styles();

}  // namespace everstreet
