// Shows the host what one driver senses.
#pragma once

#include "sim/agents/agent_state.hpp"
#include "sim/rules/leaders.hpp"
#include "sim/rules/path.hpp"

namespace everstreet {

/// For each vehicle's rank. Only the one with the id writes.
template <class Corridors>
struct TraceCorridor {
  std::uint64_t id;
  Corridors out;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int rank) const {
    const int index = state.vehicle_ranks.order[rank];
    if (state.identities[index].id != id) return;
    const Motion& me = state.motions[index];
    Outlook outlook{me, rank, Pace(state.drivers[index], me.speed_mps, open_road_mps)};
    find_leaders(state, outlook);
    float start_m = -me.along_m - me.overhang_m;
    for (LaneId lane = me.lane; !outlook.has_leader && start_m < state.sensing_range_m;) {
      const Lane& left = state.lanes[lane];
      start_m += left.length_m;
      lane = next_lane(state, me, lane);
      if (lane == no_lane) break;
      if (state.lanes[lane].track != left.track) follow_into(state, outlook, state.lanes[lane], -start_m);
    }
    Corridor& corridor = out[0];
    corridor.exists = true;
    corridor.gap_m = outlook.pace.nearest().gap_m;
    corridor.leader_speed_mps = outlook.pace.nearest().speed_mps;
    const float span_m = math::clamp(corridor.gap_m, 0.0f, state.sensing_range_m) / Corridor::spans;
    for (int point = 0; point <= Corridor::spans; ++point) {
      const PathPlace place = place_ahead(state, me, me.overhang_m + span_m * static_cast<float>(point));
      corridor.middle_m[point] = path_point(state, place, state.stances[index].left_m).position_m;
    }
  }
};

}  // namespace everstreet
