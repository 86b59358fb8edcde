// The sidewalks and zebras of a city.
#pragma once

#include <functional>

#include "scene/roads/maps/city/street_grid.hpp"

namespace everstreet {

/// `signal_of(node, arm)` governs the zebra across an arm.
void add_city_walkways(RoadMap& map, const StreetGrid& grid, const std::function<SignalLink(int, int)>& signal_of);

}  // namespace everstreet
