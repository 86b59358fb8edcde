// A place on the ego's route, and the street across it.
#pragma once

#include "core/vectors.hpp"

namespace everstreet {

struct RoutePlace {
  dvec2 position_m{};  ///< In the middle of a lane that the ego may take.
  vec2 direction{1.0f, 0.0f};
  float right_kerb_m = 0.0f;  ///< Both are positive distances.
  float left_kerb_m = 0.0f;
  /// To the middle of the nearest oncoming lane: negative where traffic keeps left, and 0 in a one-way street.
  float oncoming_left_m = 0.0f;
  bool in_junction = false;  ///< The kerbs are then only a guess.
  vec2 median_left_m{};      ///< From where to where a raised median lies.
  float rise_m = 0.0f;       ///< How far the road stands above the ground, on a bridge.
};

}  // namespace everstreet
