// What never changes about an agent.
#pragma once

#include <cstdint>

#include "scene/roads/network/permits.hpp"
#include "scene/types/skeleton/escort.hpp"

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

EVERSTREET_HD inline float walking_radius_m(Escort escort) {
  return escort == Escort::none ? walker_radius_m : escort_layout(escort).radius_m;
}

/// In a party, one keeps to the edge of the walkway, and another walks beside them where there is room.
enum class Company : std::uint8_t { alone, outer, inner };
inline constexpr float abreast_spacing_m = 0.62f;

/// What the renderer is told.
struct Looks {
  std::uint32_t model = no_model;
  std::uint32_t rider_model = no_model;
  std::uint32_t appearance = 0;
  std::uint32_t materials_off = 0;
  float cycle_m = 1.0f;         ///< The ground that one cycle of its clip covers.
  ClipId clip = ClipId::stand;  ///< A walker's.
  /// What a walker's `rider_model` is, and how it moves.
  Escort escort = Escort::none;
  ClipId escort_clip = ClipId::stand;
  std::uint8_t escort_cycle_cm = 1;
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
  Company company = Company::alone;
  std::uint32_t party = 0;  ///< Of a walker who is not alone.
};

}  // namespace everstreet
