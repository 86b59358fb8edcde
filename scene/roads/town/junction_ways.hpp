// The lines that kerbs and lanes take through a junction, and the ground of a roundabout. Traffic keeps right.
#pragma once

#include "scene/roads/town/cross_section.hpp"
#include "scene/roads/town/town.hpp"

namespace everstreet {

/// From -pi to pi, and positive to the left.
double turn_rad(dvec2 direction_in, dvec2 direction_out);

/// 1 left, 0 straight on and -1 right.
int turn_between(dvec2 direction_in, dvec2 direction_out);

/// Straight, round an arc, and straight again. The arc is tighter than asked if the two places are too near for it.
Polyline round_corner(const LinePlace& from, const LinePlace& to, double radius_m);

/// The kerb radius that keeps turning wheels on the road, where the middle of a lane is `gap_m` from the kerb.
double turning_kerb_radius_m(double gap_m, bool takes_long);

/// Every way through it is one movement, so nobody waits on the ring and it cannot lock.
struct Roundabout {
  dvec2 center_m{};
  double island_m = 0.0;  ///< These two are radii.
  double outer_m = 0.0;
  double lane_m = 0.0;
  int lanes = 1;
  double kerb_radius_m = corner_radius_m;  ///< Where the arms flare into the ring.

  /// The least with a ring for such streets, whose kerbs are `kerb_m` from their centre lines.
  static Roundabout fitting(const CrossSection& across, double kerb_m, double least_island_m, double kerb_radius_m);

  /// How far from the middle an arm's kerb begins to flare.
  [[nodiscard]] double flare_m(double kerb_m) const;
  /// Counted from the outside.
  [[nodiscard]] double lane_radius_m(int lane) const { return island_m + (lanes - lane - 0.45) * lane_m; }

  /// Swings right, goes round at `ring_m` from the middle, and swings right again.
  [[nodiscard]] Polyline way(const LinePlace& from, const LinePlace& to, double ring_m, double swing_radius_m) const;
  /// Whether one who drives between two arms passes a third, and so goes before those who enter there. Each is given
  /// by its direction from the middle.
  static bool passes(dvec2 from, dvec2 to, dvec2 third);

  /// Adds the island and the ring's surface, but no lanes.
  void add_to(Town& town, Place place) const;
};

}  // namespace everstreet
