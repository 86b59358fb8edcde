// The phases that write pose records. Item 2 s stands for the agent in slot s, and 2 s + 1 for its rider.
#pragma once

#include "scene/models/model.hpp"
#include "sim/rules/path.hpp"
#include "sim/rules/report.hpp"

namespace everstreet {

template <class State>
EVERSTREET_HD std::uint32_t model_of_item(const State& state, int item) {
  const Looks& looks = state.agents.traits[item / 2].looks;
  return item % 2 == 0 ? looks.model : looks.rider_model;
}

template <class State>
EVERSTREET_HD std::uint64_t id_of_item(const State& state, int item) {
  return state.agents.id[item / 2] + 2 * (item % 2);
}

template <class State>
EVERSTREET_HD PoseInstant instant_of(const State& state, int slot, dvec2 origin_m) {
  constexpr float full_stride_mps = 0.6f;
  const auto& agents = state.agents;
  const float height_m = agents.lane[slot] == no_lane ? 0.0f : state.lanes[agents.lane[slot]].height_m;
  const float cycles = agents.rolled_m[slot] / agents.traits[slot].looks.cycle_m;
  return {.position_m = vec3(vec2(agents.center_m[slot] - origin_m), height_m),
          .yaw_rad = yaw_of(agents.heading[slot]),
          .pitch_rad = agents.tilt_rad[slot].x,
          .roll_rad = agents.tilt_rad[slot].y,
          .rolled_m = agents.rolled_m[slot],
          .steer_rad = agents.steer_rad[slot],
          .clip_phase = cycles - std::floor(cycles),
          .clip_weight = math::min(1.0f, agents.speed_mps[slot] / full_stride_mps)};
}

template <class State>
EVERSTREET_HD std::uint32_t lamps_of(const State& state, int slot) {
  constexpr float signalling_m = 20.0f;
  const auto& agents = state.agents;
  if (state.kind(slot) != AgentKind::vehicle) return 0;
  std::uint32_t lamps = agents.accel_mps2[slot] < -0.5f || agents.speed_mps[slot] < 0.2f ? lamp_bit(Lamp::brake) : 0;
  const PathPlace here = place_of(state, slot);
  const PathPlace soon = ahead(state, agents.traits[slot], here, signalling_m);
  const Movement& movement = state.lanes[here.lane].movement;
  int turn = here.along_m < movement.clear_m ? movement.turn : 0;
  if (soon.lane != here.lane && soon.lane != no_lane && turn == 0) turn = state.lanes[soon.lane].movement.turn;
  if (turn != 0) lamps |= lamp_bit(turn > 0 ? Lamp::turn_left : Lamp::turn_right);
  return lamps;
}

/// Selects among the items.
struct IsDrawn {
  dvec2 origin_m;
  float radius_m;

  template <class State>
  EVERSTREET_HD bool operator()(const State& state, int item) const {
    const int slot = item / 2;
    if (slot == ego_slot || state.agents.id[slot] == 0 || model_of_item(state, item) == no_model) return false;
    return glm::length(vec2(state.agents.center_m[slot] - origin_m)) <= radius_m;
  }
};

/// The records of one frame, between its own instant and the next frame's.
template <template <class> class Span>
struct HeldPoses {
  dvec2 origin_m{};
  int capacity = 0;
  Span<int> items;
  Span<int> count;
  Span<PoseRecord> records;
};

/// For each record.
template <class Held>
struct HoldPose {
  Held held;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int index) const {
    if (index == 0 && held.count[0] > held.capacity) state.probe[0].overflow.drawn_agents = true;
    if (index >= held.count[0]) {
      held.records[index] = {};
      return;
    }
    const int item = held.items[index];
    const int slot = item / 2;
    const Looks& looks = state.agents.traits[slot].looks;
    const PoseInstant now = instant_of(state, slot, held.origin_m);
    held.records[index] = {.id = split_id(id_of_item(state, item)),
                           .model = model_of_item(state, item),
                           .appearance = looks.appearance,
                           .scale = vec3(1.0f),
                           .lamps = lamps_of(state, slot),
                           .velocity_mps = vec3(describe(state, slot).velocity_mps, 0.0f),
                           .clip = static_cast<uint>(ClipId::move),
                           .materials_off = looks.materials_off,
                           .now = now,
                           .next = now};
  }
};

/// For each record. `out` may be the held records themselves.
template <class Held, class Records>
struct FinishPose {
  Held held;
  Records out;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int index) const {
    PoseRecord record = held.records[index];
    if (index < held.count[0] && joined_id(record.id) == id_of_item(state, held.items[index])) {
      record.next = instant_of(state, held.items[index] / 2, held.origin_m);
      record.has_next = 1;
    }
    out[index] = record;
  }
};

}  // namespace everstreet
