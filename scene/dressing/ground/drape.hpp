// Lays a mesh that was built on level ground over the relief.
#pragma once

#include "scene/roads/network/relief.hpp"
#include "scene/types/mesh.hpp"

namespace everstreet {

/// About z, so that its x axis comes to lie along this one.
void turn_mesh(Mesh& mesh, dvec2 x_axis);

/// Triangles are cut where the ground bends, so layers that were a millimetre apart still are. The mesh's origin lies
/// at `origin_m` in the relief.
void drape(Mesh& mesh, const Relief& relief, dvec2 origin_m);

/// Only cuts it, and along every line of the relief's grid, even where that is level.
void cut_into_facets(Mesh& mesh, const Relief& relief, dvec2 origin_m);

}  // namespace everstreet
