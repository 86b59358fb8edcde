// Builds the render chunks around the lane network. They are only a cache: no rule reads them.
#pragma once

#include "scene/dressing/picker.hpp"
#include "scene/roads/street/tile.hpp"
#include "scene/types/chunk.hpp"

namespace everstreet {

/// A chunk's objects take even ids, from its first up to this many more.
inline constexpr std::uint64_t ids_per_chunk = 2048;

struct DressingOrder {
  std::uint64_t seed = 0;
  std::uint64_t first_id = ids_per_chunk;
  std::uint32_t first_signal = 0;  ///< Where the frame's `signal_lamps` has this tile's arms.
  std::uint32_t materials_off = 0;
  std::uint64_t id_count = ids_per_chunk;
};

Chunk dress_tile(const Tile& tile, const Picker& picker, const DressingOrder& order);

/// The middle of the plain that lies under and around the tiles. It follows a position in steps.
dvec3 plain_origin_m(dvec3 position_m);
Chunk dress_plain(dvec3 origin_m);

}  // namespace everstreet
