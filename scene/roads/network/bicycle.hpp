// The kinematic bicycle, steered so that its front axle stays on the path. Following it is then exact at any speed
// and step, with no controller to tune, and the rear axle cuts corners as a real one does.
#pragma once

#include "core/vectors.hpp"

namespace everstreet {

/// The heading once the front axle has moved by `front_move_m`. The rear axle can only roll towards the front one;
/// taking it from the middle of its move makes this second-order accurate.
EVERSTREET_HD inline vec2 trailed_heading(vec2 heading, float wheelbase_m, vec2 front_move_m) {
  const float rear_move_m = glm::dot(front_move_m, heading);
  return glm::normalize((wheelbase_m - 0.5f * rear_move_m) * heading + front_move_m);
}

/// The front wheel's angle from the body when it rolls along `path_direction`.
EVERSTREET_HD inline float steering_rad(vec2 heading, vec2 path_direction) {
  return math::atan2(cross(heading, path_direction), glm::dot(heading, path_direction));
}

/// The velocity of a point on the body's axis, `behind_share` of the wheelbase behind the front axle.
EVERSTREET_HD inline vec2 body_velocity(vec2 heading, float front_speed_mps, float steer_rad, float behind_share) {
  const vec2 wheel = front_speed_mps * direction_of(steer_rad);
  return wheel.x * heading + wheel.y * (1.0f - behind_share) * left_of(heading);
}

}  // namespace everstreet
