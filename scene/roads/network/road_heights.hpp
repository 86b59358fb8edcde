// The heights that a map's file gives a lane, and how far they put it above the ground.
#pragma once

#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

/// Roads pass over one another where their heights differ by this much.
inline constexpr float least_headroom_m = 3.0f;

/// Shares of the way along a line, rising from 0 to 1, each with the height there. Empty where the ground says all.
using Heights = std::vector<vec2>;

float height_at_m(const Heights& heights, double share);

/// How far a road stands above the ground. The ground is fitted to the roads only to within some centimetres, and a
/// road that is so near to it lies on it.
inline float rise_m(double road_m, double ground_m) {
  constexpr float lies_within_m = 0.15f;
  const auto above_m = static_cast<float>(road_m - ground_m);
  return math::clamp(2.0f * (above_m - lies_within_m), 0.0f, math::max(0.0f, above_m));
}

/// From 0 on the ground to 1 on a deck, which is level from side to side.
inline float deck_share(float rise_m) { return math::min(1.0f, rise_m / 0.3f); }

}  // namespace everstreet
