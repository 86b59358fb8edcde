// Fits a map's walkways between the sweeps of its vehicles.
#pragma once

#include "scene/roads/network/derive/layout.hpp"

namespace everstreet {

struct Footway {
  int walkway = 0;
  dvec2 origin_m{};
  std::vector<LanePoint> points;  ///< Evenly spaced.
  float length_m = 0.0f;
  int crossing = -1;  ///< Among the layout's.
};

/// Moves nodes and lines out from under vehicles, narrows what is beside them, and leaves out what cannot be helped.
/// It adds the crossings to the layout, clears its ways again, and bans long vehicles from turns that sweep a walkway.
std::vector<Footway> fit_footways(Layout& layout);

}  // namespace everstreet
