// Whether a driver must stop at a junction's line.
#pragma once

#include "sim/rules/grid.hpp"
#include "sim/rules/idm.hpp"

namespace everstreet {

/// Whether someone on a rival movement has passed their own line and is not yet out of the way.
template <class State>
EVERSTREET_HD bool rival_is_inside(const State& state, const Lane& lane) {
  const Movement& movement = lane.movement;
  if (movement.rivals == 0) return false;
  const float junction_radius_m = glm::length(state.points[lane.first_point].offset_m);
  bool inside = false;
  for_bodies_near(state, lane.origin_m, vec2(junction_radius_m), [&](const Body& body) {
    const auto bit = static_cast<std::uint32_t>(body.lane - movement.first_rival);
    if (body.lane == no_lane || bit >= 32 || (movement.rivals >> bit & 1U) == 0) return;
    const Movement& theirs = state.lanes[body.lane].movement;
    inside |= body.front_m > theirs.stop_line_m && body.front_m - 2.0f * body.half_size_m.x < theirs.clear_m;
  });
  return inside;
}

/// For a driver whose front bumper is `distance_m` short of the line of `lane`.
template <class State>
EVERSTREET_HD bool must_stop(const State& state, const Lane& lane, float distance_m, float speed_mps) {
  constexpr float firm_braking_mps2 = 3.0f;
  const Signal& signal = lane.movement.signal;
  const Aspect aspect = signal.aspect(state.time_s());
  if (aspect == Aspect::red) return true;
  if (aspect == Aspect::amber) {
    const bool can_stop = speed_mps * speed_mps <= 2.0f * firm_braking_mps2 * distance_m;
    const bool beats_red = distance_m < 0.9f * speed_mps * signal.until_red_s(state.time_s());
    if (can_stop || !beats_red) return true;
  }
  return rival_is_inside(state, lane);
}

}  // namespace everstreet
