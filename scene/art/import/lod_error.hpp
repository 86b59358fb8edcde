// Measures how far a simplified model strays from its source.
#pragma once

#include "scene/art/import/raw_model.hpp"

namespace everstreet {

/// meshoptimizer's own figure, `nominal_m`, misses a slab that shrinks edgewise and a window that takes the colour of
/// the wall. So this takes points spread over the source, and finds how near the result comes to nearly all of them, in
/// shape and in colour. It is at least `nominal_m`.
float lod_error_m(const std::vector<RawTriangle>& source, const std::vector<RawTriangle>& result,
                  const std::vector<Material>& materials, float nominal_m);

}  // namespace everstreet
