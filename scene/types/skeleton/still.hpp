// The poses of people who stay where they are: the frames of ClipId::still.
#pragma once

#include "scene/types/skeleton/gait.hpp"

namespace everstreet {

enum class StillPose : std::uint8_t { sit, sit_back, sit_talking, sit_at_table, wait, look_aside, listen, talk };
inline constexpr int still_pose_count = 8;

/// The seat that the sitting poses suit. A sitter's origin is under its middle.
inline constexpr float seat_height_m = 0.45f;

constexpr float phase_of(StillPose pose) { return static_cast<float>(pose) / still_pose_count; }

/// Upright on a seat, with the ankles at `left_ankle_m` and its mirror image, or hanging if the legs are too short.
Posture seated_posture(const Skeleton& skeleton, float seat_m, vec3 left_ankle_m, float lean_deg);

Clip bake_still_poses(const Skeleton& skeleton, const Gait& gait);

}  // namespace everstreet
