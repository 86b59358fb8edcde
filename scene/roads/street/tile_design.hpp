// What all tiles of one shape share: roads, ground plan and lanes, in the tile's own axes and on level ground.
#pragma once

#include "core/memo.hpp"
#include "scene/roads/network/lane.hpp"
#include "scene/roads/network/route_place.hpp"
#include "scene/roads/street/tile_roads.hpp"

namespace everstreet {

struct TileDesign : TileRoads {
  TileShape shape;
  Polyline outline_m;     ///< Anticlockwise, round all its land.
  double length_m = 0.0;  ///< Of its route.
  /// As for a map, but cut off at the mouths. A track has the id of its first lane.
  NetworkPatch lanes;
  std::vector<Signal> signals;  ///< Of a crossing that has any, by link. The ego's is the first.

  /// Among the lanes for cars that run beside one of `lanes`.
  [[nodiscard]] int lane_from_kerb(const Lane& lane) const;
  /// In the lane that the ego takes.
  [[nodiscard]] RoutePlace route_place(double along_m) const;
};

TileDesign design_tile(const TileShape& shape);

/// A crossing takes some milliseconds to design, and a street has few shapes.
using TileDesigns = Memo<TileShape, TileDesign, 256>;

}  // namespace everstreet
