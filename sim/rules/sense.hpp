// The phase in which each driver looks ahead, chooses an acceleration and bids for what must be claimed.
#pragma once

#include "scene/roads/network/lane_shape.hpp"
#include "sim/rules/junction.hpp"
#include "sim/rules/lane_change.hpp"
#include "sim/rules/passing.hpp"
#include "sim/rules/prefetch.hpp"
#include "sim/rules/probing.hpp"
#include "sim/rules/trips.hpp"

namespace everstreet {

/// Drivers slow for what lies this far ahead in time.
inline constexpr float preview_s = 1.0f;

/// The square of the speed that the bends of the present lane allow.
template <class State>
EVERSTREET_HD inline float bend_cap_squared(const State& state, const Motion& me, const Lane& lane) {
  if (lane.point_count == 2) return open_road_mps * open_road_mps;
  const float per_m = static_cast<float>(lane.point_count - 1) / lane.length_m;
  const auto cap_mps = [&](float along_m) {
    const int point = math::min((static_cast<int>(2.0f * along_m * per_m) + 1) / 2, lane.point_count - 1);
    return state.points[lane.first_point + point].speed_cap_mps;
  };
  return math::square(math::min(cap_mps(me.along_m), cap_mps(me.along_m + me.speed_mps * preview_s)));
}

/// On the street, a lane that does not go on lets its traffic out, or its queue would grow back into a junction and
/// block that for good. Only those who can merge wait there, and for a while those whom the ego is about to pass.
template <class State>
EVERSTREET_HD inline bool waits_at_end(const State& state, const Motion& me, const Lane& lane) {
  constexpr float near_reach = 0.2f;
  constexpr float longest_wait_s = 10.0f;
  return lane.ends_blind &&
         (lane.track_has_sides || (me.waited_s < longest_wait_s && !is_out_of_view(state, lane.origin_m, near_reach)));
}

/// Goes along the path as far as braking may need, or up to the first gate that is not ours.
template <class State>
EVERSTREET_HD inline void look_along_path(const State& state, Outlook& outlook) {
  const Motion& me = outlook.me;
  const float speed_mps = me.speed_mps;
  const float horizon_m = 15.0f + speed_mps * (4.5f + 0.35f * speed_mps);
  const Lane* lane = &state.lanes[me.lane];
  float cap_squared = bend_cap_squared(state, me, *lane);
  // From the front bumper to the start of each lane in turn.
  float start_m = -me.along_m - me.overhang_m;
  if (lane->line_count > 0) obey_signals(state, outlook, *lane, start_m);
  for (LaneId id = me.lane;;) {
    start_m += lane->length_m;
    if (start_m > (outlook.has_leader ? horizon_m : math::max(horizon_m, state.sensing_range_m))) break;
    id = next_lane(state, me, id);
    if (id == no_lane) {
      if (state.berth_count == 0 && !waits_at_end(state, me, *lane)) break;
      outlook.intent.waits |= state.berth_count == 0 && speed_mps < 0.5f && start_m < 2.0f;
      outlook.stop_at_barrier(start_m, outlook.pace.driver().braking_mps2);
      break;
    }
    const Lane& next = state.lanes[id];
    const float run_in_m = math::max(0.0f, start_m + me.overhang_m - speed_mps * preview_s);
    cap_squared = math::min(cap_squared, math::square(next.entry_mps) + 2.0f * bend_braking_mps2 * run_in_m);
    if (next.track != lane->track && !outlook.has_leader) follow_into(state, outlook, next, -start_m);
    if (next.gated && id != me.claim) {
      approach_gate(state, outlook, id, start_m);
      break;
    }
    if (next.gated && !keep_claim(state, outlook, next, start_m)) break;
    lane = &next;
  }
  if (cap_squared < math::square(speed_mps + 3.0f)) outlook.pace.keep_under(std::sqrt(cap_squared));
}

/// Others stop dead if they must, and so never touch. The ego brakes as hard as tyres allow, and then crashes.
EVERSTREET_HD inline void limit_braking(Outlook& outlook, float step_s) {
  constexpr float crumple_m = 0.25f;
  Intent& intent = outlook.intent;
  if (ballistic_step(outlook.me.speed_mps, intent.accel_mps2, step_s).distance_m > intent.room_m) {
    intent.accel_mps2 = -max_braking_mps2;
  }
  const float crash_m = outlook.solid.gap_m + math::max(0.0f, outlook.solid.speed_mps) * step_s + crumple_m;
  intent.room_m = math::max(0.0f, math::min(crash_m, outlook.barrier_m));
}

/// Field by field, since a CPU that reads in one piece what it has just written in several must wait for them all.
EVERSTREET_HD inline void store_intent(const Intent& from, Intent& to) {
  const auto& [accel_mps2, room_m, target, target_m, lane, held, act, asks_side, waits, start_mps, passing] = from;
  to = {accel_mps2, room_m, target, target_m, lane, held, act, asks_side, waits, start_mps, passing};
}

/// For each vehicle's rank. It writes its own intent, and bids. Without placed bodies it is far less code.
template <bool HasPlacedBodies>
struct Sense {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int rank) const {
    prefetch_for_sensing(state, rank);
    const int index = state.vehicle_ranks.order[rank];
    const Motion& me = state.motions[index];
    if (me.lane == no_lane) {
      if (!me.is_away) return;
      Outlook outlook{me, rank, Pace(state.drivers[index], 0.0f, 0.0f)};
      look_for_berth(state, outlook, index, 1.0f);
      return store_intent(outlook.intent, state.intents[rank]);
    }
    const Lane& lane = state.lanes[me.lane];
    Outlook outlook{me, rank, Pace(state.drivers[index], me.speed_mps, lane.speed_limit_mps)};

    find_leaders(state, outlook);
    const Focus& focus = state.focus[0];
    if (may_be_near(lane, {focus.ego_m, focus.ego_m}, Probe::radius_m)) {
      note_if_nearby(state, index, vehicle_center_m(state, index));
    }
    const bool looks_off_track = HasPlacedBodies && may_be_near(lane, focus.off_track, sight_m(state, me.speed_mps));
    const Sighting sighting = looks_off_track || me.is_ego ? follow_off_track(state, outlook, index) : Sighting();
    if (lane.track_has_sides && me.tail_claim == no_lane) mind_lanes_beside(state, outlook, index);

    // One thing at a time: whoever is about to change lane asks for no gate.
    if (outlook.intent.act != Act::none) outlook.unclaimed_m = -1.0f;
    look_along_path(state, outlook);
    if (looks_off_track) mind_obstacles(state, outlook, index, sighting);
    const bool cannot_go_on = is_at_dead_end(state, outlook, lane);
    if (cannot_go_on || (me.trip_m <= 0.0f && me.claim == no_lane && me.tail_claim == no_lane)) {
      outlook.intent.waits |= cannot_go_on && me.speed_mps < 0.5f;
      end_trip(state, outlook, index, cannot_go_on);
    }
    if (state.ego_restart != no_lane && me.is_ego) restart_ego(state, outlook, index);
    outlook.intent.accel_mps2 = outlook.pace.accel_mps2();
    outlook.intent.lane = me.lane;
    outlook.intent.held = math::max(0, passage_of(me));
    outlook.intent.room_m = outlook.pace.room_m();
    if (me.is_ego) limit_braking(outlook, state.dt_s());
    if (me.is_ego) state.probe[0].advised_accel_mps2 = outlook.intent.accel_mps2;
    store_intent(outlook.intent, state.intents[rank]);
  }
};

}  // namespace everstreet
