// Lays a level lane graph on the ground.
#pragma once

#include "scene/roads/network/lane.hpp"
#include "scene/roads/network/relief.hpp"

namespace everstreet {

/// Lanes no longer share their points, and a straight one gets more where the ground bends under it.
void drape_lanes(NetworkPatch& patch, const Relief& relief);

}  // namespace everstreet
