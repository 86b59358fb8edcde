// The phases that carry out commands: agents come, go and are placed.
#pragma once

#include "sim/rules/move.hpp"
#include "sim/rules/walking.hpp"

namespace everstreet {

/// For each index, in arrays that have been zeroed.
struct EmptyRecords {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int index) const {
    state.identities[index].slot = index;
    if (state.kind(index) == AgentKind::vehicle) {
      state.motions[index] = {.is_ego = index == ego_slot};
    } else if (state.kind(index) == AgentKind::pedestrian) {
      state.walkers[index - state.first_walker()] = {};
    }
  }
};

template <class State>
EVERSTREET_HD void remove_agent(const State& state, int index) {
  if (index < state.first_walker()) {
    remove_vehicle(state, index);
  } else if (state.identities[index].id != 0) {
    state.walkers[index - state.first_walker()] = {};
    state.identities[index].id = 0;
  }
}

/// For each vehicle and walker. Those who stay forget their plans for the lanes.
struct RemoveFromLanes {
  LaneRange lanes;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int index) const {
    if (index >= state.first_walker()) {
      Walker& walker = state.walkers[index - state.first_walker()];
      if (lanes.holds(walker.next)) walker.next = no_lane;
      if (lanes.holds(walker.lane)) remove_agent(state, index);
      return;
    }
    Motion& motion = state.motions[index];
    if (lanes.holds(motion.choice)) motion.claim = motion.choice = motion.wish = no_lane;
    // Where lanes retire, a track has the id of its first lane.
    if (lanes.holds(motion.lane) || lanes.holds(motion.track)) remove_agent(state, index);
  }
};

/// For each vehicle and walker.
struct RemoveTraffic {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int index) const {
    if (state.identities[index].slot != ego_slot) remove_agent(state, index);
  }
};

/// Once.
struct SetEgoSpeed {
  float speed_mps;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int /*index*/) const {
    state.drivers[state.focus[0].ego_index].desired_speed_mps = speed_mps;
  }
};

/// The ground that an agent covers, from a point.
template <class State>
EVERSTREET_HD Rectangle footprint_of(const State& state, int index, dvec2 origin_m) {
  const vec2 center_m(center_of(state, index) - origin_m);
  if (state.kind(index) == AgentKind::pedestrian) {
    const Walker& walker = state.walkers[index - state.first_walker()];
    return {center_m, walker.heading, walker.radius_m + vec2(walker.half_length_m, 0.0f)};
  }
  const Chassis& chassis = state.identities[index].chassis;
  const vec2 heading =
      index < state.first_walker() ? state.stances[index].heading : state.placed[index - state.first_placed()].heading;
  return {center_m, heading, 0.5f * vec2(chassis.length_m, chassis.width_m)};
}

/// Whether an obstacle has just appeared so near ahead of a vehicle that it could not stop with room to pull out.
template <class State>
EVERSTREET_HD bool is_cut_off(const State& state, int index) {
  constexpr float firm_mps2 = 4.0f;
  const Motion& me = state.motions[index];
  const float needed_m = pulling_out_m(me) + 0.5f * math::square(me.speed_mps) / firm_mps2;
  if (!may_be_near(state.lanes[me.lane], state.focus[0].off_track, needed_m)) return false;
  bool is_found = false;
  WayAhead way(state, me, state.stances[index].left_m, 0.5f * state.identities[index].chassis.width_m);
  while (way.advance(state) && way.stretch().start_m < needed_m) {
    WayPiece piece = way.stretch();
    piece.length_m = math::min(piece.length_m, needed_m - piece.start_m);
    for_occupants_of(state, GridLayer::off_track, piece.origin_m, piece.ground(overreach_m), piece.height_m,
                     [&](const Occupant& other) {
                       const PlacedBody& body = state.placed[other.index - state.first_placed()];
                       is_found |= body.came_tick == state.tick && body.may_be_passed && body.speed_mps == 0.0f;
                     });
  }
  return is_found;
}

