// Where the sun stands.
#pragma once

#include "core/vectors.hpp"
#include "scene/types/factors.hpp"

namespace everstreet {

/// The unit vector towards the sun's centre, without refraction: x east, y north, z up.
dvec3 sun_direction(const Light& light);

}  // namespace everstreet
