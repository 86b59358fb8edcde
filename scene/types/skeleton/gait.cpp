#include "scene/types/skeleton/gait.hpp"

#include "scene/types/skeleton/curve.hpp"

namespace everstreet {
namespace {

constexpr float toe_out_deg = 6.0f;

float knee_flexion_deg(float phase) {
  return curve_through(
      {{0, 4}, {0.14f, 19}, {0.39f, 7}, {0.5f, 14}, {0.61f, 42}, {0.72f, 63}, {0.85f, 37}, {0.97f, 3}, {1, 4}}, phase);
}

/// From the vertical, while the foot is in the air.
float swinging_thigh_deg(float phase) {
  return curve_through({{toe_off_phase, -11}, {0.72f, 13}, {0.87f, 26}, {1, 22}}, phase);
}

/// Toes up.
float sole_pitch_deg(float phase) {
  return curve_through({{0, 18},
                        {0.09f, 0},
                        {0.31f, 0},
                        {0.42f, -6},
                        {0.5f, -19},
                        {0.59f, -58},
                        {0.65f, -70},
                        {0.76f, -44},
                        {0.86f, -6},
                        {0.97f, 19},
                        {1, 18}},
                       phase);
}

float wave(float phase) { return math::cos(math::tau * phase); }

/// One leg of a walker at any phase of its own cycle.
struct WalkingLeg {
  const Skeleton& skeleton;
  const Gait& gait;
  BodySide side;

  [[nodiscard]] vec3 rest_m(Joint left) const { return skeleton.rest_m[on_side(side, left)]; }
  [[nodiscard]] float thigh_m() const { return glm::distance(rest_m(Joint::left_hip), rest_m(Joint::left_knee)); }
  [[nodiscard]] float shank_m() const { return glm::distance(rest_m(Joint::left_knee), rest_m(Joint::left_ankle)); }

  [[nodiscard]] float knee_deg(float phase) const { return 4.0f + gait.lift * (knee_flexion_deg(phase) - 4.0f); }

  [[nodiscard]] quat foot_turn(float phase) const {
    return joint_turn(sign_of(side) * toe_out_deg, sole_pitch_deg(phase) * gait.stride, 0.0f);
  }

  [[nodiscard]] quat pelvis_turn(float phase) const {
    return joint_turn(-sign_of(side) * 5.0f * gait.stride * wave(phase), 0.0f,
                      sign_of(side) * gait.hip_roll_deg * gait.lift * wave(phase - 0.14f));
  }

  /// With the pelvis swayed and turned, but at its height at rest.
  [[nodiscard]] vec3 level_hip_m(float phase) const {
    const vec3 pelvis_m = rest_m(Joint::pelvis);
    return pelvis_m + vec3(0.0f, sway_m(phase), 0.0f) + pelvis_turn(phase) * (rest_m(Joint::left_hip) - pelvis_m);
  }

  [[nodiscard]] float sway_m(float phase) const {
    return sign_of(side) * 0.018f * skeleton.scale * wave(phase - 0.28f);
  }

  /// The foot rolls over its heel and then over its ball, neither of which moves on the ground.
  [[nodiscard]] vec3 planted_ankle_m(float phase) const {
    const vec3 flat_m(stride_m(skeleton, gait) * (0.232f - phase),
                      0.5f * sign_of(side) * gait.foot_spacing_m * skeleton.scale, rest_m(Joint::left_ankle).z);
    const vec3 pivot_m = sole_pitch_deg(phase) > 0.0f ? skeleton.heel_m() : skeleton.ball_m();
    return flat_m + joint_turn(sign_of(side) * toe_out_deg, 0.0f, 0.0f) * pivot_m - foot_turn(phase) * pivot_m;
  }

  /// The rise of the pelvis that gives the planted leg's knee its natural bend.
  [[nodiscard]] float supported_rise_m(float phase) const {
    const float span2 = math::square(thigh_m()) + math::square(shank_m()) +
                        2.0f * thigh_m() * shank_m() * math::cos(math::radians(knee_deg(phase)));
    const vec3 leg_m = level_hip_m(phase) - planted_ankle_m(phase);
    return std::sqrt(span2 - math::square(leg_m.x) - math::square(leg_m.y)) - leg_m.z;
  }

  /// Each leg carries the pelvis for half a cycle, and lowers it to where the other's heel meets the ground.
  [[nodiscard]] float rise_m(float phase) const {
    const float step_phase = phase - 0.5f * std::floor(2.0f * phase);
    return glm::mix(supported_rise_m(step_phase), supported_rise_m(0.0f), glm::smoothstep(0.39f, 0.5f, step_phase));
  }

