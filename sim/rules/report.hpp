// The phases that describe agents to the host.
#pragma once

#include "sim/rules/bicycle.hpp"
#include "sim/rules/grid.hpp"

namespace everstreet {

template <class State>
EVERSTREET_HD AgentState describe(const State& state, int slot) {
  const auto& agents = state.agents;
  if (agents.id[slot] == 0) return {};
  const Chassis& chassis = agents.traits[slot].chassis;
  return {.id = agents.id[slot],
          .model = agents.traits[slot].looks.model,
          .lane = agents.lane[slot],
          .along_m = agents.along_m[slot],
          .center_m = agents.center_m[slot],
          .heading = agents.heading[slot],
          .speed_mps = agents.speed_mps[slot],
          .velocity_mps = body_velocity(agents.heading[slot], agents.speed_mps[slot], agents.steer_rad[slot],
                                        chassis.front_axle_m / chassis.wheelbase_m),
          .steer_rad = agents.steer_rad[slot],
          .pitch_rad = agents.tilt_rad[slot].x,
          .roll_rad = agents.tilt_rad[slot].y,
          .length_m = chassis.length_m,
          .width_m = chassis.width_m};
}

/// For each of a run of slots.
template <class States>
struct Describe {
  int first_slot;
  States out;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int index) const {
    out[index] = describe(state, first_slot + index);
  }
};

/// Once. Neighbours at equal distances keep the grid's order, which is by cell and slot.
struct FillProbe {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int /*index*/) const {
    Probe& probe = state.probe[0];
    probe.tick = state.tick;
    probe.ego = describe(state, ego_slot);
    probe.neighbour_count = 0;
    if (probe.ego.id == 0) return;
    const auto distance_m = [&](dvec2 center_m) { return glm::length(vec2(center_m - probe.ego.center_m)); };
    for_bodies_near(state, probe.ego.center_m, vec2(Probe::radius_m), [&](const Body& body) {
      const float body_m = distance_m(body.center_m);
      if (body.slot == ego_slot || body_m > Probe::radius_m) return;
      int rank = probe.neighbour_count;
      probe.neighbour_count = math::min(rank + 1, Probe::max_neighbours);
      for (; rank > 0 && distance_m(probe.neighbours[rank - 1].center_m) > body_m; --rank) {
        if (rank < Probe::max_neighbours) probe.neighbours[rank] = probe.neighbours[rank - 1];
      }
      if (rank < Probe::max_neighbours) probe.neighbours[rank] = describe(state, body.slot);
    });
  }
};

}  // namespace everstreet
