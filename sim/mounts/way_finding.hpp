// The next few steps of a walker among solid things.
#pragma once

#include "sim/driven/solids.hpp"
#include "sim/mounts/walking_line.hpp"

namespace everstreet {

/// How far a way is searched for round the walker.
inline constexpr float way_reach_m = 8.0f;

/// The way out of a solid for a disc that touches it, or else 0.
vec2 way_out_m(const Solid& solid, dvec2 center_m, float radius_m);

/// A point under a metre away, on the cheapest way along the walking line. It is the walker's own place if it should
/// wait for a vehicle, or finds no way.
dvec2 next_waypoint_m(dvec2 walker_m, const WalkingLine& line, std::span<const Solid> solids);

}  // namespace everstreet
