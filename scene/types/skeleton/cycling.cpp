#include "scene/types/skeleton/cycling.hpp"

namespace everstreet {
namespace {

void lean_forward(const Skeleton& skeleton, float lean_deg, Posture& posture) {
  orient(skeleton, posture, Joint::spine, joint_turn(0.0f, -lean_deg, 0.0f));
  orient(skeleton, posture, Joint::chest, joint_turn(0.0f, -1.25f * lean_deg, 0.0f));
  orient(skeleton, posture, Joint::neck, joint_turn(0.0f, -0.7f * lean_deg, 0.0f));
  orient(skeleton, posture, Joint::head, joint_turn(0.0f, -6.0f, 0.0f));
}

void hold_grips(const Skeleton& skeleton, vec3 left_grip_m, Posture& posture) {
  for (const BodySide side : body_sides) {
    const float sign = sign_of(side);
    const Joint wrist = on_side(side, Joint::left_wrist);
    const quat palm_down = joint_turn(0.0f, 52.0f, 0.0f) * joint_turn(-sign * 80.0f, 0.0f, 0.0f);
    const vec3 palm_m = skeleton.scale * vec3(0.015f, -sign * 0.028f, -0.09f);
    posture.turns[on_side(side, Joint::left_clavicle)] = joint_turn(-sign * 8.0f, 0.0f, 0.0f);
    reach(skeleton, posture, wrist, left_grip_m * vec3(1.0f, sign, 1.0f) - palm_down * palm_m,
          {-0.7f, 0.12f * sign, -0.7f});
    orient(skeleton, posture, wrist, palm_down);
  }
}

/// With the ball of the foot over the spindle, and the heel highest as the pedal rises.
void tread(const Skeleton& skeleton, BodySide side, float phase, Posture& posture) {
  constexpr vec3 tread_above_spindle_m(0.0f, 0.0f, 0.012f);
  const Joint ankle = on_side(side, Joint::left_ankle);
  const quat foot = joint_turn(0.0f, -20.0f + 12.0f * sign_of(side) * math::cos(math::tau * (phase + 0.06f)), 0.0f);
  const vec3 ball_m = skeleton.rest_m[on_side(side, Joint::left_toe)] - skeleton.rest_m[ankle];
  reach(skeleton, posture, ankle, cycling::pedal_m(side, phase) + tread_above_spindle_m - foot * ball_m,
        {1.0f, 0.06f * sign_of(side), 0.2f});
  orient(skeleton, posture, ankle, foot);
}

}  // namespace

vec3 cycling::pedal_m(BodySide side, float phase) {
  constexpr float crank_m = 0.17f;
  constexpr float stance_m = 0.125f;
  const vec2 arm_m = crank_m * direction_of(math::tau * phase);
  return bottom_bracket_m + sign_of(side) * vec3(arm_m.x, stance_m, -arm_m.y);
}

Posture pedalling_posture(const Skeleton& skeleton, float lean_deg, float phase) {
  const vec3 pelvis_above_saddle_m = skeleton.scale * vec3(0.035f, 0.0f, 0.125f);
  Posture posture;
  posture.shift_m = cycling::saddle_m + pelvis_above_saddle_m - skeleton.rest_m[Joint::pelvis];
  posture.turns[Joint::pelvis] = joint_turn(0.0f, -0.65f * lean_deg, -2.0f * math::sin(math::tau * phase));
  lean_forward(skeleton, lean_deg, posture);
  hold_grips(skeleton, cycling::left_grip_m, posture);
  for (const BodySide side : body_sides) tread(skeleton, side, phase, posture);
  return posture;
}

Posture halted_posture(const Skeleton& skeleton, float phase) {
  constexpr float lean_deg = 11.0f;
  Posture posture;
  posture.shift_m = {-0.06f, 0.02f, -0.014f};
  posture.turns[Joint::pelvis] = joint_turn(0.0f, -0.5f * lean_deg, 0.0f);
  lean_forward(skeleton, lean_deg, posture);
  hold_grips(skeleton, cycling::left_grip_m, posture);
  tread(skeleton, BodySide::right, phase, posture);
  reach(skeleton, posture, Joint::left_ankle, {-0.03f, 0.225f, skeleton.rest_m[Joint::left_ankle].z},
        {1.0f, 0.1f, 0.0f});
  orient(skeleton, posture, Joint::left_ankle, joint_turn(8.0f, 0.0f, 0.0f));
  return posture;
}

Posture seated_posture(const Skeleton& skeleton, const Saddle& saddle, bool is_halted) {
  const vec3 pelvis_above_seat_m = skeleton.scale * vec3(0.02f, 0.0f, 0.1f);
  const float lean_deg = saddle.lean_deg + 40.0f * (1.0f - skeleton.scale);  // Shorter arms reach from lower down.
  Posture posture;
  posture.shift_m = saddle.seat_m + pelvis_above_seat_m - skeleton.rest_m[Joint::pelvis];
  if (is_halted) posture.shift_m += vec3(0.02f, 0.05f, -0.02f);
  posture.turns[Joint::pelvis] = joint_turn(0.0f, -0.4f * lean_deg, 0.0f);
  lean_forward(skeleton, lean_deg, posture);
  hold_grips(skeleton, saddle.left_grip_m, posture);
  for (const BodySide side : body_sides) {
    const float sign = sign_of(side);
    const Joint ankle = on_side(side, Joint::left_ankle);
    const bool is_down = is_halted && side == BodySide::left;
    const vec3 sole_m = is_down ? vec3(-0.05f, 0.33f, 0.0f) : saddle.left_foot_m * vec3(1.0f, sign, 1.0f);
    reach(skeleton, posture, ankle, sole_m - vec3(skeleton.ball_m().x, 0.0f, skeleton.heel_m().z),
          {1.0f, saddle.knee_splay * sign, 0.3f});
    orient(skeleton, posture, ankle, joint_turn(6.0f * sign, 0.0f, 0.0f));
  }
  return posture;
}

}  // namespace everstreet
