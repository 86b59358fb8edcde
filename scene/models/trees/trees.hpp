// Street trees: a branching model for each species, under cards of leaves.
#pragma once

#include <vector>

#include "scene/models/style.hpp"

namespace everstreet {

/// Only the trunk is lower than this, and no part is farther than that from its foot.
inline constexpr float tree_clearance_m = 2.9f;
inline constexpr float tree_reach_m = 3.2f;

std::vector<Style> tree_styles();

}  // namespace everstreet
