// Cuts polygons into triangles.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

/// The polygon may be concave, need not be quite flat, and may have holes, each joined to its outline by an edge that
/// is walked both ways. The triangles wind as it does, and name its corners by their places.
///
/// Each test of a corner takes one from `steps`. If they run out, `steps` is negative and the result incomplete.
std::vector<std::array<std::uint32_t, 3>> cut_polygon(std::span<const vec3> corners, std::int64_t& steps);

}  // namespace everstreet
