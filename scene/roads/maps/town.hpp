// A map with what only its dressing needs: where the asphalt goes beyond the lanes, and how far back the houses stand.
#pragma once

#include "scene/roads/network/road_map.hpp"

namespace everstreet {

/// From a lane's edge to the kerb, where nothing else says.
inline constexpr float gutter_m = 0.3f;
/// A shoulder of this width holds parked cars.
inline constexpr float parking_shoulder_m = 2.7f;

struct RoadSides {
  float shoulder_m = gutter_m;  ///< From the first lane's edge to the kerb.
  int opposite = -1;            ///< The road that runs the other way across the centre line.
};

struct Town {
  RoadMap map;
  std::vector<RoadSides> sides;  ///< By road.
  std::vector<Polyline> aprons;  ///< Outlines of junctions whose movements have no shapes, anticlockwise.
  float kerb_radius_m = 1.2f;    ///< The least, at corners. An island under twice as wide is paved over.
  float sidewalk_m = 4.4f;       ///< From the kerb to the fronts of buildings.

  /// 1 if the kerb is to a driver's left, and -1 if to the right.
  [[nodiscard]] double kerb_side() const { return map.keeps_left ? 1.0 : -1.0; }
};

}  // namespace everstreet
