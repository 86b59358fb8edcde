// Where the kerbs are, seen from a lane.
#pragma once

#include "scene/roads/network/route_place.hpp"
#include "scene/roads/town/road.hpp"

namespace everstreet {

/// The road across a place in the middle of a strip, which lies `along_m` along the profile.
RoutePlace place_across(const Road& road, bool keeps_left, int strip, double along_m, const LinePlace& place);

}  // namespace everstreet
