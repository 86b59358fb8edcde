// One street of a junction tile, from the stop line to beyond the mouth. Traffic keeps right.
#pragma once

#include "scene/roads/street/tile_roads.hpp"

namespace everstreet {

/// Near the junction its two directions may part, to make room for an island and a turn lane. Distances are from the
/// junction's middle.
struct JunctionArm {
  CrossSection across;
  LinePlace axis;  ///< From the middle outwards.
  bool runs_in = false;
  float island_m = 0.0f;  ///< The widths of what lies between the two directions at the stop line.
  float turn_lane_m = 0.0f;
  float flare_m = 0.0f;  ///< How far each kerb steps back there, besides.
  double open_m = 0.0;   ///< For how long all that lasts, and over how long it closes.
  double taper_m = 0.0;
  double stop_m = 0.0;
  double mouth_m = 0.0;

  /// Its carriageways at the stop line, or -1.
  int in = -1;
  int out = -1;

  [[nodiscard]] double plain_from_m() const { return stop_m + open_m + taper_m; }
  /// From the centre line, at the stop line.
  [[nodiscard]] double kerb_m() const;
  /// From the middle of the nearest lane for cars to the kerb, there.
  [[nodiscard]] double kerb_gap_m() const;
  /// From the stop line to the mouth, on the left of the axis for 1 and on its right for -1.
  [[nodiscard]] Polyline kerb_line(int side) const;

  /// With the opening from one place along a road to another, and tapers outside them. A turn lane counts as island.
  [[nodiscard]] std::shared_ptr<const Profile> profile_open_between(double from_m, double to_m) const;

  /// Adds its roads, and notes the movements along them as the route's.
  void lay(TileRoads& tile);
};

}  // namespace everstreet