template <class State>
EVERSTREET_HD bool is_under_newcomer(const State& state, int index) {
  const dvec2 center_m = center_of(state, index);
  if (!state.focus[0].off_track.is_within(center_m, 2.0f * max_occupant_radius_m)) return false;
  bool is_found = false;
  for_occupants_of(state, GridLayer::off_track, center_m, footprint_of(state, index, center_m),
                   describe(state, index).ground.height_m, [&](const Occupant& other) {
                     is_found |= state.placed[other.index - state.first_placed()].came_tick == state.tick;
                   });
  return is_found;
}

/// For each vehicle and walker, once bodies that are new have been entered in the grid.
struct MakeWay {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int index) const {
    if (state.identities[index].id == 0 || state.identities[index].slot == ego_slot) return;
    if (index >= state.first_walker()) {
      if (is_under_newcomer(state, index)) remove_agent(state, index);
    } else if (is_under_newcomer(state, index) || is_cut_off(state, index)) {
      send_away(state, index);
    }
  }
};

/// For each placement of a batch, which names no body twice.
template <class Placements>
struct PlaceBody {
  Placements placements;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int at) const {
    constexpr float standing_mps = 0.2f;
    const Placement& placement = placements[at];
    const int index = state.first_placed() + placement.index;
    Identity& identity = state.identities[index];
    PlacedBody& body = state.placed[placement.index];
    if (!placement.present) {
      identity.id = 0;
      body = {};
      return;
    }
    if (!body.is_present) {
      take_new_id(state, index);
      body = {.center_m = placement.center_m, .came_tick = state.tick, .moved_tick = state.tick};
    }
    identity.chassis = placement.traits.chassis;
    identity.looks = placement.traits.looks;
    body = {.center_m = placement.center_m,
            .heading = placement.heading,
            .half_size_m = 0.5f * vec2(identity.chassis.length_m, identity.chassis.width_m),
            .speed_mps = placement.speed_mps,
            .rolled_m = body.rolled_m + glm::length(vec2(placement.center_m - body.center_m)),
            .came_tick = body.came_tick,
            .moved_tick = std::fabs(placement.speed_mps) > standing_mps ? state.tick : body.moved_tick,
            .ground = placement.ground,
            .is_present = true,
            .is_drawn = placement.drawn,
            .may_be_passed = placement.may_be_passed,
            .looks_around = placement.looks_around};
  }
};

/// Whether a newcomer could stop behind whoever is ahead of it, and whoever is behind could stop for it. Spawns that
/// need this are few, and so are the vehicles where they occur, so it looks at every one.
template <class State>
EVERSTREET_HD bool vehicle_fits(const State& state, const Spawn& spawn) {
  constexpr float hard_braking_mps2 = 4.0f;
  const Chassis& chassis = spawn.traits.chassis;
  const PathPlace place{spawn.lane, spawn.along_m};
  const vec2 heading = heading_at(state, place, chassis.wheelbase_m);
  const dvec2 center_m =
      path_point(state, place, spawn.traits.left_m).position_m - dvec2(chassis.front_axle_m * heading);
  const auto stopping_m = [&](float speed_mps) {
    return spawn.traits.driver.min_gap_m + 0.5f * speed_mps * speed_mps / hard_braking_mps2;
  };
  const int vehicles = state.vehicle_ranks.taken[0];
  for (int at = 0; at < vehicles + state.placed_in_use; ++at) {
    const int index = at < vehicles ? state.vehicle_ranks.order[at] : state.first_placed() + at - vehicles;
    if (state.identities[index].id == 0) continue;
    const float ahead_m = stopping_m(spawn.speed_mps);
    const float behind_m = stopping_m(at < vehicles ? state.motions[index].speed_mps : 0.0f);
    const Rectangle needed{0.5f * (ahead_m - behind_m) * heading, heading,
                           0.5f * vec2(chassis.length_m + ahead_m + behind_m, chassis.width_m)};
    if (needed.overlaps(footprint_of(state, index, center_m))) return false;
  }
  return true;
}

