// A spinning lidar.
#pragma once

#include <string>

#include "scene/types/lens.hpp"

namespace everstreet {

/// Its beams are evenly spaced. A sweep starts behind it and turns clockwise, seen from above.
struct Scanner {
  int beams = 64;
  int steps = 2048;  ///< In a turn.
  double lowest_deg = -24.8;
  double highest_deg = 2.0;
  double range_m = 120.0;
  double noise_m = 0.02;
  double spin_hz = 10.0;  ///< 0 takes the whole sweep at one instant.

  /// Its rays as a panorama's, with a row for each beam from the highest down.
  [[nodiscard]] Lens lens() const {
    const double fx = 0.5 * steps / math::pi_double;
    const double fy = beams > 1 ? (beams - 1) / math::radians(highest_deg - lowest_deg) : fx;
    return shaped({steps, beams, fx, fy, 0.5 * (steps - 1), fy * math::radians(highest_deg)},
                  LensKind::equirectangular);
  }
};

struct Lidar {
  std::string name = "top";
  Scanner scanner;
  dvec3 position_m{0.0, 0.0, 1.73};  ///< These two are as a camera's.
  dvec3 rotation_deg{0.0};
};

}  // namespace everstreet
