// The lanes, cycle lanes and walkways of one tile.
#pragma once

#include "scene/network/lane.hpp"
#include "scene/street/tile.hpp"

namespace everstreet {

/// The room that a tile's slot has in the network.
inline constexpr int lanes_per_tile = 16;
inline constexpr int points_per_tile = 768;

/// The patch that fills a slot. Its lanes have no exits yet.
NetworkPatch tile_lanes(const Tile& tile, int slot, std::uint64_t seed);

}  // namespace everstreet
