// What an actor makes of the traffic around it.
#pragma once

#include "sim/motion/motion_unit.hpp"

namespace everstreet::motion {

/// Whether a vehicle is in the next steps of a walker, or will be within a moment.
inline bool is_way_blocked(const Stance& stance, std::span<const Mover> movers) {
  constexpr float elbow_room_m = 0.3f;
  constexpr float moment_s = 0.6f;
  const float stopping_m = 0.45f + 0.25f * math::square(stance.speed_mps);
  for (const Mover& mover : movers) {
    if (!mover.is_vehicle) continue;
    for (const float ahead_m : {0.45f, stopping_m}) {
      const vec2 apart_m(dvec2(stance.to_world({ahead_m, 0.0f, 0.0f})) - mover.center_m);
      const vec2 reach_m = 0.5f * mover.size_m + elbow_room_m;
      const float along_m = glm::dot(mover.heading, apart_m);
      if (std::fabs(cross(mover.heading, apart_m)) < reach_m.y && along_m > -reach_m.x &&
          along_m < reach_m.x + moment_s * mover.speed_mps) {
        return true;
      }
    }
  }
  return false;
}

/// Whether a walker could go `length_m` straight on, and every moving vehicle still be `gap_s` away as it passes.
inline bool has_gap(const Stance& stance, float length_m, float speed_mps, float gap_s, std::span<const Mover> movers) {
  const vec2 forward = direction_of(stance.yaw_rad);
  for (const Mover& mover : movers) {
    const float closing = cross(forward, mover.heading);
    if (!mover.is_vehicle || mover.speed_mps < 0.5f || std::fabs(closing) < 0.3f) continue;
    const vec2 apart_m(mover.center_m - dvec2(stance.position_m));
    const float to_way_m = -cross(forward, apart_m) / closing;
    const float meeting_m = glm::dot(forward, apart_m + to_way_m * mover.heading);
    if (meeting_m < -1.0f || meeting_m > length_m + 1.0f || to_way_m < -0.5f * mover.size_m.x) continue;
    const float clear_s = (meeting_m + 0.5f * mover.size_m.y) / speed_mps;
    if ((to_way_m - 0.5f * mover.size_m.x) / mover.speed_mps < clear_s + gap_s) return false;
  }
  return true;
}

}  // namespace everstreet::motion
