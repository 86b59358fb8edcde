// Puts people on the walkways of the street's tiles.
#pragma once

#include "sim/street/traffic.hpp"

namespace everstreet {

/// A new tile's people with their dogs, but for those whom the dresser seats or stands at the kerb.
void populate_walkways(const TrafficSource& source, Commands& commands);

/// One who comes in where a walkway begins.
std::optional<Traits> draw_passer_by(const TrafficSource& source, Random& random);

}  // namespace everstreet
