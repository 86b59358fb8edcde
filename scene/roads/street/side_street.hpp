// The streets that leave the route at a junction and run on until their ends cannot be seen from it.
#pragma once

#include "scene/roads/street/tile.hpp"

namespace everstreet {

/// The tiles beyond every side arm of a junction, with the serials that follow its own. Each street runs straight,
/// bends once and runs straight again. All bend the same way, 1 left or -1 right, and so keep apart. They have the
/// junction's relief, which must be level.
std::vector<Tile> side_streets(const Tile& junction, int bend, TileDesigns& designs);

}  // namespace everstreet
