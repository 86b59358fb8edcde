// What someone who drives a car does, and what they are told of their way.
#pragma once

#include <array>

#include "core/vectors.hpp"

namespace everstreet {

/// The car does as much of it as it can.
struct DriverAction {
  float steer_rad = 0.0f;   ///< Of the front wheels; positive to the left.
  float accel_mps2 = 0.0f;  ///< Negative brakes, down to a halt.
  bool reverses = false;    ///< Whether accelerating takes it backwards.
};

/// How the ego stands to its route at one instant.
struct Guidance {
  static constexpr int route_points = 10;
  static constexpr double route_spacing_m = 5.0;

  DriverAction advice;             ///< What the built-in driver would do next.
  float speed_mps = 0.0f;          ///< Negative in reverse.
  double route_m = 0.0;            ///< How far along the route it is.
  float lane_offset_m = 0.0f;      ///< To the left of the middle of the built-in driver's lane.
  float heading_error_rad = 0.0f;  ///< To the left of the route's direction.
  bool is_off_road = false;
  bool has_turned_back = false;
  std::array<vec2, route_points> route_ahead_m{};  ///< Forward and to the left of the ego's centre.
};

}  // namespace everstreet
