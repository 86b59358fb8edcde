// The list of every family of built-in models.
#pragma once

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

/// Every family's styles, in a fixed order.
const std::vector<Style>& builtin_styles();

}  // namespace everstreet
