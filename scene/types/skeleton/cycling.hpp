// Where a rider meets a bicycle or a motorcycle, and the postures that follow. Every bicycle has the same saddle, grips
// and pedals, so any rider fits any of them when both have the same pose.
#pragma once

#include "scene/types/skeleton/skeleton.hpp"

namespace everstreet {

namespace cycling {
inline constexpr vec3 saddle_m{-0.3f, 0.0f, 0.94f};  ///< The middle of its top.
inline constexpr vec3 left_grip_m{0.39f, 0.235f, 1.0f};
inline constexpr vec3 bottom_bracket_m{-0.11f, 0.0f, 0.28f};

/// The ground covered by one turn of the cranks. A bicycle's chainset is its last Wheel, with this circumference, so
/// feet stay on the pedals while the rider's clip phase is the bicycle's rolled distance over it.
inline constexpr float development_m = 4.0f;

/// The middle of a pedal. The left crank points forward at phase 0.
vec3 pedal_m(BodySide side, float phase);
}  // namespace cycling

/// `lean_deg` is the trunk's angle from upright.
Posture pedalling_posture(const Skeleton& skeleton, float lean_deg, float phase);

/// Off the saddle, with the left foot on the ground and the right on its pedal, wherever `phase` left that.
Posture halted_posture(const Skeleton& skeleton, float phase);

/// Where a rider meets a motorcycle.
struct Saddle {
  vec3 seat_m;
  vec3 left_grip_m;
  vec3 left_foot_m;  ///< Under the ball of the foot.
  float lean_deg;
  float knee_splay;  ///< How far the knees turn outwards, round a tank.
};

inline constexpr Saddle motorcycle_saddle{
    {-0.27f, 0.0f, 0.8f}, {0.36f, 0.32f, 1.04f}, {-0.1f, 0.26f, 0.33f}, 21.0f, 0.45f};
inline constexpr Saddle scooter_saddle{{-0.3f, 0.0f, 0.78f}, {0.25f, 0.28f, 1.03f}, {0.2f, 0.13f, 0.3f}, 9.0f, 0.15f};

/// A halted rider has the left foot on the ground.
Posture seated_posture(const Skeleton& skeleton, const Saddle& saddle, bool is_halted);

}  // namespace everstreet
