// Who may enter a gated lane. One bids while sensing, and learns while moving whether the bid has won.
#pragma once

#include "sim/agents/columns.hpp"
#include "sim/rules/marks.hpp"

namespace everstreet {

/// Whoever has waited this long goes before those who have the right of way, if they can still stop.
inline constexpr float patience_s = 10.0f;

/// Users are marked by how far their rear is short of this, so that the greatest mark is the hindmost.
inline constexpr float user_mark_from_m = 10000.0f;

/// For the next tick. `rear_m` is along the lane, and negative before it.
template <class State>
EVERSTREET_HD inline void mark_user(const State& state, LaneId lane, int size, float rear_m) {
  const float short_m = user_mark_from_m - math::clamp(rear_m, -1.0f, user_mark_from_m);
  mark_most(state.marks.users, 2 * lane + size, state.tick + 1, to_mark(short_m));
}

/// Whether someone who has claimed a conflicting lane is not yet out of the way.
template <class State>
EVERSTREET_HD inline bool is_crossed(const State& state, LaneId id, int size) {
  const Lane& lane = state.lanes[id];
  for (int at = lane.first_conflict; at < lane.first_conflict + lane.conflict_count; ++at) {
    const Conflict& conflict = state.conflicts[at];
    for (int theirs = 0; theirs < 2; ++theirs) {
      const std::uint64_t mark = read_mark(state.marks.users[2 * (id + conflict.lanes_on) + theirs], state.tick);
      if (mark != 0 && user_mark_from_m - marked_m(mark) < conflict.clear_m[2 * size + theirs]) return true;
    }
  }
  return false;
}

/// A bid is the time waited, in quarter seconds, above a number that no other bidder has.
inline constexpr unsigned bidder_bits = 28;

template <class State>
EVERSTREET_HD inline void bid_for_lane(const State& state, LaneId lane, float waited_s, int bidder) {
  const auto quarters = static_cast<std::uint64_t>(static_cast<int>(math::min(4.0f * waited_s, 4000.0f)));
  mark_most(state.marks.lane_bids, lane, state.tick, quarters << bidder_bits | static_cast<std::uint64_t>(bidder + 1));
}

/// Of two lanes that conflict, exactly one wins against the other.
template <class State>
EVERSTREET_HD inline bool has_won_lane(const State& state, LaneId id) {
  constexpr std::uint64_t impatient = static_cast<std::uint64_t>(4.0f * patience_s) << bidder_bits;
  const Lane& lane = state.lanes[id];
  const std::uint64_t ours = read_mark(state.marks.lane_bids[id], state.tick);
  for (int at = lane.first_conflict; at < lane.first_conflict + lane.conflict_count; ++at) {
    const Conflict& conflict = state.conflicts[at];
    const std::uint64_t theirs = read_mark(state.marks.lane_bids[id + conflict.lanes_on], state.tick);
    if (theirs == 0) continue;
    const bool is_by_wait = conflict.precedence == 0 || math::max(ours, theirs) >= impatient;
    if (is_by_wait ? theirs > ours : conflict.precedence > 0) return false;
  }
  return true;
}

/// How a signal stands, over all its greens.
struct SignalAspect {
  float until_red_s = 0.0f;  ///< Not positive while it is red.
  bool is_green = false;
};

/// Leaves `line` at the next signal's first entry.
template <class State>
EVERSTREET_HD inline SignalAspect read_signal(const State& state, int& line, double time_s) {
  SignalAspect aspect;
  for (bool goes_on = true; goes_on; ++line) {
    const StopLine& entry = state.lines[line];
    const float until_red_s = entry.signal.until_red_s(time_s);
    if (until_red_s > 0.0f) aspect = {until_red_s, until_red_s > entry.signal.amber_s};
    goes_on = entry.or_next;
  }
  return aspect;
}

}  // namespace everstreet
