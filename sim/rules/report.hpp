// The phases that describe agents to the host.
#pragma once

#include "scene/network/bicycle.hpp"
#include "sim/rules/path.hpp"

namespace everstreet {

template <class State>
EVERSTREET_HD dvec2 center_of(const State& state, int index) {
  if (index < state.first_walker()) return vehicle_center_m(state, index);
  return index < state.first_placed() ? state.walkers[index - state.first_walker()].center_m
                                      : state.placed[index - state.first_placed()].center_m;
}

template <class State>
EVERSTREET_HD void describe_vehicle(const State& state, int index, AgentState& agent) {
  const Motion& motion = state.motions[index];
  const Stance& stance = state.stances[index];
  const PathPlace bumper = place_ahead(state, motion, motion.overhang_m);
  agent.lane = motion.lane;
  agent.along_m = motion.along_m;
  agent.bumper_lane = bumper.lane;
  agent.bumper_m = bumper.along_m;
  agent.heading = stance.heading;
  agent.speed_mps = motion.speed_mps;
  vec2 rolling = path_point(state, {motion.lane, motion.along_m}, 0.0f).direction;
  if (motion.is_changing) {
    const LaneChange& change = state.changes[index];
    const float share = math::min(1.0f, change.done_m / change.length_m);
    rolling +=
        6.0f * share * (1.0f - share) * (change.to_left_m - change.from_left_m) / change.length_m * left_of(rolling);
  }
  agent.steer_rad = steering_rad(stance.heading, rolling);
  agent.velocity_mps = body_velocity(stance.heading, motion.speed_mps, agent.steer_rad,
                                     (0.5f * motion.length_m - motion.overhang_m) / stance.wheelbase_m);
  agent.pitch_rad = stance.tilt_rad.x;
  agent.roll_rad = stance.tilt_rad.y;
}

template <class State>
EVERSTREET_HD AgentState describe(const State& state, int index) {
  const Identity& identity = state.identities[index];
  if (identity.id == 0) return {};
  AgentState agent{.id = identity.id,
                   .model = identity.looks.model,
                   .appearance = identity.looks.appearance,
                   .kind = state.kind(index),
                   .center_m = center_of(state, index),
                   .length_m = identity.chassis.length_m,
                   .width_m = identity.chassis.width_m};
  if (agent.kind == AgentKind::vehicle) {
    describe_vehicle(state, index, agent);
    return agent;
  }
  if (agent.kind == AgentKind::pedestrian) {
    const Walker& walker = state.walkers[index - state.first_walker()];
    agent.lane = agent.bumper_lane = walker.lane;
    agent.along_m = agent.bumper_m = walker.along_m;
    agent.heading = walker.heading;
    agent.speed_mps = walker.speed_mps;
  } else {
    agent.heading = state.placed[index - state.first_placed()].heading;
    agent.speed_mps = state.placed[index - state.first_placed()].speed_mps;
  }
  agent.velocity_mps = agent.speed_mps * agent.heading;
  return agent;
}

/// For each of a run of indices.
template <class States>
struct Describe {
  int first;
  States out;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int index) const {
    out[index] = describe(state, first + index);
  }
};

/// Once.
template <class States>
struct DescribeEgo {
  States out;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int /*index*/) const {
    out[0] = describe(state, state.focus[0].ego_index);
  }
};

/// Once, before anyone senses.
struct FindFocus {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int /*index*/) const {
    Focus& focus = state.focus[0];
    const auto include = [](GroundBox& region, dvec2 point_m) {
      region = {glm::min(region.low_m, point_m), glm::max(region.high_m, point_m)};
    };
    state.nearby_count[0] = 0;
    focus.has_placed = false;
    focus.placed = {dvec2(1e300), dvec2(-1e300)};
    for (int body = 0; body < placed_bodies; ++body) {
      if (!state.placed[body].is_present) continue;
      focus.has_placed = true;
      include(focus.placed, state.placed[body].center_m);
    }
    focus.watched = focus.placed;
    if (state.identities[focus.ego_index].id == 0) return;
    focus.ego_m = vehicle_center_m(state, focus.ego_index);
    focus.ego_heading = state.stances[focus.ego_index].heading;
    include(focus.watched, focus.ego_m);
  }
};

template <class State>
EVERSTREET_HD inline void note_if_nearby(const State& state, int index, dvec2 center_m) {
  if (!state.focus[0].watched.is_within(center_m, Surroundings::radius_m)) return;
  state.nearby[state.nearby_count.update(0, [](std::uint64_t count) { return count + 1; })] = index;
}

/// For each placed body and then the ego, after everyone has sensed. Neighbours at equal distances go by index.
struct FillProbe {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int watcher) const {
    Probe& probe = state.probe[0];
    if (watcher < placed_bodies) {
      Surroundings& around = probe.around[watcher];
      around.count = list(state, state.first_placed() + watcher, Surroundings::radius_m, false, around.neighbours);
      return;
    }
    probe.tick = state.tick;
    probe.ego = describe(state, state.focus[0].ego_index);
    probe.neighbour_count = list(state, state.focus[0].ego_index, Probe::radius_m, true, probe.neighbours);
  }

  template <class State, std::size_t Most>
  EVERSTREET_HD static int list(const State& state, int self, float radius_m, bool takes_walkers,
                                std::array<AgentState, Most>& out) {
    if (state.identities[self].id == 0) return 0;
    const dvec2 center_m = center_of(state, self);
    std::array<float, Most> distances_m{};
    std::array<int, Most> indices{};
    int count = 0;
    const auto nearby = static_cast<int>(state.nearby_count[0]);
    for (int at = 0; at < nearby + placed_bodies; ++at) {
      const int index = at < nearby ? state.nearby[at] : state.first_placed() + at - nearby;
      if (index == self || state.identities[index].id == 0) continue;
      if (!takes_walkers && state.kind(index) == AgentKind::pedestrian) continue;
      const float distance_m = glm::length(vec2(center_of(state, index) - center_m));
      if (distance_m > radius_m) continue;
      int place = count;
      count = math::min(count + 1, static_cast<int>(Most));
      for (; place > 0 && (distances_m[place - 1] > distance_m ||
                           (distances_m[place - 1] == distance_m && indices[place - 1] > index));
           --place) {
        if (place == static_cast<int>(Most)) continue;
        distances_m[place] = distances_m[place - 1];
        indices[place] = indices[place - 1];
      }
      if (place == static_cast<int>(Most)) continue;
      distances_m[place] = distance_m;
      indices[place] = index;
    }
    for (int place = 0; place < count; ++place) out[place] = describe(state, indices[place]);
    return count;
  }
};

}  // namespace everstreet
