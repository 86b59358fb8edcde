// Walking and standing, as postures of the skeleton.
#pragma once

#include "scene/skeleton/skeleton.hpp"

namespace everstreet {

/// What an arm does while its owner walks or stands.
enum class ArmUse : std::uint8_t { swing, carry, pocket, hold_strap, read_phone, call };

/// How one person moves.
struct Gait {
  float stride = 1.0f;  ///< Relative to the ordinary stride for the legs' length, up to 1.05.
  float arm_swing_deg = 16.0f;
  float stoop_deg = 0.0f;
  float gaze_deg = 0.0f;  ///< To the left.
  float hip_roll_deg = 3.0f;
  float foot_spacing_m = 0.13f;
  float stance = 0.0f;           ///< Standing weight, from -1 on the right leg to 1 on the left.
  std::array<ArmUse, 2> arms{};  ///< Left, then right.
};

/// The ground covered by two steps.
float stride_m(const Skeleton& skeleton, const Gait& gait);

/// Walking on the spot over ground that passes by one stride a cycle. The left heel strikes at phase 0.
Posture walking_posture(const Skeleton& skeleton, const Gait& gait, float phase);

Posture standing_posture(const Skeleton& skeleton, const Gait& gait);

}  // namespace everstreet
