// The styles of cars, trucks and buses.
#pragma once

#include <vector>

#include "scene/models/style.hpp"

namespace everstreet {

std::vector<Style> vehicle_styles();

}  // namespace everstreet
