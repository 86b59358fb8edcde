// What never changes about an agent.
#pragma once

#include <cstdint>

#include "scene/roads/network/permits.hpp"

namespace everstreet {

/// Each kind has its own run of slots. A placed body is moved from outside; others see it and keep clear.
enum class AgentKind : std::uint8_t { vehicle, pedestrian, placed };

inline constexpr std::uint32_t no_model = 0xffffffffU;

/// The parameters of the Intelligent Driver Model. A walker has only the first.
struct Driver {
  float desired_speed_mps = 10.0f;
  float headway_s = 1.2f;
  float min_gap_m = 2.0f;
  float accel_mps2 = 1.5f;
  float braking_mps2 = 2.0f;
  float limit_share = 1.0f;  ///< Of a speed limit, what this driver keeps to.
};

/// The ground that a body covers. The front axle keeps to the lane and the rest trails it.
struct Chassis {
  float length_m = 4.5f;
  float width_m = 1.8f;
  float front_axle_m = 1.35f;  ///< Ahead of the centre.
  float wheelbase_m = 2.7f;
  float sway = 1.0f;  ///< How far the body pitches and rolls, beside a car's.

  [[nodiscard]] EVERSTREET_HD float overhang_m() const { return 0.5f * length_m - front_axle_m; }
};

/// How far the ego drifts from the middle of its lane. It stays within the largest car's sweep.
inline constexpr float ego_weave_m = 0.22f;

/// A walker keeps this disc to itself, and its chassis lies inside it.
inline constexpr float walker_radius_m = 0.28f;
inline constexpr Chassis walker_chassis{0.3f, 0.46f, 0.0f, 0.3f, 0.0f};

/// What the renderer is told, and no rule reads.
struct Looks {
  std::uint32_t model = no_model;
  std::uint32_t rider_model = no_model;
  std::uint32_t appearance = 0;
  std::uint32_t materials_off = 0;
  float cycle_m = 1.0f;    ///< The ground that one cycle of its clip covers.
  std::uint32_t clip = 0;  ///< A walker's ClipId.
};

struct Traits {
  std::uint64_t key = 0;  ///< Keys its choices.
  Driver driver;
  Chassis chassis;
  Looks looks;
  /// Where it keeps, from the middle of its lane: in metres, or for a walker as a share of the room that there is.
  float left_m = 0.0f;
  Permits needs = permit::car;
  bool follows_route = false;
};

}  // namespace everstreet
