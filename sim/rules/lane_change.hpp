// When to change lane: MOBIL (Kesting, Treiber and Helbing 2007), with a pull towards the lane for the next turn.
#pragma once

#include "sim/rules/leaders.hpp"
#include "sim/rules/occupancy.hpp"

namespace everstreet {

/// The place on the next lane that is abreast of a vehicle's front axle.
struct Abreast {
  float along_m = 0.0f;
  float left_m = 0.0f;
};

template <class State>
EVERSTREET_HD Abreast abreast_on(const State& state, const Motion& me, float left_m, const Sideways& over) {
  const Lane& lane = state.lanes[over.lane];
  const vec2 axle_m(path_point(state, {me.lane, me.along_m}, left_m).position_m - lane.origin_m);
  const float along_m = abreast_m(lane, state.points, axle_m, me.along_m + over.shift_m);
  const LanePoint point = point_on(lane, state.points, along_m);
  return {along_m, cross(point.direction, axle_m - point.offset_m)};
}

/// What the one behind us would gain if we left.
template <class State>
EVERSTREET_HD float follower_gain_mps2(const State& state, const Outlook& outlook) {
  const Motion& me = outlook.me;
  if (outlook.rank == 0 || !state.vehicle_ranks.is_in(outlook.rank - 1, me.track)) return 0.0f;
  const int index = state.vehicle_ranks.order[outlook.rank - 1];
  const Motion& other = state.motions[index];
  const Leader& next = outlook.pace.nearest();
  const auto braking_mps2 = [&](float gap_m, float ahead_mps) {
    return math::min(2.0f, idm_braking(state.drivers[index], other.speed_mps, gap_m, other.speed_mps - ahead_mps));
  };
  return braking_mps2(me.rear_m() - other.front_m, me.speed_mps) -
         braking_mps2(me.front_m + next.gap_m - other.front_m, next.speed_mps);
}

/// Whether anything that is off its track is on another lane, from a little behind a place to `ahead_m` beyond it.
template <class State>
EVERSTREET_HD bool is_lane_taken(const State& state, const Outlook& outlook, PathPlace place, float ahead_m) {
  constexpr float behind_m = 40.0f;
  constexpr float half_width_m = 1.2f;
  constexpr float complains_after_s = 40.0f;
  const Motion& me = outlook.me;
  const PathPoint axle = path_point(state, place, 0.0f);
  const Rectangle ground{
      0.5f * (ahead_m - behind_m) * axle.direction, axle.direction, {0.5f * (ahead_m + behind_m), half_width_m}};
  bool is_taken = false;
  for_occupants_of(state, GridLayer::off_track, axle.position_m, ground, axle.height_m, [&](const Occupant& other) {
    if (other.index == state.vehicle_ranks.order[outlook.rank] || state.is_shadow_of(me, other.index)) return;
    const float front_m = glm::dot(axle.direction, vec2(other.center_m - axle.position_m)) + other.half_size_m.x;
    if (other.speed_mps <= me.speed_mps && front_m < -me.length_m - 2.0f) return;
    is_taken = true;
    if (other.index >= state.first_placed() && me.waited_s > complains_after_s) complain_of(state, other.index);
  });
  return is_taken;
}

/// Bids for a change if it is safe and gains enough. `pull_mps2` is what the driver gains besides speed.
template <class State>
EVERSTREET_HD bool try_change(const State& state, Outlook& outlook, const Exit& way, float pull_mps2) {
  constexpr float politeness = 0.25f;
  constexpr float threshold_mps2 = 0.3f;
  constexpr float safe_braking_mps2 = 3.0f;
  constexpr float change_s = 3.5f;
  const Motion& me = outlook.me;
  const Sideways& over = state.sides[state.lanes[me.lane].first_side + way.side];
  if (over.lane == no_lane || me.along_m - me.length_m < over.from_m) return false;
  const Lane& lane = state.lanes[over.lane];
  const float later_m = static_cast<float>(way.changes - 1) * change_room_m(me.needs);
  const float length_m = math::min(math::max(shortest_change_m(me.needs), change_s * me.speed_mps),
                                   over.to_m - later_m - me.along_m - me.length_m);
  if (length_m < math::max(shortest_change_m(me.needs), 0.5f * change_s * me.speed_mps)) return false;
  if (!allows(lane.permits, me.needs) || state.marks.leavers[me.track].tick == state.tick) return false;
  if (way.lane == no_lane && exit_alike(state, me, lane.track_end, me.choice) == no_lane) return false;

  const float along_m = abreast_on(state, me, 0.0f, over).along_m;
  const Gap gap = find_gap(state, me, lane, lane.track_m + along_m + me.overhang_m, me.speed_mps, safe_braking_mps2);
  const float there_mps2 = outlook.pace.behind_mps2(gap.ahead);
  if (!gap.is_open || there_mps2 < -outlook.pace.driver().braking_mps2) return false;
  // Nobody starts a change that a queue would leave half done, across both lanes.
  const Leader& here = outlook.pace.nearest();
  const auto leaves_room = [&](const Leader& leader) {
    return leader.gap_m + 0.25f * math::square(leader.speed_mps) > length_m + 3.0f;
  };
  if (!leaves_room(here) || (me.choice != no_lane && !leaves_room(gap.ahead))) return false;

  const float others_mps2 = follower_gain_mps2(state, outlook) - gap.follower_loss_mps2;
  const float gain_mps2 = there_mps2 - outlook.pace.behind_mps2(here) + politeness * others_mps2 + pull_mps2;
  if (gain_mps2 < threshold_mps2 || !has_room(state, lane, queue_share_m(me, outlook.pace.driver()))) return false;
  // Nobody chooses a lane that is soon blocked.
  constexpr float foresight_m = 50.0f;
  const float ahead_m = length_m + me.length_m + (way.lane == no_lane ? foresight_m : me.length_m);
  if (state.placed_in_use > 0 && is_lane_taken(state, outlook, {over.lane, along_m}, ahead_m)) return false;
  bid_for_track(state, me.track, outlook.rank);
  bid_for_track(state, lane.track, outlook.rank);
  outlook.intent.act = Act::change_lane;
  outlook.intent.target = way.side;
  outlook.intent.target_m = length_m;
  return true;
}

/// A driver who cannot go on from this lane stops where there is still room to change, and asks to be let in.
template <class State>
EVERSTREET_HD void wait_to_change(const State& state, Outlook& outlook, const Exit& way) {
  const Motion& me = outlook.me;
  // One leaves a track at a time, and whoever is leaving now may be stuck behind us or those who would stop for us.
  const bool is_another_leaving = state.marks.leavers[me.track].tick == state.tick;
  // Off its route the ego may meet a dead end, so it gives up only to break such a lock.
  const bool gives_up = me.follows_route ? is_another_leaving && me.waited_s > 600.0f : me.waited_s > 60.0f;
  const Lane& lane = state.lanes[me.lane];
  const float last_m = way.lane == no_lane ? 0.0f
                                           : state.sides[lane.first_side + way.side].to_m -
                                                 static_cast<float>(way.changes) * change_room_m(me.needs);
  if (me.along_m > last_m || gives_up) {
    outlook.intent.act = Act::choose_again;
    outlook.intent.target = draw_exit(state, me, me.lane, false).lane;
    return;
  }
  outlook.must_change_m = last_m - me.along_m;
  outlook.pace.stop_at(last_m - me.along_m, outlook.pace.driver().braking_mps2);
  if (me.speed_mps > 3.0f || last_m - me.along_m > 6.0f) return;
  outlook.intent.waits = true;
  if (!is_another_leaving) outlook.intent.asks_side = static_cast<std::int8_t>(way.side);
}

/// Stops short of someone who asks to be let in, if that is easy.
template <class State>
EVERSTREET_HD inline void let_in(const State& state, Outlook& outlook) {
  const std::uint64_t mark = read_mark(state.marks.askers[outlook.me.track], state.tick);
  if (mark == 0 || outlook.me.claim != no_lane) return;
  const float gap_m = marked_m(mark) - outlook.me.front_m - 2.5f;
  const float braking_mps2 = outlook.pace.driver().braking_mps2;
  if (gap_m < 0.0f || math::square(outlook.me.speed_mps) > 3.0f * braking_mps2 * gap_m + 0.1f) return;
  outlook.pace.stop_at(gap_m, braking_mps2);
  outlook.unclaimed_m = math::min(outlook.unclaimed_m, gap_m);
}

/// For a vehicle on a track that has lanes beside it.
template <class State>
EVERSTREET_HD void mind_lanes_beside(const State& state, Outlook& outlook, int index) {
  const Motion& me = outlook.me;
  const Lane& lane = state.lanes[me.lane];
  follow_leaver(state, outlook, me.track, me.front_m);
  let_in(state, outlook);
  if (me.is_changing) {
    const LaneChange& change = state.changes[index];
    const float front_m = me.front_m + change.old_shift_m;
    if (change.done_m >= change.length_m) return;
    const int beyond = rank_beyond(state, change.old_track, front_m);
    follow_on_track(state, outlook, change.old_track, beyond, front_m, no_lane, changing_slack_m);
    // One who could be held up half way must not claim a lane that the other may be waiting for.
    if (state.vehicle_ranks.is_in(beyond, change.old_track)) {
      const float gap_m = state.motions[state.vehicle_ranks.order[beyond]].rear_m() - front_m;
      if (gap_m < change.length_m - change.done_m + 6.0f) outlook.unclaimed_m = -1.0f;
    }
  }
  if (lane.first_side < 0 || me.claim != no_lane) return;

  const bool may_start = !me.is_changing && !me.is_passing && me.track == lane.track;
  const auto beat = static_cast<int>((state.tick + me.key) & 15);
  if (me.wish != me.choice) {
    if (lane.track_end != me.lane) return;
    const Exit way = way_to_exit(state, me, me.lane, me.wish);
    const bool must = me.choice == no_lane;
    if (way.lane != no_lane && may_start && beat % 4 == 0 && try_change(state, outlook, way, must ? 20.0f : 2.5f))
      return;
    if (must) wait_to_change(state, outlook, way);
  } else if (beat == 0 && may_start && !me.follows_route && me.choice != no_lane) {
    // Slow vehicles keep to the kerb more firmly.
    const float kerb_pull_mps2 = me.needs == permit::car ? 0.1f : 0.7f;
    const int kerb = state.keeps_left ? 1 : 0;
    if (!try_change(state, outlook, {no_lane, kerb, 1}, kerb_pull_mps2)) {
      try_change(state, outlook, {no_lane, 1 - kerb, 1}, -kerb_pull_mps2);
    }
  }
}

/// Carries out a change that has been bid for, if both tracks were won.
template <class State>
EVERSTREET_HD void start_change(const State& state, int rank, int index, const Intent& intent) {
  Motion& me = state.motions[index];
  Stance& stance = state.stances[index];
  const Sideways& over = state.sides[state.lanes[me.lane].first_side + intent.target];
  const Lane& lane = state.lanes[over.lane];
  if (!has_won_track(state, me.track, rank) || !has_won_track(state, lane.track, rank)) return;
  const Abreast place = abreast_on(state, me, stance.left_m, over);
  const float front_m = lane.track_m + place.along_m + me.overhang_m;
  state.changes[index] = {me.track, me.front_m - front_m, place.left_m, stance.left_m, intent.target_m, 0.0f};
  stance.left_m = place.left_m;
  me.track = lane.track;
  me.front_m = front_m;
  me.lane = over.lane;
  me.along_m = place.along_m;
  me.waited_s = 0.0f;
  me.is_changing = 1;
  me.is_in_line = 0;
  plan_exit(state, me, me.wish);
}

/// Moves a changing vehicle over for the distance that it has driven, and marks it on its old track.
template <class State>
EVERSTREET_HD void go_on_changing(const State& state, int index, float distance_m) {
  Motion& me = state.motions[index];
  LaneChange& change = state.changes[index];
  change.done_m += distance_m;
  const float share = eased(change.done_m / change.length_m);
  state.stances[index].left_m = change.from_left_m + share * (change.to_left_m - change.from_left_m);
  if (change.done_m >= change.length_m + me.length_m) {
    me.is_changing = 0;
    return;
  }
  state.marks.leavers[change.old_track] = {state.tick + 1, me.front_m + change.old_shift_m, me.length_m, me.speed_mps,
                                           me.claim};
}

}  // namespace everstreet
