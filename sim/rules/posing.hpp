// The phases that write pose records. Item 2 i stands for the agent at index i, and 2 i + 1 for its rider or escort.
#pragma once

#include "sim/motion/crowd_play.hpp"
#include "sim/rules/report.hpp"

namespace everstreet {

template <class State>
EVERSTREET_HD std::uint32_t model_of_item(const State& state, int item) {
  const Looks& looks = state.identities[item / 2].looks;
  return item % 2 == 0 ? looks.model : looks.rider_model;
}

/// Moves an instant from the middle of a walker and its escort to one of the two.
EVERSTREET_HD inline void stand_apart(PoseInstant& instant, const AgentState& agent, Escort escort, bool is_escort) {
  const EscortLayout layout = escort_layout(escort);
  const vec3 own_m = (is_escort ? layout.origin_m : vec3(0.0f)) - vec3(layout.middle_m, 0.0f);
  const vec2 offset_m = own_m.x * agent.heading + own_m.y * left_of(agent.heading);
  instant.position_m += vec3(offset_m, own_m.z + glm::dot(agent.ground.slope, offset_m));
}

template <class State>
EVERSTREET_HD PoseInstant instant_of(const State& state, int item, const AgentState& agent, dvec2 origin_m) {
  const int index = item / 2;
  const float cycle_m = state.identities[index].looks.cycle_m;
  PoseInstant instant{.position_m = vec3(vec2(agent.center_m - origin_m), agent.ground.height_m),
                      .yaw_rad = yaw_of(agent.heading),
                      .pitch_rad = agent.pitch_rad,
                      .roll_rad = agent.roll_rad,
                      .steer_rad = agent.steer_rad,
                      .slope = agent.ground.slope_facing(agent.heading)};
  if (agent.kind == AgentKind::pedestrian) {
    const Walker& walker = state.walkers[index - state.first_walker()];
    instant.rolled_m = walker.rolled_m;
    const Looks& looks = state.identities[index].looks;
    const bool is_escort = item % 2 == 1;
    play_programme(instant, is_escort ? 0.01f * looks.escort_cycle_cm : cycle_m, agent.speed_mps, state.time_s(),
                   walker.key);
    if (looks.escort != Escort::none) stand_apart(instant, agent, looks.escort, is_escort);
    return instant;
  }
  instant.rolled_m = agent.kind == AgentKind::vehicle ? state.stances[index].rolled_m
                                                      : state.placed[index - state.first_placed()].rolled_m;
  const float cycles = instant.rolled_m / cycle_m;
  instant.clip_phase = cycles - std::floor(cycles);
  instant.clip_weight = stride_share(agent.speed_mps);
  return instant;
}

/// 1 left, -1 right.
template <class State>
EVERSTREET_HD int indicated_turn(const State& state, int index) {
  constexpr float signalling_m = 25.0f;
  const Motion& motion = state.motions[index];
  if (motion.is_changing && state.changes[index].done_m < state.changes[index].length_m) {
    return state.changes[index].from_left_m < 0.0f ? 1 : -1;
  }
  if (motion.is_asking || motion.is_passing) {
    const Detour& detour = state.detours[index];
    const int out = detour.shift_m > 0.0f ? 1 : -1;
    if (detour.done_m < detour.out_m) return out;
    if (detour.done_m > detour.back_from_m - motion.speed_mps) return -out;
  }
  float start_m = -motion.along_m;
  for (LaneId id = motion.lane; id != no_lane && start_m < signalling_m; id = next_lane(state, motion, id)) {
    if (state.lanes[id].gated) return state.lanes[id].turn;
    start_m += state.lanes[id].length_m;
  }
  return 0;
}

template <class State>
EVERSTREET_HD std::uint32_t lamps_of(const State& state, int index) {
  if (state.kind(index) != AgentKind::vehicle) return 0;
  const bool brakes = state.stances[index].accel_mps2 < -0.5f || state.motions[index].speed_mps < 0.2f;
  const int turn = indicated_turn(state, index);
  return (brakes ? lamp_bit(Lamp::brake) : 0) |
         (turn == 0 ? 0 : lamp_bit(turn > 0 ? Lamp::turn_left : Lamp::turn_right));
}

/// Whether an agent exists and is within a radius. Of a far vehicle it reads only the lane.
template <class State>
EVERSTREET_HD bool is_within(const State& state, int index, dvec2 origin_m, float radius_m) {
  if (index < state.first_walker()) {
    const LaneId lane = state.motions[index].lane;
    if (lane == no_lane || !may_be_near(state.lanes[lane], {origin_m, origin_m}, radius_m)) return false;
  }
  return glm::length(vec2(center_of(state, index) - origin_m)) <= radius_m && state.identities[index].id != 0;
}

/// Selects among the items.
struct IsDrawn {
  dvec2 origin_m;
  float radius_m;

