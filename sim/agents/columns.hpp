// The simulation's whole state, as arrays in a back end's memory. `Span` is that back end's view of an array.
#pragma once

#include "scene/frame/pose_record.hpp"
#include "sim/agents/agent_state.hpp"
#include "sim/agents/commands.hpp"

namespace everstreet {

/// Everything that a rule may know about another agent: a copy made when the grid was built.
struct Body {
  dvec2 center_m{};
  vec2 heading{};
  vec2 half_size_m{};  ///< Along and across.
  float speed_mps = 0.0f;
  LaneId lane = no_lane;
  float front_m = 0.0f;  ///< How far along its lane the front bumper is.
  int slot = 0;
  std::uint64_t id = 0;
};

/// One entry a slot.
template <template <class> class Span>
struct AgentColumns {
  Span<std::uint64_t> id;          ///< 0 in an empty slot.
  Span<std::uint32_t> generation;  ///< How many agents the slot has had.
  Span<Traits> traits;
  Span<LaneId> lane;
  Span<float> along_m;       ///< Of the front axle.
  Span<std::uint32_t> hops;  ///< How many lanes it has left behind.
  Span<dvec2> center_m;
  Span<vec2> heading;
  Span<float> speed_mps;
  Span<float> accel_mps2;
  Span<float> steer_rad;
  Span<vec2> tilt_rad;  ///< Pitch and roll.
  Span<float> rolled_m;

  template <class Visit>
  void each(Visit visit) {
    [&](auto&... columns) { (visit(columns), ...); }(id, generation, traits, lane, along_m, hops, center_m, heading,
                                                     speed_mps, accel_mps2, steer_rad, tilt_rad, rolled_m);
  }
};

/// Square cells that wrap round at `side`, so that it covers an endless world. Far cells may share an entry.
template <template <class> class Span>
struct GridColumns {
  int side = 0;              ///< A power of two.
  Span<std::uint32_t> cell;  ///< By slot, and then sorted; empty slots come last.
  Span<int> slot;
  Span<Body> bodies;  ///< In the sorted order.
  Span<int> begin;    ///< By cell.
  Span<int> end;
};

template <template <class> class Span>
struct State {
  std::int64_t tick = 0;
  double step_s = 0.0;
  float sensing_range_m = 0.0f;
  int vehicle_slots = 0;     ///< Vehicles come first,
  int pedestrian_slots = 0;  ///< then pedestrians, then placed bodies.
  int slots = 0;

  Span<Lane> lanes;
  Span<LanePoint> points;
  AgentColumns<Span> agents;
  GridColumns<Span> grid;
  Span<Probe> probe;

  [[nodiscard]] EVERSTREET_HD double time_s() const { return static_cast<double>(tick) * step_s; }

  [[nodiscard]] EVERSTREET_HD AgentKind kind(int slot) const {
    if (slot < vehicle_slots) return AgentKind::vehicle;
    return slot < vehicle_slots + pedestrian_slots ? AgentKind::pedestrian : AgentKind::placed;
  }

  /// Agents' ids are odd, and the next odd number belongs to a rider. Things that stand still have the even ones.
  [[nodiscard]] EVERSTREET_HD std::uint64_t make_id(int slot, std::uint32_t generation) const {
    return (static_cast<std::uint64_t>(generation) * slots + slot) * 4 + 1;
  }
};

}  // namespace everstreet
