// The styles of cars, trucks and buses.
#pragma once

#include <vector>

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

std::vector<Style> vehicle_styles();

}  // namespace everstreet
