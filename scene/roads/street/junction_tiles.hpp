// The roads of the endless street's junctions.
#pragma once

#include "scene/roads/street/tile_roads.hpp"

namespace everstreet {

/// Adds the roads, the route and all mouths but the first to a tile. Traffic keeps right.
void lay_junction(TileRoads& tile, const TileShape& shape, int room);

}  // namespace everstreet
