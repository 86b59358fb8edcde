// Bakes the crowd's programmes: the co-simulator performs each once for each person, and the GPU plays the result.
#pragma once

#include "scene/art/catalogue/catalogue.hpp"

namespace everstreet {

/// A walker's clips, in the order of ClipId. Whoever has a phone or a bag uses it in all of them.
std::vector<Clip> bake_programmes(const Skeleton& skeleton, const Gait& gait);

/// Gives every generated walker their programmes.
Catalogue with_programmes(Catalogue catalogue);

}  // namespace everstreet
