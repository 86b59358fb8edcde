// All that the host can tell the simulation.
#pragma once

#include <optional>
#include <vector>

#include "scene/roads/network/lane.hpp"
#include "scene/types/ground_plane.hpp"
#include "sim/agents/traits.hpp"

namespace everstreet {

/// Dropped if an agent that exists is in the way, unless the commands say that none is. Those of one Commands must keep
/// clear of each other.
struct Spawn {
  Traits traits;
  LaneId lane = no_lane;
  float along_m = 0.0f;  ///< Of the front axle.
  float speed_mps = 0.0f;
  float trip_m = endless_m;  ///< How far a vehicle has to go.
  float weave_m = 0.0f;      ///< How far the ego drifts to either side.
};

/// Where a walker starts, from its lane's origin.
template <class Points>
EVERSTREET_HD vec2 walker_offset_m(const Lane& lane, const Points& points, float along_m, const Traits& traits) {
  const LanePoint point = point_on(lane, points, along_m);
  return point.offset_m +
         traits.left_m * (point.half_width_m - walking_radius_m(traits.looks.escort)) * left_of(point.direction);
}

/// Something fixed that walkers go round.
struct Obstacle {
  static constexpr float max_radius_m = 1.0f;

  dvec2 center_m{};
  float radius_m = 0.0f;
};

/// The gated lanes that the ego takes, in order.
struct EgoTurns {
  static constexpr int most = 16384;

  std::vector<LaneId> lanes;
  int again_from = -1;  ///< Where it goes on after the last; -1 if it then takes any turn.
};

/// Puts a body that is driven from outside. It stays there until it is placed again. Whoever is in its way when it
/// first appears is removed, unless that is the ego.
struct Placement {
  int index = 0;  ///< Which of the placed bodies.
  bool present = true;
  Traits traits;
  dvec2 center_m{};
  vec2 heading{1.0f, 0.0f};
  float speed_mps = 0.0f;
  bool drawn = true;  ///< Whether it has a pose record.
  GroundPlane ground;
  bool may_be_passed = false;  ///< Once it has stood for a while. Otherwise drivers queue behind it.
  bool looks_around = true;    ///< Whether the probe lists its neighbours.
};

/// Where a car that is driven from outside is going, for the ego's record to keep abreast of it. That car is the
/// last placed body.
struct DrivenEgo {
  dvec2 next_axle_m{};  ///< Its front axle, a step from now.
  float speed_mps = 0.0f;
  bool is_driven = false;
  bool is_aside = false;   ///< The record is then on no track, so that nobody follows it.
  bool is_absent = false;  ///< No car goes with the record, which therefore holds no junction.
};

/// Applied in the order of the fields, before the step that leaves `tick`.
struct Commands {
  std::int64_t tick = 0;
  std::vector<LaneRange> retired;           ///< Their agents go with them.
  const NetworkPatch* whole_map = nullptr;  ///< A patch that is too large to copy.
  std::vector<NetworkPatch> patches;
  std::vector<Obstacle> obstacles;
  std::optional<EgoTurns> ego_turns;
  /// Until this is given again as none, the ego moves to the start of this lane, with a new id, whenever there is a
  /// gap.
  std::optional<LaneId> ego_restart;
  bool remove_traffic = false;  ///< Every vehicle and pedestrian but the ego.
  std::optional<float> ego_speed_mps;
  std::optional<DrivenEgo> driven_ego;
  std::vector<Placement> placements;
  std::vector<Spawn> vehicles;
  std::vector<Spawn> pedestrians;
  bool spawns_are_clear = false;
};

}  // namespace everstreet
