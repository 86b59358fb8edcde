// What drivers know of congestion, as from a navigator. A track is as jammed as its own queue has lately been long, or
// as the best way on from it, so they turn off before a road that has no way round its jam.
#pragma once

#include "scene/roads/network/exits.hpp"
#include "sim/rules/leaders.hpp"

namespace everstreet {

/// In ticks.
inline constexpr int jam_survey_every = 64;

/// For each berth.
struct MeasureQueues {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int berth) const {
    constexpr float memory_s = 60.0f;
    constexpr float shortest_counted_m = 60.0f;
    constexpr float carried_back = 0.9f;
    const LaneId id = state.berths[berth].lane;
    const Lane& lane = state.lanes[id];
    if (lane.track_end != id) return;
    const auto& ranks = state.vehicle_ranks;
    float queue_m = 0.0f;
    for (int rank = ranks.first[lane.track]; ranks.is_in(rank, lane.track); ++rank) {
      const Motion& motion = state.motions[ranks.order[rank]];
      queue_m += motion.speed_mps < 2.0f ? motion.length_m + Driver().min_gap_m : 0.0f;
    }
    float onward = lane.exit_count > 0 ? 1.0f : 0.0f;
    for (LaneId exit = lane.first_exit; lane.leads_to(exit); ++exit) {
      onward = math::min(onward, state.jams[state.lanes[exit].exit_track].known);
    }
    Jam& jam = state.jams[lane.track];
    const float share = math::min(1.0f, queue_m / math::max(lane.room_m, shortest_counted_m));
    const float since_s = jam_survey_every * state.dt_s();
    // Adding and taking away 1 keeps these from decaying into the slow subnormal numbers.
    jam.own = (jam.own + (share - jam.own) * since_s / (since_s + memory_s) + 1.0f) - 1.0f;
    jam.found = math::max(jam.own, (carried_back * onward + 1.0f) - 1.0f);
  }
};

/// For each track, after MeasureQueues.
struct PublishJams {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int track) const {
    state.jams[track].known = state.jams[track].found;
  }
};

}  // namespace everstreet