  /// Where the angles of hip and knee alone would put the ankle.
  [[nodiscard]] vec3 free_ankle_m(float phase) const {
    // A short step lifts the foot under the hip.
    const float thigh_deg =
        swinging_thigh_deg(phase) * gait.stride + 0.45f * knee_deg(phase) * math::max(0.0f, 1.0f - gait.stride);
    const vec2 leg_m = thigh_m() * direction_of(math::radians(thigh_deg)) +
                       shank_m() * direction_of(math::radians(thigh_deg - knee_deg(phase)));
    const vec3 hip_m = level_hip_m(phase);
    return {hip_m.x + leg_m.y, planted_ankle_m(0.0f).y, hip_m.z + rise_m(phase) - leg_m.x};
  }

  [[nodiscard]] vec3 ankle_m(float phase) const {
    if (phase <= toe_off_phase) return planted_ankle_m(phase);
    // The free swing is bent to leave and to meet the ground exactly where the planted foot does.
    vec3 swung_m = free_ankle_m(phase);
    swung_m += (planted_ankle_m(toe_off_phase) - free_ankle_m(toe_off_phase)) *
               (1.0f - glm::smoothstep(toe_off_phase, 0.74f, phase));
    swung_m += (planted_ankle_m(0.0f) - free_ankle_m(1.0f)) * glm::smoothstep(0.82f, 1.0f, phase);

    const float clearance_m = curve_through({{toe_off_phase, 0}, {0.68f, 0.012f}, {0.92f, 0.01f}, {1, 0}}, phase);
    const quat foot = foot_turn(phase);
    const vec3 ball_m = skeleton.ball_m();
    const vec3 toes_m(reference_body::tip_ahead_of_ankle_m * skeleton.scale - ball_m.x, 0.0f, 0.0f);
    for (const vec3 sole_m : {skeleton.heel_m(), ball_m, ball_m + toe_turn(phase) * toes_m}) {
      swung_m.z = math::max(swung_m.z, clearance_m - (foot * sole_m).z);
    }
    return swung_m;
  }

