// What guards roadworks, and what falls off lorries. Both come only where an actor or a hazard puts them.
#pragma once

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

/// They face +x. Their lamps blink with a vehicle's left indicator.
std::vector<Style> roadworks_styles();
std::vector<Style> debris_styles();

}  // namespace everstreet
