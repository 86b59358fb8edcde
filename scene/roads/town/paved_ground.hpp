// The ground that a town's vehicles use.
#pragma once

#include "scene/roads/geometry/line_index.hpp"
#include "scene/roads/geometry/region.hpp"
#include "scene/roads/town/town.hpp"

namespace everstreet {

/// That of the narrower of the lanes that it joins.
float movement_width_m(const RoadMap& map, const MapMovement& movement);

/// Adds the ground between two edges of a road that is not surveyed.
void add_band(Region& region, const Road& road, int left_edge, int right_edge);

/// Adds a road from kerb to kerb.
void add_paved_road(Region& region, const Town& town, const Road& road);

/// Adds nothing for a movement without a shape.
void add_paved_movement(Region& region, const Town& town, int movement);

/// Tells how far a place is from the nearest lane or movement that does not pass over it.
class RoadClearance {
 public:
  static constexpr double most_m = 8.0;

  explicit RoadClearance(const RoadMap& map);

  /// From a line to the nearest edge, up to `most_m`. Negative on a road.
  [[nodiscard]] double of(const Polyline& line) const;

 private:
  struct Stretch {
    dvec2 from_m;
    dvec2 to_m;
    double half_width_m;
  };

  void add(const Polyline& line, double width_m);
  void add_low_parts(const Polyline& line, const Heights& heights, double width_m, const Relief& relief);

  std::vector<Stretch> stretches_;
  LineIndex index_{24.0};
};

}  // namespace everstreet
