// One agent as the host sees it.
#pragma once

#include <span>

#include "scene/roads/network/lane.hpp"
#include "scene/types/ground_plane.hpp"
#include "sim/agents/traits.hpp"

namespace everstreet {

/// The ego is the first vehicle spawned.
inline constexpr int ego_slot = 0;

struct AgentState {
  std::uint64_t id = 0;  ///< 0 if there is none.
  std::uint32_t model = no_model;
  std::uint32_t rider_model = no_model;
  std::uint32_t appearance = 0;
  AgentKind kind = AgentKind::vehicle;
  LaneId lane = no_lane;
  float along_m = 0.0f;  ///< Of the front axle.
  LaneId bumper_lane = no_lane;
  float bumper_m = 0.0f;
  dvec2 center_m{};
  vec2 heading{};
  float speed_mps = 0.0f;      ///< Of the front axle.
  vec2 velocity_mps{};         ///< Of the centre.
  float accel_mps2 = 0.0f;     ///< Along its way, in the step that led here.
  float lane_offset_m = 0.0f;  ///< Of the front axle, to the left of the middle of its lane.
  float steer_rad = 0.0f;
  float pitch_rad = 0.0f;
  float roll_rad = 0.0f;
  float length_m = 0.0f;
  float width_m = 0.0f;
  GroundPlane ground;  ///< Under its centre, through its wheels or its feet.

  [[nodiscard]] EVERSTREET_HD vec3 velocity_over_ground_mps() const {
    return {velocity_mps, glm::dot(ground.slope, velocity_mps)};
  }
};

/// Added to how an agent is drawn. It moves nothing.
struct Nudge {
  static constexpr int most = 16;

  std::uint64_t id = 0;
  vec2 shift_m{};
  vec3 turn_rad{};  ///< Yaw, pitch and roll.
  float steer_rad = 0.0f;
};

/// What a driver looks along.
struct Corridor {
  static constexpr int spans = 32;

  std::array<dvec2, spans + 1> middle_m{};  ///< From the front bumper to the leader, or as far as it senses.
  float gap_m = endless_m;
  float leader_speed_mps = 0.0f;
  bool exists = false;
};

/// The vehicles and the other placed bodies near one.
struct Surroundings {
  static constexpr float radius_m = 50.0f;

  std::array<AgentState, 8> neighbours{};  ///< Nearest first.
  int count = 0;
  bool blocks_road = false;  ///< Whether someone has long been waiting for it, and finds no way round.
};

/// The little that the host learns of a tick without asking.
struct Probe {
  static constexpr int max_neighbours = 16;
  static constexpr float radius_m = 30.0f;

  std::int64_t tick = 0;
  AgentState ego;
  float advised_accel_mps2 = 0.0f;  ///< What the ego's driver chose, even if it is driven from outside.
  std::array<AgentState, max_neighbours> neighbours{};  ///< Nearest first.
  int neighbour_count = 0;
  std::span<const Surroundings> around;  ///< By Placement::index, up to the highest that has been placed.
};

}  // namespace everstreet
