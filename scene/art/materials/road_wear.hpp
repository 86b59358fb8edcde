// The marks that age leaves on a road, as one tiling map. The shader decides where each kind shows.
#pragma once

#include <cstdint>
#include <vector>

namespace everstreet {

/// Eight metres square and of a surface map's size. A texel's four bytes say how much of it is covered by a net of
/// fine cracks, by bands of tar, by drips of oil and by dead leaves.
std::vector<std::uint8_t> make_road_wear(std::uint64_t design_seed);

}  // namespace everstreet
