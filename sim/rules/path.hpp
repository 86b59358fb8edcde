// The lanes that an agent will take. Its turns are keyed by itself and its hop count, so looking ahead stores nothing.
#pragma once

#include "core/random.hpp"
#include "sim/agents/columns.hpp"

namespace everstreet {

/// A place on an agent's path.
struct PathPlace {
  LaneId lane = no_lane;  ///< `no_lane` beyond an open end.
  float along_m = 0.0f;
  std::uint32_t hops = 0;
};

template <class State>
EVERSTREET_HD PathPlace place_of(const State& state, int slot) {
  return {state.agents.lane[slot], state.agents.along_m[slot], state.agents.hops[slot]};
}

/// The start of the lane after this one.
template <class State>
EVERSTREET_HD PathPlace next_lane(const State& state, const Traits& traits, PathPlace place) {
  const Lane& lane = state.lanes[place.lane];
  PathPlace next{lane.exit_count > 0 ? lane.exits[0] : no_lane, 0.0f, place.hops + 1};
  if (lane.exit_count < 2) return next;
  if (traits.follows_route) {
    for (int exit = 0; exit < lane.exit_count; ++exit) {
      if (state.lanes[lane.exits[exit]].on_route) next.lane = lane.exits[exit];
    }
  } else {
    next.lane = lane.exits[Random(traits.key, "turn", place.hops).integer(0, lane.exit_count - 1)];
  }
  return next;
}

template <class State>
EVERSTREET_HD PathPlace ahead(const State& state, const Traits& traits, PathPlace place, float distance_m) {
  place.along_m += distance_m;
  while (place.lane != no_lane && place.along_m >= state.lanes[place.lane].length_m) {
    const float beyond_m = place.along_m - state.lanes[place.lane].length_m;
    place = next_lane(state, traits, place);
    place.along_m = beyond_m;
  }
  return place;
}

/// Where an agent's own line passes a place.
struct PathPoint {
  dvec2 position_m{};
  vec2 direction{};
  float speed_cap_mps = 0.0f;
};

template <class State>
EVERSTREET_HD PathPoint path_point(const State& state, const Traits& traits, LaneId lane, float along_m) {
  const LanePoint point = point_on(state.lanes[lane], state.points, along_m);
  const vec2 offset_m = point.offset_m + traits.left_m * left_of(point.direction);
  return {state.lanes[lane].origin_m + dvec2(offset_m), point.direction, point.speed_cap_mps};
}

}  // namespace everstreet
