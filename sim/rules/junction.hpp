// How a driver comes up to a gate, and passes the signals behind it.
#pragma once

#include "scene/roads/network/derive/stop_lines.hpp"
#include "sim/rules/claims.hpp"
#include "sim/rules/leaders.hpp"

namespace everstreet {

inline constexpr float firm_braking_mps2 = 3.0f;

/// Whether a driver is sure to pass a line before it is red, or red is too far off to think about.
EVERSTREET_HD inline bool beats_red(const SignalAspect& aspect, float line_m, float speed_mps) {
  const float left_s = aspect.until_red_s - 0.4f;
  return left_s > 3.0f + speed_mps * (1.0f / firm_braking_mps2) || line_m < 0.95f * math::max(speed_mps, 2.0f) * left_s;
}

/// Amber stops whoever can stop within `stop_m`.
EVERSTREET_HD inline bool may_pass(const SignalAspect& aspect, float line_m, float stop_m, float speed_mps) {
  if (!aspect.is_green && speed_mps * speed_mps <= 2.0f * firm_braking_mps2 * (stop_m - 0.3f)) return false;
  return beats_red(aspect, line_m, speed_mps);
}

/// Whether the signals at a gate let a driver through who is `gate_m` short of it.
template <class State>
EVERSTREET_HD inline bool gate_is_open(const State& state, const Lane& lane, float gate_m, float speed_mps) {
  for (int line = lane.first_line; line < lane.first_line + lane.line_count;) {
    const float at_m = state.lines[line].at_m;
    if (at_m > at_gate_m) break;
    if (!may_pass(read_signal(state, line, state.time_s()), gate_m + at_m, gate_m, speed_mps)) return false;
  }
  return true;
}

/// What a driver will find at the signals deeper in a joined junction.
enum class Prospect : std::uint8_t { open, first_closed, later_closed };

template <class State>
EVERSTREET_HD inline Prospect prospect_of(const State& state, const Lane& lane, float gate_m, float speed_mps) {
  constexpr float spare_s = 3.0f;
  for (int line = lane.first_line; line < lane.first_line + lane.line_count;) {
    const bool is_first = line == lane.first_line;
    const float at_m = state.lines[line].at_m;
    if (at_m <= at_gate_m) {
      ++line;
      continue;
    }
    const float arrival_s = 2.0f + (gate_m + at_m) / math::max(speed_mps, 6.0f);
    const SignalAspect aspect = read_signal(state, line, state.time_s() + arrival_s);
    if (!aspect.is_green || aspect.until_red_s < spare_s)
      return is_first ? Prospect::first_closed : Prospect::later_closed;
  }
  return Prospect::open;
}

/// Stops at the first signal ahead on a claimed lane that does not let us pass. `start_m` is to the lane's start.
template <class State>
EVERSTREET_HD inline void obey_signals(const State& state, Outlook& outlook, const Lane& lane, float start_m) {
  for (int line = lane.first_line; line < lane.first_line + lane.line_count;) {
    const float at_m = state.lines[line].at_m;
    const float line_m = start_m + at_m;
    if (line_m < 0.0f || (at_m <= at_gate_m && start_m > 0.0f)) {
      ++line;
      continue;
    }
    // Inside the junction it is better to leave on amber than to stay.
    if (!beats_red(read_signal(state, line, state.time_s()), line_m, outlook.me.speed_mps)) {
      outlook.pace.stop_at(line_m, outlook.pace.driver().braking_mps2);
      return;
    }
  }
}

/// Whether the way out of a gated lane has room for us, so that we will never have to stand in the junction.
template <class State>
EVERSTREET_HD inline bool exit_has_room(const State& state, const Outlook& outlook, const Lane& lane) {
  if (lane.exit_track == no_track) return true;
  const Lane& exit = state.lanes[lane.first_exit];
  if (exit.track_has_sides && read_mark(state.marks.askers[exit.track], state.tick) != 0) return false;
  // The last places are kept for whoever has waited longest, or one arm's green would always find them taken.
  constexpr float kept_m = 20.0f;
  const auto longest_s = static_cast<float>(static_cast<int>(read_mark(state.marks.waiters[exit.track], state.tick)));
  const float share_m = queue_share_m(outlook.me, outlook.pace.driver());
  return has_room(state, exit, outlook.me.waited_s >= longest_s ? share_m : share_m + kept_m, true);
}

/// Whether the queue for an obstacle beyond a gated lane has room for us. If it reached back into the junction, the
/// oncoming lane would never empty, and nobody could pass.
template <class State>
EVERSTREET_HD inline bool fits_before_obstacle(const State& state, const Outlook& outlook, const Lane& lane,
                                               float gate_m) {
  constexpr float kept_clear_m = 8.0f;
  if (outlook.obstacle_m == endless_m || lane.exit_track == no_track) return true;
  const auto& ranks = state.vehicle_ranks;
  const float room_m = outlook.obstacle_m - gate_m - lane.length_m;
  float used_m = marked_m(read_mark(state.marks.booked[lane.exit_track], state.tick));
  for (int rank = ranks.first[lane.exit_track]; ranks.is_in(rank, lane.exit_track); ++rank) {
    const Motion& other = state.motions[ranks.order[rank]];
    if (other.rear_m() < room_m) used_m += queue_share_m(other, state.drivers[ranks.order[rank]]);
  }
  return used_m == 0.0f || used_m + queue_share_m(outlook.me, outlook.pace.driver()) + kept_clear_m <= room_m;
}

/// A driver whose way stays blocked takes another that has room.
template <class State>
EVERSTREET_HD void look_for_other_exit(const State& state, Outlook& outlook) {
  constexpr float blocked_s = 5.0f;
  const Motion& me = outlook.me;
  if (me.waited_s < blocked_s || me.follows_route || ((state.tick + me.key) & 15) != 0) return;
  const Lane& end = state.lanes[me.lane];
  if (!end.ends_at_gate) return;
  const int first = Random(me.key, "other exit", 0, state.tick).integer(0, end.exit_count - 1);
  for (int turn = 0; turn < end.exit_count; ++turn) {
    const LaneId exit = end.first_exit + (first + turn) % end.exit_count;
    const Lane& lane = state.lanes[exit];
    if (exit == me.choice || !allows(lane.permits, me.needs) || !exit_has_room(state, outlook, lane)) continue;
    outlook.intent.act = Act::choose_again;
    outlook.intent.target = exit;
    return;
  }
}

/// From how far a driver asks for a lane. One with the right of way asks early enough never to brake for it, and that
/// time is the gap which those who give way must leave.
EVERSTREET_HD inline float asking_m(const Lane& lane, float speed_mps) {
  constexpr float critical_gap_s = 4.5f;
  constexpr float at_the_line_m = 12.0f;
  if (lane.gives_way) return at_the_line_m;
  return math::max(at_the_line_m + speed_mps, speed_mps * math::max(critical_gap_s, 0.3f * speed_mps + 1.0f));
}

/// For a gated lane that is not ours yet, `gate_m` ahead of the front bumper.
template <class State>
EVERSTREET_HD inline void approach_gate(const State& state, Outlook& outlook, LaneId id, float gate_m) {
  constexpr float waits_inside_after_s = 40.0f;
  const Motion& me = outlook.me;
  const Driver& driver = outlook.pace.driver();
  const Lane& lane = state.lanes[id];
  const bool is_our_turn = me.claim == no_lane && outlook.unclaimed_m > gate_m && driver.desired_speed_mps > 0.0f;
  const bool is_open = !is_our_turn || gate_is_open(state, lane, gate_m, me.speed_mps);
  outlook.stop_at_barrier(gate_m, is_open ? driver.braking_mps2 : 0.75f * driver.braking_mps2);
  // For one who has lost a green, the red counts as waiting too, or a short green would never have waited longest.
  outlook.intent.waits |= is_our_turn && me.waited_s > 3.0f && me.speed_mps < 2.0f;
  if (!is_our_turn || !is_open || gate_m > asking_m(lane, me.speed_mps)) return;

  const Prospect prospect = prospect_of(state, lane, gate_m, me.speed_mps);
  if (prospect == Prospect::first_closed) return;
  outlook.intent.waits = me.speed_mps < 2.0f;
  // Some signals are never green one after the other.
  if (!exit_has_room(state, outlook, lane) || !fits_before_obstacle(state, outlook, lane, gate_m) ||
      (prospect == Prospect::later_closed && me.waited_s < waits_inside_after_s)) {
    look_for_other_exit(state, outlook);
    return;
  }
  // The bid stands while others are still crossing, so that no more of them are let in.
  bid_for_lane(state, id, me.waited_s, outlook.rank);
  if (is_crossed(state, id, me.size())) {
    if (me.waited_s > 2.0f * patience_s) look_for_other_exit(state, outlook);
    return;
  }
  if (lane.exit_track != no_track) mark_most(state.marks.track_bids, lane.exit_track, state.tick, greatest_mark);
  outlook.intent.act = Act::claim;
  outlook.intent.target = id;
}

/// For the lane that we have claimed and not reached. Returns whether we keep it.
template <class State>
EVERSTREET_HD inline bool keep_claim(const State& state, Outlook& outlook, const Lane& lane, float gate_m) {
  const float speed_mps = outlook.me.speed_mps;
  const Driver& driver = outlook.pace.driver();
  // The ego cannot stop dead, so it goes on where it is too late.
  if (gate_m > (outlook.me.is_ego ? 0.5f * speed_mps * speed_mps / max_braking_mps2 : 0.0f)) {
    const bool is_held_up = outlook.unclaimed_m < gate_m || driver.desired_speed_mps <= 0.0f;
    if ((is_held_up && speed_mps * speed_mps <= 2.0f * firm_braking_mps2 * gate_m) ||
        !gate_is_open(state, lane, gate_m, speed_mps)) {
      outlook.stop_at_barrier(gate_m, driver.braking_mps2);
      outlook.intent.act = Act::drop_claim;
      return false;
    }
  }
  obey_signals(state, outlook, lane, gate_m);
  return true;
}

}  // namespace everstreet
