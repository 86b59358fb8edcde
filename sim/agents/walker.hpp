// What the simulation keeps of someone on foot. It has no padding, so it can be hashed.
#pragma once

#include "scene/roads/network/lane.hpp"
#include "sim/agents/traits.hpp"

namespace everstreet {

/// With a radius and no lane it is an obstacle, and with neither an empty record.
struct Walker {
  dvec2 center_m{};
  vec2 heading{};
  float speed_mps = 0.0f;
  float radius_m = 0.0f;
  /// With a pram or the like it is no disc, but all that lies within its radius of a line this far ahead and behind.
  float half_length_m = 0.0f;
  std::uint32_t party = 0;  ///< Those who walk together share it, and it keys their choices.

  LaneId lane = no_lane;
  LaneId next = no_lane;
  float along_m = 0.0f;
  float farthest_m = 0.0f;  ///< On a crossing, drivers rely on its not going much behind this.
  float desired_speed_mps = 0.0f;
  float left_share = 0.0f;
  float rolled_m = 0.0f;
  float pause_in_s = 0.0f;  ///< Negative during a pause.
  float stuck_s = 0.0f;
  float waited_s = 0.0f;  ///< At a kerb.
  std::uint32_t key = 0;
  std::uint16_t turns = 0;
  std::uint8_t has_claim = 0;  ///< On `next`.
  Company company = Company::alone;
};
static_assert(sizeof(Walker) == 88);

/// What sensing hands to moving.
struct Stride {
  vec2 step_m{};
  vec2 heading{};
  bool waits = false;  ///< At a kerb.
  bool is_stuck = false;
  bool claims = false;
  bool drops_claim = false;
  bool turns_round = false;
};

}  // namespace everstreet
