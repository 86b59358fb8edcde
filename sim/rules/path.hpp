// The lanes that a vehicle will take, and where on the ground that puts it.
#pragma once

#include "core/random.hpp"
#include "scene/roads/network/exits.hpp"
#include "sim/agents/columns.hpp"

namespace everstreet {

template <class State>
EVERSTREET_HD int appeal_of(const State& state, LaneId exit) {
  const Lane& lane = state.lanes[exit];
  const float freedom = lane.exit_track == no_track ? 1.0f : 1.0f - state.jams[lane.exit_track].known;
  return lane.appeal * (1 + static_cast<int>(200.0f * math::square(math::square(freedom))));
}

/// An exit from `end`, each as likely as its appeal. The draw is keyed by the vehicle and its turns so far, so asking
/// again gives the same answer until there is news of jams.
template <class State>
EVERSTREET_HD Exit draw_exit(const State& state, const Motion& motion, LaneId end, bool may_change) {
  int total = 0;
  LaneId on_route = no_lane;
  for_exits(state.lanes, state.sides, end, motion.needs, [&](Exit exit) {
    if (may_change || exit.changes == 0) total += appeal_of(state, exit.lane);
    if (motion.follows_route && state.lanes[exit.lane].on_route) on_route = exit.lane;
  });
  Exit drawn{on_route};
  if (on_route != no_lane || total == 0) return drawn;
  int rest = Random(motion.key, "turn", motion.turns).integer(0, total - 1);
  for_exits(state.lanes, state.sides, end, motion.needs, [&](Exit exit) {
    if (rest < 0 || (!may_change && exit.changes > 0)) return;
    drawn = exit;
    rest -= appeal_of(state, exit.lane);
  });
  return drawn;
}

/// How to reach an exit from `end`; its lane is none if that cannot be done.
template <class State>
EVERSTREET_HD Exit way_to_exit(const State& state, const Motion& motion, LaneId end, LaneId wanted) {
  Exit found;
  for_exits(state.lanes, state.sides, end, motion.needs, [&](Exit exit) {
    if (exit.lane == wanted) found = exit;
  });
  return found;
}

/// An exit of `end` itself that leads to the same road as `other`, or none.
template <class State>
EVERSTREET_HD LaneId exit_alike(const State& state, const Motion& motion, LaneId end, LaneId other) {
  const Lane& lane = state.lanes[end];
  if (lane.leads_to(other)) return other;
  for (LaneId exit = lane.first_exit; lane.leads_to(exit); ++exit) {
    const Lane& candidate = state.lanes[exit];
    if (candidate.toward == state.lanes[other].toward && allows(candidate.permits, motion.needs)) return exit;
  }
  return no_lane;
}

/// Decides how to leave the track that the front axle has just come onto. `kept` is a wish to hold to if it can.
template <class State>
EVERSTREET_HD void plan_exit(const State& state, Motion& motion, LaneId kept) {
  const LaneId end = state.lanes[motion.lane].track_end;
  motion.choice = no_lane;
  motion.wish = no_lane;
  if (!state.lanes[end].ends_at_gate && state.lanes[end].first_side < 0) return;
  if (motion.follows_route && motion.turns < state.route_count) {
    motion.wish = way_to_exit(state, motion, end, state.route[motion.turns]).lane;
    if (state.lanes[end].leads_to(motion.wish)) motion.choice = motion.wish;
    if (motion.wish != no_lane) return;
  }
  const LaneId alike = kept == no_lane ? no_lane : exit_alike(state, motion, end, kept);
  motion.wish = alike != no_lane || kept == no_lane ? alike : way_to_exit(state, motion, end, kept).lane;
  if (motion.wish == no_lane) motion.wish = draw_exit(state, motion, end, true).lane;
  if (motion.wish == no_lane) return;
  motion.choice = exit_alike(state, motion, end, motion.wish);
  if (motion.choice != no_lane) {
    motion.wish = motion.choice;
  } else {
    motion.choice = draw_exit(state, motion, end, false).lane;
  }
}

/// The lane after `id` on a vehicle's path, or none.
template <class State>
EVERSTREET_HD inline LaneId next_lane(const State& state, const Motion& motion, LaneId id) {
  const Lane& lane = state.lanes[id];
  if (!lane.ends_at_gate) return lane.exit_count > 0 ? lane.first_exit : no_lane;
  if (lane.leads_to(motion.choice)) return motion.choice;
  return lane.track == state.lanes[motion.lane].track ? no_lane : draw_exit(state, motion, id, false).lane;
}

struct PathPlace {
  LaneId lane = no_lane;
  float along_m = 0.0f;
};

/// `distance_m` on from the front axle. It stays on the last lane if the path ends.
template <class State>
EVERSTREET_HD PathPlace place_ahead(const State& state, const Motion& motion, float distance_m) {
  PathPlace place{motion.lane, motion.along_m + distance_m};
  while (place.along_m > state.lanes[place.lane].length_m) {
    const LaneId next = next_lane(state, motion, place.lane);
    if (next == no_lane) break;
    place = {next, place.along_m - state.lanes[place.lane].length_m};
  }
  return place;
}

struct PathPoint {
  dvec2 position_m{};
  vec2 direction{};
  float height_m = 0.0f;
};

template <class State>
EVERSTREET_HD inline PathPoint path_point(const State& state, PathPlace place, float left_m) {
  const Lane& lane = state.lanes[place.lane];
  const LanePoint point = point_on(lane, state.points, place.along_m);
  return {lane.origin_m + dvec2(point.offset_m + left_m * left_of(point.direction)), point.direction, point.height_m};
}

/// A vehicle's position is not stored, since hardly any is ever looked at.
template <class State>
EVERSTREET_HD dvec2 vehicle_center_m(const State& state, int index) {
  const Motion& motion = state.motions[index];
  const Stance& stance = state.stances[index];
  const dvec2 axle_m = path_point(state, {motion.lane, motion.along_m}, stance.left_m).position_m;
  return axle_m - dvec2((0.5f * motion.length_m - motion.overhang_m) * stance.heading);
}

/// False only if nothing on the lane can be within `reach_m` of the region.
EVERSTREET_HD inline bool may_be_near(const Lane& lane, const GroundBox& region, float reach_m) {
  constexpr float origin_and_body_m = 55.0f;
  return region.is_within(lane.origin_m, lane.length_m + origin_and_body_m + reach_m);
}

}  // namespace everstreet
