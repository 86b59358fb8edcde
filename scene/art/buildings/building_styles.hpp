// Houses, stores, apartment blocks and offices, which stand shoulder to shoulder along a street.
#pragma once

#include <vector>

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

/// Each model has a footprint. Nothing overhangs its sides, and blueprint.hpp limits what projects from its front.
std::vector<Style> building_styles();

}  // namespace everstreet
