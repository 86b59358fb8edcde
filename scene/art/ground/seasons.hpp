// How grass and hedges look through the year. They are made in their summer colours.
#pragma once

#include "scene/types/locality.hpp"
#include "scene/types/mesh.hpp"

namespace everstreet {

/// Factors on an albedo.
vec3 grass_fading(Season season);
vec3 hedge_fading(Season season);

/// Applies them to the materials that have the surface of grass or of a hedge.
void fade(Mesh& mesh, Season season);

}  // namespace everstreet
