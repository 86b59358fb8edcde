// Walking, running and standing, as postures of the skeleton.
#pragma once

#include "scene/types/skeleton/skeleton.hpp"

namespace everstreet {

/// What an arm does while its owner walks or stands.
enum class ArmUse : std::uint8_t { swing, carry, pocket, hold_strap, read_phone, call };

inline constexpr float longest_stride = 1.12f;

/// A leg's phase runs from one strike of its heel to the next. A walker's foot leaves the ground at this one.
inline constexpr float toe_off_phase = 0.59f;

/// How one person moves.
struct Gait {
  float stride = 1.0f;  ///< Relative to the ordinary stride for the legs' length, from 0 to longest_stride.
  float arm_swing_deg = 16.0f;
  float stoop_deg = 0.0f;
  float gaze_deg = 0.0f;  ///< To the left.
  float hip_roll_deg = 3.0f;
  float foot_spacing_m = 0.13f;
  float stance = 0.0f;           ///< Standing weight, from -1 on the right leg to 1 on the left.
  std::array<ArmUse, 2> arms{};  ///< Left, then right.
  float lift = 1.0f;             ///< How far the knees bend, relative to an ordinary walk.
  float elbow_deg = 0.0f;        ///< More bend in swinging arms.
};

/// The ground covered by two steps.
float stride_m(const Skeleton& skeleton, const Gait& gait);

/// Walking on the spot over ground that passes by one stride a cycle. The left heel strikes at phase 0.
Posture walking_posture(const Skeleton& skeleton, const Gait& gait, float phase);

/// The phase at which a runner's foot leaves the ground.
float running_toe_off_phase(const Skeleton& skeleton, float run_stride_m);

/// Like the walk, over ground that passes by `run_stride_m` a cycle.
Posture running_posture(const Skeleton& skeleton, const Gait& gait, float run_stride_m, float phase);

/// `shift` is added to the gait's stance without moving the feet. `breath` runs from -1 to 1.
Posture standing_posture(const Skeleton& skeleton, const Gait& gait, float shift = 0.0f, float breath = 0.0f);

/// Poses one arm as the gait uses it. `swing` runs from -1, fully back, to 1.
void pose_arm(const Skeleton& skeleton, const Gait& gait, BodySide side, float swing, Posture& posture);

/// Bends a leg so that its ankle has this place and turn, with the knee over the foot.
void place_foot(const Skeleton& skeleton, BodySide side, vec3 ankle_m, quat turn, Posture& posture);

}  // namespace everstreet
