// Where palms are, how they get to a point, and where they hold a prop.
#pragma once

#include "sim/motion/motion_unit.hpp"

namespace everstreet::motion {

inline Hands hands_named(std::string_view name) {
  return name == "left" ? Hands::left : name == "right" ? Hands::right : name == "both" ? Hands::both : Hands::none;
}

inline bool uses(Hands hands, BodySide side) {
  return hands == Hands::both || hands == (side == BodySide::left ? Hands::left : Hands::right);
}

inline vec3 palm_m(const Skeleton& skeleton, const Posture& posture, BodySide side) {
  const JointFrame wrist = joint_frame(skeleton, posture, on_side(side, Joint::left_wrist));
  return wrist.position_m + wrist.turn * skeleton.palm_m(side);
}

/// The way that an elbow points at present.
inline vec3 elbow_direction(const Skeleton& skeleton, const Posture& posture, BodySide side) {
  return joint_frame(skeleton, posture, on_side(side, Joint::left_shoulder)).turn * vec3(-1, 0, 0);
}

/// Keeps the wrist's own bend. The hand turns with the forearm, so the wrist's place is found by iteration.
inline void reach_with_palm(const Skeleton& skeleton, Posture& posture, BodySide side, vec3 target_m, vec3 elbow) {
  const Joint wrist = on_side(side, Joint::left_wrist);
  for (int round = 0; round < 8; ++round) {
    const vec3 hand_m = joint_frame(skeleton, posture, wrist).turn * skeleton.palm_m(side);
    reach(skeleton, posture, wrist, target_m - hand_m, elbow);
    if (glm::distance(palm_m(skeleton, posture, side), target_m) < 3e-4f) return;
  }
}

/// Changes an arm as little as it can: the elbow opens or closes to give the distance, and the shoulder then swings.
inline void nudge_palm(const Skeleton& skeleton, Posture& posture, BodySide side, vec3 target_m) {
  const Joint shoulder = on_side(side, Joint::left_shoulder);
  const Joint elbow = on_side(side, Joint::left_elbow);
  const JointFrame upper = joint_frame(skeleton, posture, shoulder);
  const JointFrame lower = joint_frame(skeleton, posture, elbow);
  const vec3 upper_m = lower.position_m - upper.position_m;
  const vec3 lower_m = palm_m(skeleton, posture, side) - lower.position_m;
  const vec3 wanted_m = target_m - upper.position_m;
  // A straight arm bends the way that its hinge does.
  const vec3 bend = lower_m + upper.turn * vec3(0.002f, 0.0f, 0.0f);
  const vec3 along = glm::normalize(upper_m);
  const vec3 aside = glm::normalize(bend - along * glm::dot(bend, along));
  const float product = glm::length(upper_m) * glm::length(lower_m);
  const float cosine = math::clamp(
      (glm::dot(wanted_m, wanted_m) - glm::dot(upper_m, upper_m) - glm::dot(lower_m, lower_m)) / (2.0f * product),
      -0.9f, 0.99f);
  const vec3 bent_m = glm::length(lower_m) * (cosine * along + std::sqrt(1.0f - cosine * cosine) * aside);
  orient(skeleton, posture, elbow, shortest_turn(lower_m, bent_m) * lower.turn);
  orient(skeleton, posture, shoulder, shortest_turn(upper_m + bent_m, wanted_m) * upper.turn);
}

/// From a prop's position to a palm that holds it, in the holder's axes: one hand at its top, or two at its sides.
inline vec3 grip_m(const Prop& prop, Hands hands, BodySide side) {
  if (hands != Hands::both) return {0.0f, 0.0f, prop.size_m.z};
  return {0.0f, sign_of(side) * (0.5f * prop.size_m.y + 0.005f), 0.7f * prop.size_m.z};
}

/// With an empty name, the first that is held, other than in a palm.
inline const Prop* find_prop(const std::vector<Prop>& props, std::string_view name) {
  for (const Prop& prop : props) {
    if (name.empty() ? prop.held_by != Hands::none && !prop.lies_in_palm : prop.name == name) return &prop;
  }
  return nullptr;
}

}  // namespace everstreet::motion
