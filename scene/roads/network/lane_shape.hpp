// Turns any polyline into a lane.
#pragma once

#include <span>

#include "scene/roads/network/lane.hpp"

namespace everstreet {

/// How hard drivers corner, and how gently they slow down beforehand.
inline constexpr float cornering_mps2 = 2.2f;
inline constexpr float bend_braking_mps2 = 1.2f;

/// Adds a lane along `shape_m` to the patch, as a track of its own. It has a point about every metre, unless the shape
/// is one segment.
Lane& add_lane(NetworkPatch& patch, dvec2 origin_m, std::span<const vec2> shape_m);

}  // namespace everstreet
