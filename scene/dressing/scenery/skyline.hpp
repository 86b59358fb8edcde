// What the walls round an eye hide from it.
#pragma once

#include <array>
#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

/// Corners on the ground, in order round a box.
using BoxCorners = std::array<dvec2, 4>;

/// The steepest line of sight that a wall stops, for each of many bearings. Ask about things from near to far.
class Skyline {
 public:
  /// Starts again, with no walls.
  void look_from(dvec3 eye_m);

  /// It hides only what is asked about from beyond it.
  void add_block(const BoxCorners& corners_m, double height_m);

  /// Whether all of a box is hidden that is `distance_m` from the eye at its nearest, and not round it.
  bool hides(const BoxCorners& corners_m, double height_m, double distance_m);

 private:
  struct Extent {
    int first_bearing;  ///< The bearings between these, which may wrap round, pass through the box.
    int last_bearing;
    double farthest_m;
    float slope;
  };

  [[nodiscard]] Extent extent_of(const BoxCorners& corners_m) const;

  dvec3 eye_m_{};
  std::vector<float> slopes_;
  std::vector<Extent> waiting_;
};

}  // namespace everstreet
