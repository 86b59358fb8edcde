// The phase in which each vehicle learns what it has won, moves, and marks what it holds for the next tick.
#pragma once

#include "scene/roads/network/bicycle.hpp"
#include "sim/rules/claims.hpp"
#include "sim/rules/lane_change.hpp"
#include "sim/rules/passing.hpp"
#include "sim/rules/prefetch.hpp"
#include "sim/rules/ranking.hpp"
#include "sim/rules/trips.hpp"
#include "sim/rules/weave.hpp"

namespace everstreet {

/// The body settles towards the pitch and roll that its accelerations ask for.
EVERSTREET_HD inline vec2 swayed(vec2 tilt_rad, float sway, float forward_mps2, float leftward_mps2, float step_s) {
  constexpr float pitch_rad_per_mps2 = 0.004f;
  constexpr float roll_rad_per_mps2 = 0.008f;
  constexpr float lag_s = 0.25f;
  const vec2 settled_rad = sway * vec2(pitch_rad_per_mps2 * forward_mps2, roll_rad_per_mps2 * leftward_mps2);
  const vec2 next_rad = tilt_rad + (settled_rad - tilt_rad) * (step_s / (step_s + lag_s));
  // Left to decay, these would reach the slow subnormal numbers. Adding and taking away 1 rounds them off.
  return (next_rad + 1.0f) - 1.0f;
}

template <class State>
EVERSTREET_HD void remove_vehicle(const State& state, int index) {
  Motion& me = state.motions[index];
  me.lane = no_lane;
  me.is_away = 0;
  state.identities[index].id = 0;
}

/// Takes it off the road. On a map it starts anew elsewhere.
template <class State>
EVERSTREET_HD void send_away(const State& state, int index) {
  remove_vehicle(state, index);
  if (state.berth_count == 0) return;
  Motion& me = state.motions[index];
  me.is_away = 1;
  if (me.is_changing) state.stances[index].left_m = state.changes[index].to_left_m;
  if (me.is_passing) state.stances[index].left_m -= state.detours[index].aside_m(state.detours[index].done_m);
}

/// Returns false if the vehicle has been replaced, and so does not move in this step.
template <class State>
EVERSTREET_HD bool carry_out(const State& state, int rank, int index, const Intent& intent) {
  Motion& me = state.motions[index];
  if (intent.act == Act::claim && has_won_lane(state, intent.target)) {
    me.claim = me.choice = me.wish = intent.target;
    me.waited_s = 0.0f;
  }
  if (intent.act == Act::drop_claim) me.claim = no_lane;
  if (intent.act == Act::choose_again) me.choice = me.wish = intent.target;
  if (intent.act == Act::change_lane) start_change(state, rank, index, intent);
  return !(intent.act == Act::start_anew && start_anew(state, rank, index, intent));
}

/// Takes the front axle on to the lane that it has reached. False at an open end.
template <class State>
EVERSTREET_HD bool pass_lane_ends(const State& state, Motion& me) {
  while (me.along_m >= state.lanes[me.lane].length_m) {
    const Lane& left = state.lanes[me.lane];
    const LaneId next = next_lane(state, me, me.lane);
    if (next == no_lane) return false;
    if (left.gated) {
      me.tail_claim = me.lane;
      me.claim = no_lane;
      ++me.turns;
      if (me.follows_route && me.turns == state.route_count && state.route_again_from >= 0) {
        me.turns = static_cast<std::uint16_t>(state.route_again_from);
      }
    }
    me.along_m -= left.length_m;
    me.lane = next;
    me.is_in_line = 0;
    if (state.lanes[next].track != left.track && me.claim == no_lane) plan_exit(state, me, no_lane);
  }
  return true;
}

/// Trails the body behind the front axle, which was at `from`. Returns the sine of the angle that it turned by.
template <class State>
EVERSTREET_HD float turn_body(const State& state, Motion& me, Stance& stance, dvec2 from_m, bool moves_over) {
  const PathPoint axle = path_point(state, {me.lane, me.along_m}, stance.left_m);
  const vec2 before = stance.heading;
  stance.heading = trailed_heading(before, stance.wheelbase_m, vec2(axle.position_m - from_m));
  if (state.lanes[me.lane].point_count == 2 && !moves_over &&
      std::fabs(cross(stance.heading, axle.direction)) < 2e-4f) {
    stance.heading = axle.direction;
    me.is_in_line = 1;
  }
  return cross(before, stance.heading);
}

/// Tells those who may want a conflicting lane how far we are, and keeps our place on the track beyond.
template <class State>
EVERSTREET_HD inline void hold(const State& state, Motion& me, int index, LaneId id) {
  const Lane& lane = state.lanes[id];
  mark_user(state, id, me.size(), lane.track == me.track ? me.rear_m() - lane.track_m : -1.0f);
  me.slack_m = math::max(me.slack_m, lane.slack_m[me.size()]);
  if (lane.exit_track == no_track) return;
  mark_sum(state.marks.booked, lane.exit_track, state.tick + 1, to_mark(queue_share_m(me, state.drivers[index])));
}

template <class State>
EVERSTREET_HD void ask_to_be_let_in(const State& state, const Motion& me, int side) {
  const Sideways& over = state.sides[state.lanes[me.lane].first_side + side];
  const Lane& lane = state.lanes[over.lane];
  const float rear_m = lane.track_m + me.along_m + over.shift_m + me.overhang_m - me.length_m;
  mark_most(state.marks.askers, lane.track, state.tick + 1, to_mark(math::max(0.0f, rear_m)));
}

template <class State>
EVERSTREET_HD inline void drive(const State& state, int index, const Intent& intent) {
  Motion& me = state.motions[index];
  Stance& stance = state.stances[index];
  const float step_s = state.dt_s();
  const float per_s = 1.0f / step_s;
  Progress progress = ballistic_step(me.speed_mps, intent.accel_mps2, step_s);
  if (progress.distance_m > intent.room_m) {
    progress = {intent.room_m, math::min(progress.speed_mps, intent.room_m * per_s)};
  }
  stance.accel_mps2 = (progress.speed_mps - me.speed_mps) * per_s;
  stance.rolled_m += progress.distance_m;
  if (me.is_passing) progress.distance_m = along_lane_m(state, index, progress.distance_m);

  const PathPlace from{me.lane, me.along_m};
  const float from_left_m = stance.left_m;
  me.speed_mps = progress.speed_mps;
  me.along_m += progress.distance_m;
  me.front_m += progress.distance_m;
  me.trip_m -= progress.distance_m;
  if (me.along_m >= state.lanes[me.lane].length_m && !pass_lane_ends(state, me)) {
    remove_vehicle(state, index);
    return;
  }
  const Lane& lane = state.lanes[me.lane];
  const float front_m = lane.track_m + me.along_m + me.overhang_m;
  if (me.track == lane.track || front_m >= me.length_m) {
    me.track = lane.track;
    me.front_m = front_m;
    me.tail_claim = no_lane;
  }
  me.slack_m = lane.slack_m[me.size()];
  if (me.is_changing) {
    go_on_changing(state, index, progress.distance_m);
    me.slack_m += changing_slack_m;
  }
  const bool weaves = me.is_ego && !me.is_changing && !me.is_passing && state.focus[0].ego_weave.reach_m > 0.0f;
  if (weaves) stance.left_m += weave_on(state.focus[0].ego_weave, progress.distance_m, me.speed_mps);
  if (me.is_passing) go_on_passing(state, index, progress.distance_m);
  const bool turns = !me.is_in_line && progress.distance_m > 0.0f;
  const bool moves_over = weaves || me.is_changing || me.is_passing;
  const float turned =
      turns ? turn_body(state, me, stance, path_point(state, from, from_left_m).position_m, moves_over) : 0.0f;
  stance.tilt_rad = swayed(stance.tilt_rad, stance.sway, stance.accel_mps2, me.speed_mps * turned * per_s, step_s);

  if (me.is_ego && state.driven_ego.is_absent) return;
  if (me.claim != no_lane) hold(state, me, index, me.claim);
  if (me.tail_claim != no_lane) hold(state, me, index, me.tail_claim);
  if (me.waited_s > 2.0f * patience_s && me.choice != no_lane && state.lanes[me.choice].exit_track != no_track) {
    mark_most(state.marks.waiters, state.lanes[me.choice].exit_track, state.tick + 1, static_cast<int>(me.waited_s));
  }
  if (intent.asks_side >= 0) ask_to_be_let_in(state, me, intent.asks_side);
}

/// For each vehicle's rank.
struct Move {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int rank) const {
    const int index = state.vehicle_ranks.order[rank];
    Motion& me = state.motions[index];
    if (me.lane == no_lane && !me.is_away) return;
    prefetch_for_moving(state, rank);
    const Intent& intent = state.intents[rank];
    me.waited_s += intent.waits ? state.dt_s() : 0.0f;
    if (intent.passing != Passing::none || me.is_held) carry_out_passing(state, rank, index, intent.passing);
    if (intent.passing == Passing::gives_up) {
      send_away(state, index);
    } else if ((intent.act == Act::none || carry_out(state, rank, index, intent)) && !me.is_away) {
      drive(state, index, intent);
    }
    state.vehicle_ranks.keys[rank] = key_of(state, me);
  }
};

}  // namespace everstreet