  /// The toes stay flat while the heel lifts, and straighten in the air.
  [[nodiscard]] quat toe_turn(float phase) const {
    const float bend_deg = math::max(0.0f, -sole_pitch_deg(math::min(phase, toe_off_phase))) * gait.stride;
    return joint_turn(0.0f, bend_deg * (1.0f - glm::smoothstep(toe_off_phase, 0.72f, phase)), 0.0f);
  }
};

/// Turns the shoulders against the pelvis, and keeps the head steady.
void pose_trunk(const Skeleton& skeleton, const Gait& gait, float twist_deg, float lean_deg, float gaze_deg,
                Posture& posture) {
  const bool reading = gait.arms[0] == ArmUse::read_phone || gait.arms[1] == ArmUse::read_phone;
  const float bow_deg = reading ? 24.0f : 3.0f;
  orient(skeleton, posture, Joint::spine, joint_turn(0.0f, -lean_deg - 0.4f * gait.stoop_deg, 0.0f));
  orient(skeleton, posture, Joint::chest, joint_turn(twist_deg, -lean_deg - gait.stoop_deg, 0.0f));
  orient(skeleton, posture, Joint::neck, joint_turn(0.4f * gaze_deg, -bow_deg - 2.0f - 1.6f * gait.stoop_deg, 0.0f));
  orient(skeleton, posture, Joint::head, joint_turn(reading ? 0.0f : gaze_deg, -bow_deg - 0.3f * gait.stoop_deg, 0.0f));
}

/// A runner's ankle, ahead of the pelvis and above the ground, and the pitch of the sole.
struct RunningFoot {
  vec2 ankle_m;
  float pitch_deg;
};

RunningFoot running_foot(const Skeleton& skeleton, float run_stride_m, float phase) {
  const float toe_off = running_toe_off_phase(skeleton, run_stride_m);
  const auto planted = [&](float share) {
    const float pitch_deg = curve_through({{0, 9}, {0.2f, 0}, {0.42f, 0}, {0.75f, -22}, {1, -52}}, share);
    const vec3 pivot_m = pitch_deg > 0.0f ? skeleton.heel_m() : skeleton.ball_m();
    const vec3 roll_m = pivot_m - joint_turn(0.0f, pitch_deg, 0.0f) * pivot_m;
    return RunningFoot{{run_stride_m * toe_off * (0.32f - share) + roll_m.x, roll_m.z - pivot_m.z}, pitch_deg};
  };
  if (phase <= toe_off) return planted(phase / toe_off);
  const float share = (phase - toe_off) / (1.0f - toe_off);
  const vec2 from_m = planted(1.0f).ankle_m;
  const vec2 to_m = planted(0.0f).ankle_m;
  const float size = skeleton.scale;
  const float kick_m = size * math::min(0.6f, 0.19f * run_stride_m / size);  // The heel rises with the pace.
  return {{curve_through({{0, from_m.x},
                          {0.13f, from_m.x - 0.11f * size},
                          {0.5f, -0.13f * size},
                          {0.86f, to_m.x + 0.09f * size},
                          {1, to_m.x}},
                         share),
           curve_through({{0, from_m.y},
                          {0.32f, kick_m + 0.04f * size},
                          {0.56f, 0.8f * kick_m},
                          {0.82f, to_m.y + 0.08f * size},
                          {1, to_m.y}},
                         share)},
          curve_through({{0, -52}, {0.27f, -100}, {0.55f, -58}, {0.84f, 6}, {1, 9}}, share)};
}

}  // namespace

void pose_arm(const Skeleton& skeleton, const Gait& gait, BodySide side, float swing, Posture& posture) {
  const float sign = sign_of(side);
  const Joint wrist = on_side(side, Joint::left_wrist);
  const vec3 mirror(1.0f, sign, 1.0f);
  const auto hold = [&](Joint carrier, vec3 reference_m, vec3 elbow_direction) {
    reach(skeleton, posture, wrist, carried_point(skeleton, posture, carrier, skeleton.scale * reference_m * mirror),
          elbow_direction * mirror);
  };
  const auto hang = [&](float shoulder_deg, float elbow_deg, float out_deg) {
    posture.turns[on_side(side, Joint::left_shoulder)] =
        joint_turn(0.0f, shoulder_deg + gait.stoop_deg, sign * out_deg);
    posture.turns[on_side(side, Joint::left_elbow)] =
        joint_turn(-sign * math::min(0.5f * elbow_deg, 18.0f), elbow_deg, 0.0f);
  };
  switch (gait.arms[static_cast<int>(side)]) {
    case ArmUse::swing:
      hang(gait.arm_swing_deg * swing - 4.0f,
           8.0f + gait.elbow_deg + 0.6f * gait.arm_swing_deg * swing * (1.0f + 0.4f * swing), 1.0f);
      break;
    case ArmUse::carry:
      hang(5.0f * swing, -3.0f, 1.5f);
      orient(skeleton, posture, wrist, joint_turn(0.0f, 4.0f * swing, 0.0f));
      break;
    case ArmUse::pocket:
      hold(Joint::pelvis, {0.075f, skeleton.rest_m[Joint::left_wrist].y / skeleton.scale - 0.085f, 0.985f},
           {-1.0f, 0.55f, 0.0f});
      orient(skeleton, posture, wrist, joint_turn(-sign * 30.0f, -10.0f, -sign * 35.0f));
      break;
    case ArmUse::hold_strap:
      hold(Joint::chest, {0.17f, 0.15f, 1.25f}, {-0.1f, 0.3f, -1.0f});
      orient(skeleton, posture, wrist, joint_turn(-sign * 35.0f, 165.0f, 0.0f));
      break;
    case ArmUse::read_phone:
      hold(Joint::chest, {0.245f, 0.1f, 1.19f}, {-0.5f, 0.3f, -1.0f});
      orient(skeleton, posture, wrist, joint_turn(-sign * 20.0f, 120.0f, 0.0f) * joint_turn(sign * 70.0f, 0.0f, 0.0f));
      break;
    case ArmUse::call:
      hold(Joint::head, {0.075f, 0.105f, 1.5f}, {0.6f, 0.35f, -1.0f});
      orient(skeleton, posture, wrist, joint_turn(0.0f, 200.0f, 0.0f));
      break;
  }
}

void place_foot(const Skeleton& skeleton, BodySide side, vec3 ankle_m, quat turn, Posture& posture) {
  const Joint ankle = on_side(side, Joint::left_ankle);
  const vec3 left = turn * vec3(0, 1, 0);
  // Halfway between straight ahead and where the foot points.
  reach(skeleton, posture, ankle, ankle_m, {1.0f + left.y, -left.x, 0.0f});
  orient(skeleton, posture, ankle, turn);
}

float stride_m(const Skeleton& skeleton, const Gait& gait) { return 1.4f * skeleton.scale * gait.stride; }

Posture walking_posture(const Skeleton& skeleton, const Gait& gait, float phase) {
  const float left_phase = glm::fract(phase);
  const WalkingLeg left{skeleton, gait, BodySide::left};
  Posture posture;
  posture.shift_m = {0.0f, left.sway_m(left_phase), left.rise_m(left_phase)};
  posture.turns[Joint::pelvis] = left.pelvis_turn(left_phase);
  pose_trunk(skeleton, gait, 0.25f * gait.arm_swing_deg * wave(left_phase), 2.5f, gait.gaze_deg, posture);
  for (const BodySide side : body_sides) {
    const WalkingLeg leg{skeleton, gait, side};
    const float leg_phase = side == BodySide::left ? left_phase : glm::fract(left_phase + 0.5f);
    place_foot(skeleton, side, leg.ankle_m(leg_phase), leg.foot_turn(leg_phase), posture);
    posture.turns[on_side(side, Joint::left_toe)] = leg.toe_turn(leg_phase);
    pose_arm(skeleton, gait, side, -wave(leg_phase - 0.02f), posture);
  }
  return posture;
}

float running_toe_off_phase(const Skeleton& skeleton, float run_stride_m) {
  return math::min(0.46f, 0.78f * skeleton.scale / math::max(run_stride_m, 0.1f));
}

Posture running_posture(const Skeleton& skeleton, const Gait& gait, float run_stride_m, float phase) {
  const float toe_off = running_toe_off_phase(skeleton, run_stride_m);
  Posture posture;
  // Lowest in the middle of each stance, and highest in flight.
  posture.shift_m =
      skeleton.scale * vec3(0.0f, 0.008f * wave(phase - 0.2f), -0.042f - 0.032f * wave(2.0f * phase - 0.9f * toe_off));
  posture.turns[Joint::pelvis] = joint_turn(-4.0f * wave(phase + 0.1f), -5.0f, gait.hip_roll_deg * wave(phase - 0.14f));
  pose_trunk(skeleton, gait, 11.0f * wave(phase + 0.1f), 9.0f, 0.3f * gait.gaze_deg, posture);
  for (const BodySide side : body_sides) {
    const float sign = sign_of(side);
    const float leg_phase = glm::fract(side == BodySide::left ? phase : phase + 0.5f);
    const RunningFoot foot = running_foot(skeleton, run_stride_m, leg_phase);
    place_foot(skeleton, side, {foot.ankle_m.x, sign * 0.055f * skeleton.scale, foot.ankle_m.y},
               joint_turn(0.0f, foot.pitch_deg, 0.0f), posture);
    const float toes_deg =
        math::clamp(-foot.pitch_deg, 0.0f, 52.0f) * (1.0f - glm::smoothstep(toe_off, toe_off + 0.15f, leg_phase));
    posture.turns[on_side(side, Joint::left_toe)] = joint_turn(0.0f, toes_deg, 0.0f);
    const float swing = -wave(leg_phase + 0.1f);
    posture.turns[on_side(side, Joint::left_shoulder)] = joint_turn(0.0f, 30.0f * swing - 12.0f, sign * 6.0f);
    posture.turns[on_side(side, Joint::left_elbow)] = joint_turn(-sign * 20.0f, 78.0f + 14.0f * swing, 0.0f);
  }
  return posture;
}

Posture standing_posture(const Skeleton& skeleton, const Gait& gait, float shift, float breath) {
  const float weight = gait.stance + shift;
  const float sink_m = 0.004f + 0.004f * std::fabs(gait.stance) + 0.008f * shift * shift;
  Posture posture;
  posture.shift_m = skeleton.scale * vec3(0.015f, 0.035f * weight, -sink_m);
  posture.turns[Joint::pelvis] = joint_turn(4.0f * weight, 0.0f, 3.5f * weight);
  pose_trunk(skeleton, gait, 3.0f * shift, -1.0f - 0.7f * breath, gait.gaze_deg - 15.0f * gait.stance + 6.0f * shift,
             posture);
  for (const BodySide side : body_sides) {
    const float ease = math::max(0.0f, -sign_of(side) * gait.stance);  // The unloaded foot rests ahead and aside.
    const vec3 reference_m(0.07f * ease - 0.01f, sign_of(side) * (0.095f + 0.02f * ease), 0.0f);
    place_foot(skeleton, side, skeleton.scale * reference_m + vec3(0.0f, 0.0f, skeleton.rest_m[Joint::left_ankle].z),
               joint_turn(sign_of(side) * (8.0f + 12.0f * ease), 0.0f, 0.0f), posture);
    pose_arm(skeleton, gait, side, 0.06f * breath, posture);
  }
  return posture;
}

}  // namespace everstreet
