// The roads of a motorway's exit or entry.
#pragma once

#include "scene/roads/street/tile_roads.hpp"

namespace everstreet {

/// Adds the roads, the route and all mouths but the first to a tile. Traffic keeps right.
void lay_ramp(TileRoads& tile, const TileShape& shape, int room);

}  // namespace everstreet
