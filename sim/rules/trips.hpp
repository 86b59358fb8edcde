// How a vehicle's life starts, and how one whose trip is over is replaced.
#pragma once

#include "sim/rules/leaders.hpp"
#include "sim/rules/occupancy.hpp"

namespace everstreet {

inline constexpr float shortest_trip_m = 1500.0f;
inline constexpr float longest_trip_m = 2500.0f;

/// Starts a new life in a record.
template <class State>
EVERSTREET_HD void take_new_id(const State& state, int index) {
  Identity& identity = state.identities[index];
  identity.id = agent_id(state.slots, identity.slot, identity.generation++);
}

/// The heading of a body that has come along the lane to a place.
template <class State>
EVERSTREET_HD vec2 heading_at(const State& state, PathPlace place, float wheelbase_m) {
  return glm::normalize(path_point(state, {place.lane, place.along_m - 0.5f * wheelbase_m}, 0.0f).direction);
}

/// Puts a vehicle on a lane, with a new id. Its size, key and driver must have been set.
template <class State>
EVERSTREET_HD void start_trip(const State& state, int index, PathPlace place, float speed_mps, float trip_m) {
  Motion& me = state.motions[index];
  const Lane& lane = state.lanes[place.lane];
  me = {.track = lane.track,
        .front_m = lane.track_m + place.along_m + me.overhang_m,
        .speed_mps = speed_mps,
        .length_m = me.length_m,
        .slack_m = lane.slack_m[me.size()],
        .lane = place.lane,
        .along_m = place.along_m,
        .overhang_m = me.overhang_m,
        .trip_m = trip_m,
        .key = me.key,
        .needs = me.needs,
        .is_ego = me.is_ego,
        .follows_route = me.follows_route};
  plan_exit(state, me, no_lane);
  Stance& stance = state.stances[index];
  stance.heading = heading_at(state, place, stance.wheelbase_m);
  stance.tilt_rad = vec2(0.0f);
  stance.accel_mps2 = 0.0f;
  // Or every cyclist would set off with the same foot.
  stance.rolled_m = Random(me.key, "first step").uniform() * state.identities[index].looks.cycle_m;
  take_new_id(state, index);
}

/// Far from the ego, or well off the line of its street, where buildings hide it. `reach` scales the distances.
template <class State>
EVERSTREET_HD bool is_out_of_view(const State& state, dvec2 position_m, float reach) {
  constexpr float along_street_m = 600.0f;
  constexpr float round_about_m = 150.0f;
  constexpr float street_half_m = 40.0f;
  const Focus& focus = state.focus[0];
  const vec2 apart_m(position_m - focus.ego_m);
  const bool is_in_line = std::fabs(cross(focus.ego_heading, apart_m)) < street_half_m;
  return glm::length(apart_m) > reach * (is_in_line ? along_street_m : round_about_m);
}

template <class State>
EVERSTREET_HD const Berth& berth_at(const State& state, float share) {
  int first = 0;
  for (int last = state.berth_count - 1; first < last;) {
    const int middle = (first + last) / 2;
    if (state.berths[middle].share_until <= share) {
      first = middle + 1;
    } else {
      last = middle;
    }
  }
  return state.berths[first];
}

/// A speed from which a newcomer can easily stop by the end of its lane, or behind whoever is ahead.
template <class State>
EVERSTREET_HD float joining_mps(const State& state, int index, PathPlace place) {
  constexpr float easy_braking_mps2 = 1.0f;
  constexpr float closing_s = 8.0f;
  const Motion& me = state.motions[index];
  const Driver& driver = state.drivers[index];
  const Lane& lane = state.lanes[place.lane];
  const float front_m = place.along_m + me.overhang_m;
  const Leader ahead = find_gap(state, me, lane, lane.track_m + front_m, 0.0f, 0.0f).ahead;
  const float free_mps = math::min(math::min(driver.desired_speed_mps, driver.limit_share * lane.speed_limit_mps),
                                   point_on(lane, state.points, place.along_m).speed_cap_mps);
  const float stopping_mps = std::sqrt(2.0f * easy_braking_mps2 * math::max(0.0f, lane.length_m - front_m - 5.0f));
  const float following_mps = math::min(ahead.speed_mps + ahead.gap_m / closing_s, 0.5f * ahead.gap_m);
  return std::floor(math::max(0.0f, math::min(math::min(free_mps, stopping_mps), following_mps)));
}

/// Bids for a place at which to start anew, if it is free and its track has `room_m` to spare.
template <class State>
EVERSTREET_HD void bid_for_berth(const State& state, Outlook& outlook, int index, PathPlace place, float room_m) {
  constexpr float clear_of_placed_m = 20.0f;
  // On a faster road than this, a standing start would bring everyone behind to a halt.
  constexpr float fast_road_mps = 20.0f;
  const Motion& me = outlook.me;
  const Lane& lane = state.lanes[place.lane];
  if (state.placed_in_use > 0) {
    const PathPoint point = path_point(state, place, 0.0f);
    bool is_clear = true;
    for_occupants_of(state, GridLayer::off_track, point.position_m,
                     {vec2(0.0f), point.direction, vec2(clear_of_placed_m)}, point.height_m,
                     [&](const Occupant& /*other*/) { is_clear = false; });
    if (!is_clear) return;
  }
  const float speed_mps = me.is_ego || lane.speed_limit_mps > fast_road_mps ? joining_mps(state, index, place) : 0.0f;
  if (!find_gap(state, me, lane, lane.track_m + place.along_m + me.overhang_m, speed_mps, 1.5f).is_open) return;
  if (!has_room(state, lane, math::max(room_m, queue_share_m(me, outlook.pace.driver())))) return;
  bid_for_track(state, lane.track, outlook.rank);
  outlook.intent.act = Act::start_anew;
  outlook.intent.target = place.lane;
  outlook.intent.target_m = place.along_m;
  outlook.intent.start_mps = static_cast<std::uint8_t>(speed_mps);
}

/// Tries one place, anywhere on the map, for the vehicle that will replace this one.
template <class State>
EVERSTREET_HD void look_for_berth(const State& state, Outlook& outlook, int index, float reach) {
  const Motion& me = outlook.me;
  Random random(me.key, "berth", 0, state.tick);
  const Berth& berth = berth_at(state, random.uniform());
  const Lane& lane = state.lanes[berth.lane];
  const float spare_m = lane.length_m - me.length_m - 2.0f;
  if (!allows(berth.permits, me.needs) || spare_m < 0.0f) return;
  const PathPlace place{berth.lane, 1.0f + me.length_m - me.overhang_m + random.uniform() * spare_m};
  if (!is_out_of_view(state, path_point(state, place, 0.0f).position_m, reach)) return;
  // Nobody sets out into a long queue who has the choice.
  bid_for_berth(state, outlook, index, place, me.is_away ? 0.0f : 0.8f * reach * lane.room_m);
}

/// For an ego that has been told where to go on from.
template <class State>
EVERSTREET_HD void restart_ego(const State& state, Outlook& outlook, int index) {
  const Motion& me = outlook.me;
  if (me.is_changing || me.is_passing || passage_of(me) != no_lane || outlook.intent.act != Act::none) return;
  bid_for_berth(state, outlook, index, {state.ego_restart, 1.1f + me.length_m - me.overhang_m}, 0.0f);
}

/// Whether a driver's road ends so near that it is time to brake, or the driver stands in the queue for that end.
template <class State>
EVERSTREET_HD inline bool is_at_dead_end(const State& state, const Outlook& outlook, const Lane& lane) {
  constexpr float near_m = 40.0f;
  constexpr float longest_queue_m = 150.0f;
  const Motion& me = outlook.me;
  if (me.wish != no_lane || state.berth_count == 0 || lane.gated || lane.track != me.track) return false;
  const Lane& end = state.lanes[lane.track_end];
  const bool queues = me.speed_mps < 0.5f && outlook.pace.nearest().gap_m < 5.0f;
  return end.track_m + end.length_m - me.front_m <
         (queues ? longest_queue_m : near_m + 0.25f * math::square(me.speed_mps));
}

/// A trip ends only when the next can start, so the population never changes. One who stands at a dead end cannot
/// wait for ever to be out of view, so the view shrinks.
template <class State>
EVERSTREET_HD void end_trip(const State& state, Outlook& outlook, int index, bool cannot_go_on) {
  constexpr float unseen_after_s = 60.0f;
  const Motion& me = outlook.me;
  if (me.is_ego || me.is_changing || me.is_passing || outlook.intent.act != Act::none) return;
  const float reach = cannot_go_on ? math::max(0.0f, 1.0f - me.waited_s / unseen_after_s) : 1.0f;
  if (is_out_of_view(state, vehicle_center_m(state, index), reach)) look_for_berth(state, outlook, index, reach);
}

/// The newcomer is the same kind of vehicle in other colours, so the mix never changes either.
template <class State>
EVERSTREET_HD bool start_anew(const State& state, int rank, int index, const Intent& intent) {
  if (!has_won_track(state, state.lanes[intent.target].track, rank)) return false;
  Motion& me = state.motions[index];
  Random random(me.key, "next life", state.identities[index].id);
  me.key = random.bits();
  state.identities[index].looks.appearance = random.bits();
  start_trip(state, index, {intent.target, intent.target_m}, intent.start_mps,
             random.uniform(shortest_trip_m, longest_trip_m));
  return true;
}

}  // namespace everstreet
