// Hints for the CPU, where waiting for lanes to come from memory would be most of a step. No result depends on them.
#pragma once

#include "sim/agents/columns.hpp"

namespace everstreet {

/// In ranks. What a record points to is asked for after the record has had time to arrive.
inline constexpr int records_ahead = 24;
inline constexpr int lanes_ahead = 16;
inline constexpr int marks_ahead = 8;

template <class State>
EVERSTREET_HD inline void prefetch_for_sensing(const State& state, int rank) {
  const auto& ranks = state.vehicle_ranks;
  if (rank + records_ahead >= ranks.count) return;
  state.motions.prefetch(ranks.order[rank + records_ahead]);
  state.drivers.prefetch(ranks.order[rank + records_ahead]);
  const Motion& far = state.motions[ranks.order[rank + lanes_ahead]];
  state.lanes.prefetch(math::max(0, far.lane));
  state.lanes.prefetch(math::max(0, far.choice));
  const Motion& near = state.motions[ranks.order[rank + marks_ahead]];
  const Lane& gated = state.lanes[math::max(0, near.choice)];
  state.lines.prefetch(gated.first_line);
  constexpr float asking_within_m = 60.0f;
  if (gated.track_m - near.front_m > asking_within_m) return;
  state.lanes.prefetch(math::max(0, gated.first_exit));
  ranks.first.prefetch(math::max(0, gated.exit_track));
  state.marks.waiters.prefetch(math::max(0, gated.exit_track));
  state.marks.booked.prefetch(math::max(0, gated.exit_track));
  state.marks.lane_bids.prefetch(math::max(0, near.choice));
  state.marks.users.prefetch(2 * static_cast<std::ptrdiff_t>(math::max(0, near.choice)));
}

template <class State>
EVERSTREET_HD inline void prefetch_for_moving(const State& state, int rank) {
  const auto& ranks = state.vehicle_ranks;
  if (rank + records_ahead >= ranks.count) return;
  state.motions.prefetch(ranks.order[rank + records_ahead]);
  state.drivers.prefetch(ranks.order[rank + records_ahead]);
  state.stances.prefetch(ranks.order[rank + records_ahead]);
  const Intent& far = state.intents[rank + lanes_ahead];
  state.lanes.prefetch(far.lane);
  state.lanes.prefetch(far.held);
  state.marks.users.prefetch(2 * static_cast<std::ptrdiff_t>(far.held));
}

}  // namespace everstreet