/// The record for a spawn, or -1 if they have run out. The i-th takes the i-th that is empty, so none contend.
template <class Ranks>
EVERSTREET_HD int free_record(const Ranks& ranks, int spawn) {
  const int rank = ranks.taken[0] + spawn;
  return rank < ranks.count ? ranks.order[rank] : -1;
}

/// For each spawn of a batch. `first` of them came in earlier batches.
template <class Spawns>
struct AdmitVehicle {
  Spawns spawns;
  int first;
  bool is_clear;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int at) const {
    const Spawn& spawn = spawns[at];
    const Traits& traits = spawn.traits;
    const int index = free_record(state.vehicle_ranks, first + at);
    if (index < 0 || !(is_clear || vehicle_fits(state, spawn))) return;
    state.identities[index].chassis = traits.chassis;
    state.identities[index].looks = traits.looks;
    state.drivers[index] = traits.driver;
    state.stances[index] = {
        .left_m = traits.left_m, .wheelbase_m = traits.chassis.wheelbase_m, .sway = traits.chassis.sway};
    Motion& motion = state.motions[index];
    motion.length_m = traits.chassis.length_m;
    motion.overhang_m = traits.chassis.overhang_m();
    motion.key = static_cast<std::uint32_t>(traits.key);
    motion.needs = traits.needs;
    motion.follows_route = traits.follows_route;
    if (motion.is_ego) state.focus[0].ego_weave = {.reach_m = spawn.weave_m, .key = motion.key};
    start_trip(state, index, {spawn.lane, spawn.along_m}, spawn.speed_mps, spawn.trip_m);
  }
};

template <class Spawns>
struct AdmitWalker {
  Spawns spawns;
  int first;
  bool is_clear;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int at) const {
    const Spawn& spawn = spawns[at];
    const Traits& traits = spawn.traits;
    const int index = free_record(state.walker_ranks, first + at);
    if (index < 0) return;
    const Lane& lane = state.lanes[spawn.lane];
    Random random(traits.key, "first step");
    const std::uint32_t party =
        traits.company == Company::alone ? static_cast<std::uint32_t>(traits.key) : traits.party;
    const Walker walker{.center_m = lane.origin_m + dvec2(walker_offset_m(lane, state.points, spawn.along_m, traits)),
                        .heading = glm::normalize(point_on(lane, state.points, spawn.along_m).direction),
                        .speed_mps = spawn.speed_mps,
                        .radius_m = walking_radius_m(traits.looks.escort),
                        .half_length_m = escort_layout(traits.looks.escort).half_length_m,
                        .party = party,
                        .lane = spawn.lane,
                        .along_m = spawn.along_m,
                        .desired_speed_mps = traits.driver.desired_speed_mps,
                        .left_share = traits.left_m,
                        .rolled_m = random.uniform() * traits.looks.cycle_m,
                        .pause_in_s = Random(party, "first pause").uniform(1.0f, 200.0f),
                        .key = static_cast<std::uint32_t>(traits.key),
                        .company = traits.company};
    bool fits = true;
    if (!is_clear) {
      for_neighbours(state, walker, 2.0f + walker.half_length_m,
                     [&](const Neighbour& other) { fits &= glm::length(other.apart_m) > other.touch_m + 0.3f; });
    }
    if (!fits) return;
    state.walkers[index] = walker;
    state.identities[state.first_walker() + index].chassis = traits.chassis;
    state.identities[state.first_walker() + index].looks = traits.looks;
    take_new_id(state, state.first_walker() + index);
  }
};

template <class Obstacles>
struct AdmitObstacle {
  Obstacles obstacles;
  int first;
  bool is_clear;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int at) const {
    const int index = free_record(state.walker_ranks, first + at);
    if (index >= 0) state.walkers[index] = {.center_m = obstacles[at].center_m, .radius_m = obstacles[at].radius_m};
  }
};

}  // namespace everstreet
