// The plan of a roof that slopes up from every wall of any outline, to ridges or to a level top.
#pragma once

#include "scene/dressing/mapped/buildings/massing.hpp"

namespace everstreet {

struct RoofSlope {
  LinePlace eaves;  ///< It rises to the left of this.
  Region region;
};

struct RoofFaces {
  std::vector<RoofSlope> slopes;
  Region top;                     ///< What lies farther in than the slopes run.
  std::vector<OuterWall> gables;  ///< The walls from which none rises.
};

/// Each point goes to the wall whose slope is lowest over it, as in a straight skeleton. With `has_gables`, short end
/// walls and party walls have no slope.
RoofFaces divide_roof(const Massing& massing, double run_m, bool has_gables);

}  // namespace everstreet
