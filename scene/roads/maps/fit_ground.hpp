// Finds the ground of a map of which only the roads' heights are known.
#pragma once

#include "scene/roads/network/road_map.hpp"

namespace everstreet {

/// The ground carries the lowest road at each place, and is smooth between the roads. So a ramp comes to lie on an
/// embankment and an underpass in a cutting, and only what passes over or close beside a lower road is left in the air.
/// Every lane and movement must have heights.
GroundGrid fit_ground(const RoadMap& map);

}  // namespace everstreet
