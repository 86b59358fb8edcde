#include "scene/art/buildings/families/shapes.hpp"

namespace everstreet::buildings {

void add_strut(Site& site, vec2 from_m, vec2 to_m, float width_m, float x_m) {
  const vec2 aside_m = 0.5f * width_m * left_of(glm::normalize(to_m - from_m));
  site.mesh.face({{x_m, from_m - aside_m}, {x_m, to_m - aside_m}, {x_m, to_m + aside_m}, {x_m, from_m + aside_m}});
}

void add_lid(Site& site, vec2 size_m, float z_m) {
  const vec2 half_m = 0.5f * size_m;
  site.mesh.face({{half_m.x, -half_m.y, z_m}, {half_m, z_m}, {-half_m.x, half_m.y, z_m}, {-half_m, z_m}});
}

}  // namespace everstreet::buildings
