#include "scene/art/buildings/families/shell.hpp"

namespace everstreet::buildings {
namespace {

/// Widens the footprint until it holds what may not project from it, and centres the model on it. A widened one is no
/// longer a solid block, so it loses its height and hides nothing.
void fit_footprint(Model& model) {
  constexpr float rounding_m = 0.001f;
  Bounds needed = model.footprint;
  for (const Lod& lod : model.lods) {
    for (const Vertex& vertex : lod.mesh.vertices) {
      const vec3 at_m = vertex.position_m;
      const float allowed_m = at_m.z < headroom_m ? max_low_projection_m : max_projection_m;
      needed.hold({at_m.x - math::clamp(at_m.x, -allowed_m, allowed_m), at_m.y, 0.0f});
    }
  }
  if (glm::distance(needed.size(), model.footprint.size()) < rounding_m) return;
  const vec3 shift_m(-vec2(needed.center()), 0.0f);
  for (Lod& lod : model.lods) {
    for (Vertex& vertex : lod.mesh.vertices) vertex.position_m += shift_m;
  }
  for (LightSource& light : model.lights) light.position_m += shift_m;
  const vec2 half_m = 0.5f * vec2(needed.size());
  model.footprint = {vec3(-half_m, -foundation_m), vec3(half_m, 0.0f)};
}

}  // namespace

Blueprint draw_up(const Shell& shell) {
  Blueprint blueprint = draw_up(shell.plan, shell.proportions, shell.seed);
  const Material& wall = shell.wall.material;
  blueprint.materials.wall = blueprint.materials.spandrel = wall;
  blueprint.materials.spandrel.albedo *= mean_wall_shade;
  blueprint.materials.tiles = shell.roof.material;
  if (wall.surface == Surface::brick) blueprint.materials.chimney = wall;
  for (Elevation* side : {&blueprint.front, &blueprint.flank, &blueprint.back}) side->wall = side->base = wall;
  return blueprint;
}

Model erect(const Shell& shell, const Blueprint& blueprint, const Additions& additions) {
  Model model = make_building(blueprint, additions);
  for (const Facing& facing : {shell.wall, shell.roof}) lay(model, facing);
  lay(model, {blueprint.materials.spandrel, shell.wall.fineness, shell.wall.on_its_side});
  fit_footprint(model);
  return model;
}

Model erect_freely(const Blueprint& sketch, vec3 size_m, const SiteRecipe& recipe,
                   std::initializer_list<Facing> facings) {
  Model model;
  model.lods = build_levels(sketch, recipe);
  const vec2 half_m = 0.5f * vec2(size_m);
  model.footprint = {vec3(-half_m, -foundation_m), vec3(half_m, size_m.z)};
  model.lights = shop_lights(sketch);
  for (const Facing& facing : facings) lay(model, facing);
  fit_footprint(model);
  return model;
}

void face_ground_storey(Blueprint& blueprint, const Material& material) {
  for (Elevation* side : {&blueprint.front, &blueprint.flank, &blueprint.back}) side->base = material;
}

void add_strut(Site& site, vec2 from_m, vec2 to_m, float width_m, float x_m) {
  const vec2 aside_m = 0.5f * width_m * left_of(glm::normalize(to_m - from_m));
  site.mesh.face({{x_m, from_m - aside_m}, {x_m, to_m - aside_m}, {x_m, to_m + aside_m}, {x_m, from_m + aside_m}});
}

void add_lid(Site& site, vec2 size_m, float z_m) {
  const vec2 half_m = 0.5f * size_m;
  site.mesh.face({{half_m.x, -half_m.y, z_m}, {half_m, z_m}, {-half_m.x, half_m.y, z_m}, {-half_m, z_m}});
}

}  // namespace everstreet::buildings
