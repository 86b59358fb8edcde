// Mixing and subtracting postures.
#pragma once

#include "scene/types/skeleton/skeleton.hpp"

namespace everstreet {

/// A share from 0 to 1 for each joint. The pelvis's also governs its shift.
using JointMask = PerJoint<float>;

inline JointMask whole_body() {
  JointMask mask;
  mask.values.fill(1.0f);
  return mask;
}

/// The short way round. Normalised linear mixing needs no trigonometry, and its uneven rate does not show.
inline quat mixed_turn(quat from, quat to, float share) {
  return glm::normalize(from * (1.0f - share) + to * (glm::dot(from, to) < 0.0f ? -share : share));
}

inline quat turn_about_up(float yaw_rad) { return joint_turn(yaw_rad / math::radians(1.0f), 0.0f, 0.0f); }

/// The least turn that takes one direction to another.
inline quat shortest_turn(vec3 from, vec3 to) {
  const float product = glm::length(from) * glm::length(to);
  if (product < 1e-12f) return {1, 0, 0, 0};
  const quat doubled(1.0f + glm::dot(from, to) / product, glm::cross(from, to) / product);
  return glm::length(doubled) > 1e-4f ? glm::normalize(doubled) : quat(0, 1, 0, 0);
}

inline Posture blended(Posture from, const Posture& to, float share, const JointMask& mask = whole_body()) {
  from.shift_m = glm::mix(from.shift_m, to.shift_m, share * mask[Joint::pelvis]);
  for (int joint = 0; joint < joint_count; ++joint) {
    const float own = share * mask.values[joint];
    quat& turn = from.turns.values[joint];
    if (own > 0.0f) turn = own >= 1.0f ? to.turns.values[joint] : mixed_turn(turn, to.turns.values[joint], own);
  }
  return from;
}

/// What `changed_by` must be given to make `from` into `to`.
inline Posture difference(const Posture& from, Posture to) {
  to.shift_m -= from.shift_m;
  for (int joint = 0; joint < joint_count; ++joint) {
    to.turns.values[joint] = glm::conjugate(from.turns.values[joint]) * to.turns.values[joint];
  }
  return to;
}

inline Posture changed_by(Posture posture, const Posture& change) {
  posture.shift_m += change.shift_m;
  for (int joint = 0; joint < joint_count; ++joint) posture.turns.values[joint] *= change.turns.values[joint];
  return posture;
}

}  // namespace everstreet
