// The phases that carry out commands: agents come, go and are placed.
#pragma once

#include "sim/rules/leader_search.hpp"

namespace everstreet {

/// Starts a new life in a slot.
template <class State>
EVERSTREET_HD void occupy(const State& state, int slot) {
  const auto& agents = state.agents;
  agents.id[slot] = state.make_id(slot, agents.generation[slot]++);
  agents.hops[slot] = 0;
  agents.accel_mps2[slot] = 0.0f;
  agents.steer_rad[slot] = 0.0f;
  agents.tilt_rad[slot] = vec2(0.0f);
  agents.rolled_m[slot] = 0.0f;
}

/// For each vehicle and pedestrian slot.
struct RemoveFromLanes {
  LaneRange lanes;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int slot) const {
    if (lanes.holds(state.agents.lane[slot])) state.agents.id[slot] = 0;
  }
};

/// For each vehicle and pedestrian slot.
struct RemoveTraffic {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int slot) const {
    if (slot != ego_slot) state.agents.id[slot] = 0;
  }
};

/// Once.
struct SetEgoSpeed {
  float speed_mps;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int /*index*/) const {
    state.agents.traits[ego_slot].driver.desired_speed_mps = speed_mps;
  }
};

/// Once.
struct Place {
  Placement placement;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int /*index*/) const {
    const auto& agents = state.agents;
    const int slot = state.vehicle_slots + state.pedestrian_slots + placement.index;
    if (!placement.present) {
      agents.id[slot] = 0;
      return;
    }
    if (agents.id[slot] == 0) {
      occupy(state, slot);
    } else {
      agents.rolled_m[slot] += glm::length(vec2(placement.center_m - agents.center_m[slot]));
    }
    agents.traits[slot] = placement.traits;
    agents.lane[slot] = no_lane;
    agents.center_m[slot] = placement.center_m;
    agents.heading[slot] = placement.heading;
    agents.speed_mps[slot] = placement.speed_mps;
  }
};

/// Selects among a kind's slots, counted from its first.
struct IsFree {
  int first_slot;

  template <class State>
  EVERSTREET_HD bool operator()(const State& state, int index) const {
    return state.agents.id[first_slot + index] == 0;
  }
};

/// Whether a newcomer could stop behind whoever is ahead of it, and whoever is behind could stop for it.
template <class State>
EVERSTREET_HD bool has_room(const State& state, const Spawn& spawn, dvec2 center_m, vec2 heading) {
  constexpr float hard_braking_mps2 = 4.0f;
  constexpr float search_m = 55.0f;
  const auto stopping_m = [&](float speed_mps) {
    return spawn.traits.driver.min_gap_m + 0.5f * speed_mps * speed_mps / hard_braking_mps2;
  };
  const Chassis& chassis = spawn.traits.chassis;
  bool room = true;
  for_bodies_near(state, center_m, vec2(search_m), [&](const Body& body) {
    const float ahead_m = stopping_m(spawn.speed_mps);
    const float behind_m = stopping_m(body.speed_mps);
    const Stretch claim{center_m + dvec2(0.5f * (ahead_m - behind_m) * heading),
                        heading,
                        {0.5f * (chassis.length_m + ahead_m + behind_m), 0.5f * chassis.width_m}};
    room &= depth_into(claim, body) < 0.0f;
  });
  return room;
}

/// For each spawn. The host has proposed them in order, and the i-th takes the i-th free slot, so none contend.
template <class Spawns, class Indices>
struct Admit {
  AgentKind kind;
  int first_slot;
  Spawns spawns;
  Indices free;
  Indices free_count;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int index) const {
    if (index >= free_count[0]) {
      Overflow& overflow = state.probe[0].overflow;
      if (index == free_count[0]) (kind == AgentKind::vehicle ? overflow.vehicles : overflow.pedestrians) = true;
      return;
    }
    const Spawn& spawn = spawns[index];
    const Chassis& chassis = spawn.traits.chassis;
    const dvec2 front_m = path_point(state, spawn.traits, spawn.lane, spawn.along_m).position_m;
    const vec2 heading = glm::normalize(
        path_point(state, spawn.traits, spawn.lane, spawn.along_m - 0.5f * chassis.wheelbase_m).direction);
    const dvec2 center_m = front_m - dvec2(chassis.front_axle_m * heading);
    if (!has_room(state, spawn, center_m, heading)) return;

    const auto& agents = state.agents;
    const int slot = first_slot + free[index];
    occupy(state, slot);
    agents.traits[slot] = spawn.traits;
    agents.lane[slot] = spawn.lane;
    agents.along_m[slot] = spawn.along_m;
    agents.center_m[slot] = center_m;
    agents.heading[slot] = heading;
    agents.speed_mps[slot] = spawn.speed_mps;
    // Or everyone would step off with the same foot.
    agents.rolled_m[slot] = Random(spawn.traits.key, "first step").uniform() * spawn.traits.looks.cycle_m;
  }
};

}  // namespace everstreet