  template <class State>
  EVERSTREET_HD bool operator()(const State& state, int item) const {
    const int index = item / 2;
    if (!is_within(state, index, origin_m, radius_m) || model_of_item(state, item) == no_model) return false;
    if (index >= state.first_placed()) return state.placed[index - state.first_placed()].is_drawn;
    return state.identities[index].slot != ego_slot;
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
  int nudge_count = 0;
  Span<Nudge> nudges;
  Span<std::uint64_t> rings;  ///< How many items lie in each ring round the origin. Then how many rings fit.
};

// Where more are within reach than there are records, the reach is shortened to as many whole rings as fit.
inline constexpr int reach_rings = 256;

template <class State>
EVERSTREET_HD int ring_of(const State& state, const IsDrawn& reach, int item) {
  const float distance_m = glm::length(vec2(center_of(state, item / 2) - reach.origin_m));
  return math::min(static_cast<int>(distance_m / reach.radius_m * reach_rings), reach_rings - 1);
}

/// For each item within the whole reach.
template <class Held>
struct CountRings {
  Held held;
  IsDrawn reach;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int at) const {
    if (at < held.count[0]) held.rings.add(ring_of(state, reach, held.items[at]), 1);
  }
};

/// Once. It leaves the rings empty for the next frame.
template <class Held>
struct ShortenReach {
  Held held;

  template <class State>
  EVERSTREET_HD void operator()(const State& /*state*/, int /*index*/) const {
    std::uint64_t items = 0;
    held.rings[reach_rings] = 0;
    for (int ring = 0; ring < reach_rings; ++ring) {
      items += held.rings[ring];
      held.rings[ring] = 0;
      if (items <= static_cast<std::uint64_t>(held.capacity)) held.rings[reach_rings] = ring + 1;
    }
  }
};

template <class Held>
struct IsInRings {
  Held held;
  IsDrawn reach;

  template <class State>
  EVERSTREET_HD bool operator()(const State& state, int item) const {
    return reach(state, item) && ring_of(state, reach, item) < static_cast<int>(held.rings[reach_rings]);
  }
};

/// For each record.
template <class Held>
struct HoldPose {
  Held held;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int at) const {
    if (at >= held.count[0]) return;
    const int item = held.items[at];
    const int index = item / 2;
    const Looks& looks = state.identities[index].looks;
    const AgentState agent = describe(state, index);
    PoseInstant now = instant_of(state, item, agent, held.origin_m);
    for (int place = 0; place < held.nudge_count; ++place) {
      const Nudge& nudge = held.nudges[place];
      if (nudge.id != agent.id) continue;
      now.position_m += vec3(nudge.shift_m, glm::dot(agent.ground.slope, nudge.shift_m));
      now.yaw_rad += nudge.turn_rad.x;
      now.pitch_rad += nudge.turn_rad.y;
      now.roll_rad += nudge.turn_rad.z;
      now.steer_rad += nudge.steer_rad;
    }
    held.records[at] = {.id = split_id(agent.id + 2 * (item % 2)),
                        .model = model_of_item(state, item),
                        .appearance = looks.appearance,
                        .scale = vec3(1.0f),
                        .lamps = lamps_of(state, index),
                        .velocity_mps = agent.velocity_over_ground_mps(),
                        .clip = static_cast<uint>(agent.kind != AgentKind::pedestrian
                                                      ? ClipId::move
                                                      : (item % 2 == 0 ? looks.clip : looks.escort_clip)),
                        .materials_off = looks.materials_off,
                        .stays_upright = agent.kind == AgentKind::pedestrian ? 1U : 0U,
                        .now = now,
                        .next = now};
  }
};

/// For each vehicle and walker, before their records move. It leaves each one's new index in `moved_to`.
template <class Indices>
struct NoteMoves {
  Indices moved_to;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int index) const {
    const int first = state.first_walker();
    moved_to[index < first ? state.vehicle_ranks.order[index] : first + state.walker_ranks.order[index - first]] =
        index;
  }
};

/// For each record, after NoteMoves.
template <class Held, class Indices>
struct FollowMoves {
  Held held;
  Indices moved_to;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int at) const {
    if (at >= held.count[0]) return;
    const int item = held.items[at];
    if (item / 2 < state.first_placed()) held.items[at] = 2 * moved_to[item / 2] + item % 2;
  }
};

/// For each record. `out` may be the held records themselves.
template <class Held, class Records>
struct FinishPose {
  Held held;
  Records out;

  template <class State>
  EVERSTREET_HD void operator()(const State& state, int at) const {
    if (at >= held.count[0]) {
      out[at] = {};
      return;
    }
    PoseRecord record = held.records[at];
    const int item = held.items[at];
    const AgentState agent = describe(state, item / 2);
    if (agent.id != 0 && joined_id(record.id) == agent.id + 2 * (item % 2)) {
      record.next = instant_of(state, item, agent, held.origin_m);
      record.has_next = 1;
    }
    out[at] = record;
  }
};

}  // namespace everstreet
