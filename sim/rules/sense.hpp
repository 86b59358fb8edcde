// The phase in which each agent looks ahead and chooses its acceleration.
#pragma once

#include "scene/network/lane_shape.hpp"
#include "sim/rules/junction.hpp"
#include "sim/rules/leader_search.hpp"

namespace everstreet {

/// What the road allows: the bends and the stop lines on the path, within range.
template <class State>
EVERSTREET_HD float road_acceleration(const State& state, int slot, float range_m) {
  constexpr float reaction_s = 1.0f;
  constexpr float short_of_line_m = 0.7f;
  const Traits& traits = state.agents.traits[slot];
  const float speed_mps = state.agents.speed_mps[slot];
  const float preview_m = speed_mps * reaction_s;

  PathPlace place = place_of(state, slot);
  float cap_mps = point_on(state.lanes[place.lane], state.points, place.along_m).speed_cap_mps;
  float accel_mps2 = traits.driver.accel_mps2;
  // From the front axle to the start of each lane in turn.
  for (float start_m = -place.along_m; place.lane != no_lane && start_m < range_m;) {
    const Lane& lane = state.lanes[place.lane];
    if (preview_m < start_m + lane.length_m) {
      const float there_mps = point_on(lane, state.points, preview_m - start_m).speed_cap_mps;
      const float run_in_m = math::max(0.0f, start_m - preview_m);
      cap_mps = math::min(cap_mps, std::sqrt(math::square(there_mps) + 2.0f * bend_braking_mps2 * run_in_m));
    }
    const float line_m = start_m + lane.movement.stop_line_m - traits.chassis.overhang_m();
    if (lane.movement.signal.exists() && line_m > 0.0f && must_stop(state, lane, line_m, speed_mps)) {
      const float gap_m = line_m + traits.driver.min_gap_m - short_of_line_m;
      accel_mps2 = math::min(accel_mps2, idm_acceleration(traits.driver, speed_mps, gap_m, speed_mps));
      // The model may roll a little into its gap, which here would be over the line.
      const float needed_mps2 = 0.5f * speed_mps * speed_mps / math::max(line_m - 0.1f, 0.01f);
      if (needed_mps2 > traits.driver.braking_mps2 || line_m < 0.3f) accel_mps2 = math::min(accel_mps2, -needed_mps2);
    }
    start_m += lane.length_m;
    place = next_lane(state, traits, place);
  }
  return math::min(accel_mps2, (cap_mps - speed_mps) / reaction_s);
}

/// For each vehicle and pedestrian slot. It writes only `accel_mps2`, which nobody else reads.
struct Sense {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int slot) const {
    constexpr float walker_range_m = 4.0f;
    if (state.agents.id[slot] == 0) return;
    const Driver& driver = state.agents.traits[slot].driver;
    const float speed_mps = state.agents.speed_mps[slot];
    const bool walks = state.kind(slot) == AgentKind::pedestrian;

    const Leader leader = find_leader(state, slot, walks ? walker_range_m : state.sensing_range_m);
    float accel_mps2 = leader.id == 0 ? idm_free_acceleration(driver, speed_mps)
                                      : idm_acceleration(driver, speed_mps, leader.gap_m, speed_mps - leader.speed_mps);
    if (!walks) accel_mps2 = math::min(accel_mps2, road_acceleration(state, slot, state.sensing_range_m));
    state.agents.accel_mps2[slot] = math::max(accel_mps2, -max_braking_mps2);
  }
};

}  // namespace everstreet
