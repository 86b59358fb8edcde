// The bridges and tunnels of a road in open country, each as much of one as lies on a tile.
#pragma once

#include "scene/art/kit/mesh_builder.hpp"
#include "scene/types/model.hpp"

namespace everstreet {

/// Across a tile, at one of its two mouths. Pairs are left, then right.
struct WorksMouth {
  std::array<vec3, 2> edges_m;   ///< At the road's level.
  std::array<vec3, 2> slopes_m;  ///< Where the land has reached its lift.
  bool is_end = false;           ///< Whether the works begin or end here.
};

struct WorksSite {
  std::array<WorksMouth, 2> mouths;
  bool has_median = false;
};

/// A deck with parapets on piers, and a wall at each end.
Mesh build_viaduct(const WorksSite& site);
/// A bridge from the top of one slope to the top of the other.
Mesh build_overbridge(const WorksSite& site);
/// A tube with rows of lamps, and a portal at each end.
Mesh build_tunnel(const WorksSite& site, std::vector<LightSource>& lights);

}  // namespace everstreet
