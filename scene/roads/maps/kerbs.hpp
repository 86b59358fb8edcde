// Where the kerbs are, seen from a lane of a map.
#pragma once

#include "scene/roads/maps/town.hpp"
#include "scene/roads/network/route_place.hpp"

namespace everstreet {

/// The street across a place in the middle of a lane.
RoutePlace place_across(const Town& town, int lane, dvec2 position_m, vec2 direction);

}  // namespace everstreet
