// The styles of cars, trucks, buses, motorcycles and trams.
#pragma once

#include <vector>

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

std::vector<Style> vehicle_styles();

}  // namespace everstreet
