// The styles of the classes person, bicycle and rider.
#pragma once

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

std::vector<Style> person_styles();

/// A rider and a bicycle share their axes and origin (see scene/types/skeleton/cycling.hpp).
std::vector<Style> bicycle_styles();
std::vector<Style> rider_styles();
std::vector<Style> prop_styles();

}  // namespace everstreet
