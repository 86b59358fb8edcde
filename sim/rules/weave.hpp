// How the ego drifts within its lane, as a person does: smoothly from one drawn offset to the next.
#pragma once

#include "core/random.hpp"
#include "sim/agents/vehicle.hpp"

namespace everstreet {

/// Goes on by a distance, and returns how far that takes the front axle to the left.
EVERSTREET_HD inline float weave_on(Weave& weave, float distance_m, float speed_mps) {
  constexpr float shortest_leg_m = 30.0f;
  constexpr float shortest_leg_s = 4.0f;
  const auto offset_m = [&] { return weave.from_m + eased(weave.share) * (weave.to_m - weave.from_m); };
  const float before_m = offset_m();
  const float leg_m = math::max(shortest_leg_m, shortest_leg_s * speed_mps);
  weave.share += distance_m / leg_m;
  if (weave.share >= 1.0f) {
    weave.share -= 1.0f;
    weave.from_m = weave.to_m;
    weave.to_m = Random(weave.key, "weave", ++weave.legs).uniform(-weave.reach_m, weave.reach_m);
  }
  weave.slope = easing_slope(weave.share) * (weave.to_m - weave.from_m) / leg_m;
  return offset_m() - before_m;
}

}  // namespace everstreet
