// Lays a level lane graph on the ground.
#pragma once

#include <span>

#include "scene/roads/network/lane.hpp"
#include "scene/roads/network/relief.hpp"
#include "scene/roads/network/road_heights.hpp"

namespace everstreet {

/// Lanes no longer share their points, and a straight one gets more where the ground bends under it. A lane
/// that has `heights`, which go by lane if there are any, leaves the ground where they are above it.
void drape_lanes(NetworkPatch& patch, const Relief& relief, std::span<const Heights* const> heights = {});

}  // namespace everstreet
