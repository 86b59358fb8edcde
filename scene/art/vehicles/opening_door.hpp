// Cuts a front door out of any car's meshes, so that it can swing.
#pragma once

#include "scene/types/model.hpp"

namespace everstreet {

inline constexpr float door_length_m = 1.15f;

/// The door becomes the only wheel that is steered, so a pose's `steer_rad` turns it about its hinge. Its box holds the
/// door when that is open by `widest_rad`. A car whose wheels are unknown comes back as it is.
Model with_opening_door(Model car, bool on_left, float widest_rad);

}  // namespace everstreet
