// Captured motion, carried over to our skeleton.
#pragma once

#include "scene/art/clips/bvh.hpp"
#include "scene/types/skeleton/skeleton.hpp"

namespace everstreet::motion {

/// Lengths are for a skeleton of scale 1. The body starts at the origin, facing along +x.
struct Recording {
  struct Sample {
    vec2 position_m{};
    float yaw_rad = 0.0f;  ///< It does not wrap round.
    Posture posture;       ///< Relative to both.
    /// For the left and the right foot, how far it is through its swing; negative while it is planted.
    std::array<float, 2> swing{};
  };

  double frame_s = 0.0;
  std::vector<Sample> samples;

  [[nodiscard]] double duration_s() const { return frame_s * static_cast<double>(samples.size() - 1); }
  /// Keeps to the ends.
  [[nodiscard]] Sample at(double time_s) const;
};

/// Finds joints by the names that common tools give them, and units and axes from the body and its motion. Throws
/// InputError if the file lacks a joint of the arms or legs.
Recording retarget(const Bvh& bvh);

}  // namespace everstreet::motion
