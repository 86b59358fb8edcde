// When a driver passes an obstacle. It puts up a notice, pulls out once nobody objects, and keeps its place on its
// track all the while. Where nothing helps, the obstacle is complained of, or the driver gives up its trip.
#pragma once

#include "scene/roads/network/lane_shape.hpp"
#include "sim/rules/detours.hpp"

namespace everstreet {

/// The room that a driver leaves before an actor, besides the usual gap, so as to be able to pull out.
EVERSTREET_HD inline float pulling_out_m(const Motion& me) { return 1.0f + me.length_m; }

template <class State>
EVERSTREET_HD void slow_for_swerves(const State& state, Outlook& outlook, int index) {
  const Detour& detour = state.detours[index];
  const float alongside_m = math::max(0.0f, detour.back_from_m - detour.done_m - outlook.me.speed_mps);
  outlook.pace.keep_under(
      std::sqrt(math::square(swerving_mps(detour.shift_m, detour.back_m)) + 2.0f * bend_braking_mps2 * alongside_m));
  if (detour.done_m < detour.out_m) outlook.pace.keep_under(swerving_mps(detour.shift_m, detour.out_m));
}

/// Plans last from sensing to moving, after the intents.
template <class State>
EVERSTREET_HD inline Detour& plan_of(const State& state, int rank) {
  return state.intents.template as<Detour>()[state.vehicle_ranks.count + rank];
}

/// The last of the objections' words holds the bids, so that no two pull out in one step.
EVERSTREET_HD inline std::uint64_t passing_bid(const Motion& me, int rank, std::int64_t tick) {
  constexpr unsigned rank_bits = 28;
  return std::uint64_t{Random(me.key, "pull out", 0, tick).bits() & 0xffU} << rank_bits | (rank + 1U);
}

template <class State>
EVERSTREET_HD Passing try_to_pass(const State& state, Outlook& outlook, int index, float gap_m) {
  constexpr float decides_from_m = 12.0f;
  constexpr float decides_from_s = 5.0f;
  const Motion& me = outlook.me;
  if (gap_m > decides_from_m + me.length_m + decides_from_s * me.speed_mps) return Passing::queues;
  const DetourPlan plan = plan_detour(state, outlook, index, gap_m);
  if (plan.verdict == WayRound::queued) return Passing::queues;
  if (plan.verdict == WayRound::impossible) return Passing::is_stuck;
  plan_of(state, outlook.rank) = plan.detour;
  const Detour& asked = state.detours[index];
  if (plan.verdict == WayRound::busy || !me.is_asking || std::fabs(plan.detour.shift_m - asked.shift_m) > overreach_m ||
      plan.detour.meets_oncoming != asked.meets_oncoming)
    return Passing::asks;
  mark_most(state.marks.objections, objection_words, state.tick, passing_bid(me, outlook.rank, state.tick));
  return Passing::starts;
}

/// What a driver does about the nearest occupant of its way.
template <class State>
EVERSTREET_HD Passing choose_passing(const State& state, Outlook& outlook, int index, const Sighting& sighting) {
  constexpr float near_m = 8.0f;
  const Motion& me = outlook.me;
  if (me.is_passing) {
    if (sighting.index < 0 || !is_obstacle(state, sighting.index)) return Passing::is_stuck;
    const DetourPlan plan = lengthen_detour(state, outlook, index);
    if (plan.verdict != WayRound::free) return Passing::is_stuck;
    plan_of(state, outlook.rank) = plan.detour;
    return Passing::lengthens;
  }
  if (sighting.index < 0) return sighting.has_seen_notice ? Passing::queues : Passing::none;
  if (outlook.pace.driver().desired_speed_mps <= 0.0f || outlook.intent.act == Act::change_lane) return Passing::none;
  const bool is_first = outlook.pace.nearest().gap_m >= sighting.gap_m && sighting.gap_m < pulling_out_m(me) + near_m;
  if (!me.is_changing && is_obstacle(state, sighting.index)) {
    const Passing passing = try_to_pass(state, outlook, index, sighting.gap_m);
    return passing == Passing::is_stuck && !is_first ? Passing::queues : passing;
  }
  return is_first ? Passing::is_stuck : Passing::queues;
}

/// For a driver near anything that is off its track, once it has looked along its path.
template <class State>
EVERSTREET_HD void mind_obstacles(const State& state, Outlook& outlook, int index, const Sighting& sighting) {
  constexpr float complains_after_s = 40.0f;
  constexpr float clearing_mps = 4.0f;
  constexpr float yields_head_on_after_s = 8.0f;
  constexpr float gives_up_after_s = 90.0f;
  constexpr float leaves_junction_after_s = 45.0f;
  constexpr float nose_to_nose_m = 6.0f;
  constexpr float keeping_up_mps = 6.0f;
  const Motion& me = outlook.me;
  Passing& passing = outlook.intent.passing;
  passing = choose_passing(state, outlook, index, sighting);
  if (me.is_passing) slow_for_swerves(state, outlook, index);
  const float stuck_s = me.is_held ? state.detours[index].stuck_s : 0.0f;
  if (sighting.index >= state.first_placed()) {
    const float slowness = math::clamp(1.0f - sighting.speed_mps / keeping_up_mps, 0.0f, 1.0f);
    if (!me.is_passing && state.placed[sighting.index - state.first_placed()].may_be_passed)
      outlook.pace.hang_back({sighting.gap_m - slowness * pulling_out_m(me), sighting.speed_mps});
    // It takes time for a long stretch of the oncoming lane to empty.
    const float clearing_s = me.is_asking ? insists_after_s + state.detours[index].rest_m() / clearing_mps : 0.0f;
    if (stuck_s > complains_after_s + clearing_s) complain_of(state, sighting.index);
  }
  // Nobody can reverse.
  const bool is_nose_to_nose = sighting.comes_head_on && sighting.gap_m < nose_to_nose_m && sighting.speed_mps == 0.0f;
  const bool is_locked =
      is_nose_to_nose ? stuck_s > yields_head_on_after_s : me.is_passing && stuck_s > gives_up_after_s;
  // A passer may be waiting for the junction that we hold.
  const bool locks_junction = state.lanes[me.lane].gated && sighting.index < state.first_walker() &&
                              passing != Passing::none && held_s(state, index) > leaves_junction_after_s;
  if ((is_locked || locks_junction) && !me.is_ego) passing = Passing::gives_up;
}

/// Takes up the plan, if it has won, and keeps the clocks.
template <class State>
EVERSTREET_HD void carry_out_passing(const State& state, int rank, int index, Passing passing) {
  constexpr float standing_mps = 0.3f;
  constexpr float getting_on_mps = 1.0f;
  Motion& me = state.motions[index];
  Detour& detour = state.detours[index];
  const float stood_s = me.speed_mps < standing_mps ? state.dt_s() : 0.0f;
  const float waited_s = held_s(state, index) + stood_s;
  const bool stays_stuck = me.is_held && passing != Passing::queues && me.speed_mps < getting_on_mps;
  const float stuck_s = stays_stuck ? detour.stuck_s + stood_s : 0.0f;
  if (passing >= Passing::asks) detour = plan_of(state, rank);
  detour.waited_s = waited_s;
  detour.stuck_s = stuck_s;
  me.is_held = passing != Passing::none;
  me.is_asking = passing == Passing::asks || passing == Passing::starts;
  if (passing != Passing::starts || read_mark(state.marks.objections[index % objection_words], state.tick) != 0 ||
      read_mark(state.marks.objections[objection_words], state.tick) != passing_bid(me, rank, state.tick))
    return;
  me.is_asking = 0;
  me.is_passing = 1;
  me.is_in_line = 0;
  detour.stuck_s = 0.0f;
}

/// How far along its lane a way on a detour takes a vehicle. A swerve is longer, and so is the outside of a bend.
template <class State>
EVERSTREET_HD float along_lane_m(const State& state, int index, float way_m) {
  const Motion& me = state.motions[index];
  const Detour& detour = state.detours[index];
  const float left_m = state.stances[index].left_m;
  const float next_left_m = left_m + detour.aside_m(detour.done_m + way_m) - detour.aside_m(detour.done_m);
  const float longer_m = glm::length(vec2(path_point(state, place_ahead(state, me, way_m), next_left_m).position_m -
                                          path_point(state, {me.lane, me.along_m}, left_m).position_m));
  return longer_m > way_m ? way_m * math::max(0.5f, way_m / longer_m) : way_m;
}

/// Moves a vehicle along its detour, and keeps the ground round it on the grid, even if the obstacle has gone.
template <class State>
EVERSTREET_HD void go_on_passing(const State& state, int index, float distance_m) {
  Motion& me = state.motions[index];
  Detour& detour = state.detours[index];
  const float before_m = detour.aside_m(detour.done_m);
  detour.done_m += distance_m;
  state.stances[index].left_m += detour.aside_m(detour.done_m) - before_m;
  // Its rear comes back last.
  const float rest_m = detour.rest_m() + me.length_m;
  if (rest_m > 0.0f) return mark_passed_ground(state, vehicle_center_m(state, index), rest_m);
  me.is_passing = 0;
  me.is_held = 0;
}

}  // namespace everstreet
