#include "scene/types/skeleton/still.hpp"

namespace everstreet {
namespace {

void turn_head(const Skeleton& skeleton, float yaw_deg, Posture& posture) {
  orient(skeleton, posture, Joint::neck, joint_turn(0.4f * yaw_deg, -6.0f, 0.0f));
  orient(skeleton, posture, Joint::head, joint_turn(yaw_deg, -2.0f, 0.0f));
}

/// The forearm raised, with the palm up.
void gesture(const Skeleton& skeleton, Posture& posture) {
  const vec3 hand_m = carried_point(skeleton, posture, Joint::chest, skeleton.scale * vec3(0.24f, -0.2f, 1.17f));
  reach(skeleton, posture, Joint::right_wrist, hand_m, {-0.4f, -0.3f, -1.0f});
  orient(skeleton, posture, Joint::right_wrist, joint_turn(-10.0f, 105.0f, 0.0f) * joint_turn(-40.0f, 0.0f, 0.0f));
}

Posture sitting_pose(const Skeleton& skeleton, const Gait& gait, StillPose pose) {
  const float feet_m = pose == StillPose::sit_back ? 0.47f : (pose == StillPose::sit_at_table ? 0.26f : 0.36f);
  const float lean_deg = pose == StillPose::sit_back ? -8.0f : (pose == StillPose::sit_at_table ? 9.0f : 1.0f);
  const vec3 ankle_m(feet_m * skeleton.scale, 0.8f * gait.foot_spacing_m, skeleton.rest_m[Joint::left_ankle].z);
  Posture posture = seated_posture(skeleton, seat_height_m, ankle_m, lean_deg + 0.5f * gait.stoop_deg);
  turn_head(skeleton, pose == StillPose::sit_talking ? 0.0f : 1.5f * gait.gaze_deg, posture);
  for (const BodySide side : body_sides) {
    const ArmUse use = gait.arms[static_cast<int>(side)];
    if (use >= ArmUse::hold_strap) {
      pose_arm(skeleton, gait, side, 0.0f, posture);
      continue;
    }
    const float sign = sign_of(side);
    const vec3 thigh_m = joint_frame(skeleton, posture, on_side(side, Joint::left_hip)).position_m;
    const Joint wrist = on_side(side, Joint::left_wrist);
    reach(skeleton, posture, wrist, thigh_m + skeleton.scale * vec3(0.17f, 0.03f * sign, 0.125f),
          {-1.0f, 0.5f * sign, -0.3f});
    orient(skeleton, posture, wrist, joint_turn(-sign * 15.0f, 82.0f, 0.0f) * joint_turn(-sign * 80.0f, 0.0f, 0.0f));
  }
  return posture;
}

Posture standing_pose(const Skeleton& skeleton, Gait gait, StillPose pose) {
  if (pose == StillPose::listen || pose == StillPose::look_aside) gait.stance = -gait.stance;
  Posture posture = standing_posture(skeleton, gait);
  if (pose != StillPose::wait && gait.arms[1] < ArmUse::read_phone) {
    turn_head(skeleton, pose == StillPose::look_aside ? (gait.gaze_deg > 0.0f ? 50.0f : -50.0f) : 0.0f, posture);
  }
  return posture;
}

}  // namespace

Posture seated_posture(const Skeleton& skeleton, float seat_m, vec3 left_ankle_m, float lean_deg) {
  constexpr vec3 pelvis_over_seat_m(-0.03f, 0.0f, 0.125f);
  Posture posture;
  posture.shift_m = vec3(0.0f, 0.0f, seat_m) + skeleton.scale * pelvis_over_seat_m - skeleton.rest_m[Joint::pelvis];
  posture.turns[Joint::pelvis] = joint_turn(0.0f, 14.0f, 0.0f);
  orient(skeleton, posture, Joint::spine, joint_turn(0.0f, -lean_deg, 0.0f));
  orient(skeleton, posture, Joint::chest, joint_turn(0.0f, -lean_deg - 5.0f, 0.0f));
  const float shank_m = skeleton.rest_m[Joint::left_knee].z - skeleton.rest_m[Joint::left_ankle].z;
  left_ankle_m.z = math::max(left_ankle_m.z, seat_m + 0.02f - shank_m);
  for (const BodySide side : body_sides) {
    const Joint ankle = on_side(side, Joint::left_ankle);
    reach(skeleton, posture, ankle, left_ankle_m * vec3(1.0f, sign_of(side), 1.0f),
          {1.0f, 0.05f * sign_of(side), 1.0f});
    orient(skeleton, posture, ankle, joint_turn(6.0f * sign_of(side), 0.0f, 0.0f));
  }
  return posture;
}

Clip bake_still_poses(const Skeleton& skeleton, const Gait& gait) {
  return bake_clip(skeleton, still_pose_count, 0.0f, [&](float phase) {
    const auto pose = static_cast<StillPose>(std::lround(phase * still_pose_count));
    Posture posture = pose < StillPose::wait ? sitting_pose(skeleton, gait, pose) : standing_pose(skeleton, gait, pose);
    const bool talks = pose == StillPose::talk || pose == StillPose::sit_talking;
    if (talks && gait.arms[1] < ArmUse::read_phone) gesture(skeleton, posture);
    return posture;
  });
}

}  // namespace everstreet
