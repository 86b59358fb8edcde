// What the tiles of the endless street share, and the dressing of one.
#pragma once

#include "scene/dressing/dresser.hpp"
#include "scene/roads/street/tile.hpp"

namespace everstreet {

/// A tile's objects take even ids, from its first up to this many more.
inline constexpr std::uint64_t ids_per_tile = 2048;

struct TileOrder {
  std::uint64_t seed = 0;
  std::uint64_t first_id = ids_per_tile;
  std::uint32_t first_signal = 0;  ///< Where the frame's `signal_lamps` has this tile's arms.
  std::uint32_t materials_off = 0;
};

/// Any thread may use it. It holds nothing that depends on a seed, so all drives can share one.
class StreetSource {
 public:
  TileDesigns& designs() { return designs_; }
  Chunk dress_tile(const Tile& tile, const Picker& picker, const TileOrder& order);

 private:
  struct Plan {
    Survey survey;
    Groundwork groundwork;
  };

  TileDesigns designs_;
  Memo<TileShape, Plan, 256> plans_;
};

}  // namespace everstreet
