// A map's real buildings, trees and land use, by place.
#pragma once

#include <map>

#include "scene/dressing/survey/cell.hpp"
#include "scene/roads/geometry/line_index.hpp"
#include "scene/roads/maps/osm/features.hpp"

namespace everstreet {

/// It depends on no seed, and any thread may use it.
class MappedTown {
 public:
  /// What a cell holds. A building belongs to the cell of its middle, and may reach far out of it.
  struct Cell {
    std::vector<int> buildings;
    std::vector<int> trees;
    MapBox built;            ///< Round those buildings.
    float tallest_m = 0.0f;  ///< Of its buildings and trees.
  };

  explicit MappedTown(MapFeatures features);

  [[nodiscard]] const MapFeatures& features() const { return features_; }
  [[nodiscard]] const Cell& in(TownCell cell) const;
  /// Those whose boxes meet the box, in the map's order.
  [[nodiscard]] std::vector<const MappedBuilding*> buildings_near(const MapBox& box) const;
  /// Whether the map says what stands at a point, so that nothing is made up there.
  [[nodiscard]] bool speaks_for(dvec2 point_m) const { return region_holds(extent_, point_m); }

 private:
  MapFeatures features_;
  Region extent_;
  std::map<TownCell, Cell> cells_;
  LineIndex index_{TownCell::side_m / 2};
};

/// From a point to the nearest wall; 0 indoors.
double distance_to_m(const MappedBuilding& building, dvec2 point_m);

}  // namespace everstreet
