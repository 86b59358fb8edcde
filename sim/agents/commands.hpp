// All that the host can tell the simulation.
#pragma once

#include <optional>
#include <vector>

#include "scene/network/lane.hpp"
#include "sim/agents/traits.hpp"

namespace everstreet {

/// Dropped if an agent that exists is in the way. Those of one Commands must keep clear of each other.
struct Spawn {
  Traits traits;
  LaneId lane = no_lane;
  float along_m = 0.0f;  ///< Of the front axle.
  float speed_mps = 0.0f;
};

/// Puts a body that is driven from outside. It stays there until it is placed again.
struct Placement {
  int index = 0;  ///< Which of the placed bodies.
  bool present = true;
  Traits traits;
  dvec2 center_m{};
  vec2 heading{1.0f, 0.0f};
  float speed_mps = 0.0f;
};

/// Applied in the order of the fields, before the step that leaves `tick`.
struct Commands {
  std::int64_t tick = 0;
  std::vector<LaneRange> retired;  ///< Their agents go with them.
  std::vector<NetworkPatch> patches;
  bool remove_traffic = false;  ///< Every vehicle and pedestrian but the ego.
  std::optional<float> ego_speed_mps;
  std::vector<Placement> placements;
  std::vector<Spawn> vehicles;
  std::vector<Spawn> pedestrians;
};

}  // namespace everstreet
