// The phase that keeps the record of an ego that is driven from outside abreast of the car, whatever its driver senses.
#pragma once

#include "sim/rules/lane_change.hpp"

namespace everstreet {

/// For a shadow that has been taken past the last place at which it could change to the lane for its route.
template <class State>
EVERSTREET_HD bool jump_towards_route(const State& state, Motion& me) {
  const Exit way = way_to_exit(state, me, me.lane, me.wish);
  if (way.lane == no_lane || way.changes == 0) return false;
  if (me.is_changing) return true;
  const Sideways& over = state.sides[state.lanes[me.lane].first_side + way.side];
  me.along_m = abreast_on(state, me, 0.0f, over).along_m;
  me.lane = over.lane;
  me.track = state.lanes[over.lane].track;
  plan_exit(state, me, me.wish);
  return true;
}

/// For each vehicle's rank, after everyone has sensed.
struct KeepAbreast {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int rank) const {
    constexpr float catching_up_mps = 3.0f;
    const int index = state.vehicle_ranks.order[rank];
    if (index != state.focus[0].ego_index) return;
    Motion& me = state.motions[index];
    Intent& intent = state.intents[rank];
    if (intent.act == Act::choose_again && jump_towards_route(state, me)) intent.act = Act::none;

    const PathPoint axle = path_point(state, {me.lane, me.along_m}, 0.0f);
    const float most_m = (2.0f * state.driven_ego.speed_mps + catching_up_mps) * state.dt_s();
    float distance_m = glm::dot(vec2(state.driven_ego.next_axle_m - axle.position_m), axle.direction);
    distance_m = math::clamp(distance_m, 0.0f, most_m);
    const PathPlace bumper = place_ahead(state, me, distance_m + me.overhang_m);
    const Lane& reached = state.lanes[bumper.lane];
    // Where its path ends, it lets the car go on alone.
    distance_m = math::max(0.0f, distance_m - math::max(0.0f, bumper.along_m - reached.length_m));
    // A car that enters a junction out of turn holds its lane all the same, so that no more are let across it.
    if (reached.gated && reached.track == state.lanes[me.lane].track) {
      me.claim = me.choice = me.wish = bumper.lane;
      if (intent.act != Act::start_anew) intent.act = Act::none;
    }
    me.speed_mps = distance_m / state.dt_s();
    intent.accel_mps2 = 0.0f;
    intent.room_m = endless_m;
  }
};

}  // namespace everstreet
