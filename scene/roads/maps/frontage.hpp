// Keeps what a map's roads are given, their parking strips and walkways, out of its real buildings.
#pragma once

#include "scene/roads/geometry/line_index.hpp"
#include "scene/roads/geometry/region.hpp"

namespace everstreet {

class Frontage {
 public:
  /// They must outlive it.
  explicit Frontage(const std::vector<Region>& footprints);

  /// Whether a line comes within `reach_m` of a building, or begins in one.
  [[nodiscard]] bool is_near(const Polyline& line, double reach_m) const;

  /// Narrows each walkway that would touch a building, and moves it towards the road as far as that helps.
  void fit_walkways(RoadMap& map) const;

 private:
  const std::vector<Region>* footprints_;
  LineIndex index_{24.0};
};

}  // namespace everstreet
