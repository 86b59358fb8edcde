// The roads and turns about a parcel, each as a band at the height that the map's file gives it.
#pragma once

#include "scene/dressing/survey/survey.hpp"

namespace everstreet {

struct Deck {
  int road = -1;  ///< One of these two is set.
  int movement = -1;
  Polyline middle_m;
  double half_m = 0.0;
  const Heights* heights = nullptr;
  bool is_raised = false;  ///< Whether it leaves the ground anywhere.

  /// Where it is nearest to a point.
  [[nodiscard]] float height_beside_m(dvec2 point_m) const;
};

/// Empty unless one of them is raised.
std::vector<Deck> decks_about(const Town& town, const NearbyParts& parts);

/// The ground under and just beside what is raised, where nothing may stand.
std::vector<Plot> ground_under_decks(const Town& town, const NearbyParts& parts);

}  // namespace everstreet
