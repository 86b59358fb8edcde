// The lanes, cycle lanes and walkways of one tile.
#pragma once

#include "scene/roads/network/lane.hpp"
#include "scene/roads/street/tile.hpp"

namespace everstreet {

/// The room that a tile's slot has in the network.
inline constexpr NetworkSize tile_room{.lanes = 24, .points = 768, .tracks = 24, .lines = 3, .conflicts = 24};

/// The patch that fills a slot. Its lanes lead to no other tile yet. A crossing has one stop line for each arm.
NetworkPatch tile_lanes(const Tile& tile, int slot, std::uint64_t seed);

}  // namespace everstreet
