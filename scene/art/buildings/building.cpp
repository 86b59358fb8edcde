#include "scene/art/buildings/building.hpp"

namespace everstreet::buildings {
namespace {

struct Level {
  Detail front;
  Detail flanks;  ///< Seen square on from along the street, so they keep their detail longer than the back.
  Detail back;
  float error_m;
};

constexpr std::array<Level, 4> levels{{{Detail::fine, Detail::medium, Detail::coarse, 0.0f},
                                       {Detail::medium, Detail::medium, Detail::distant, 0.07f},
                                       {Detail::coarse, Detail::coarse, Detail::distant, 0.19f},
                                       {Detail::distant, Detail::distant, Detail::distant, 0.48f}}};

void build_walls_and_roof(Site& site, const Additions& additions) {
  const Blueprint& blueprint = site.blueprint;
  const Level& level = levels[static_cast<int>(site.detail)];
  const bool trimmed = level.front != Detail::distant;
  additions.roof(site);
  site.facing(0.0f, 0.5f * blueprint.plan.depth_m, [&] {
    add_wall(site, blueprint.front);
    if (trimmed) add_front_trim(site);
    if (trimmed) add_projections(site);
    add_wall_fittings(site, blueprint.front);
    if (additions.front) additions.front(site);
  });
  for (const float yaw_deg : {90.0f, -90.0f}) {
    site.facing(yaw_deg, 0.5f * blueprint.plan.width_m - side_inset_m, [&] {
      site.detail = level.flanks;
      add_wall(site, blueprint.flank);
      if (trimmed) add_flank_trim(site);
      site.detail = level.front;
      add_flank_fittings(site, yaw_deg > 0.0f);
      if (additions.flank) additions.flank(site);
    });
  }
  site.detail = level.back;
  site.facing(180.0f, 0.5f * blueprint.plan.depth_m, [&] {
    add_wall(site, blueprint.back);
    if (trimmed) add_back_trim(site);
  });
}

/// Keeps the levels that save triangles.
std::vector<Lod> build_levels(const Blueprint& blueprint, const SiteRecipe& recipe) {
  std::vector<Lod> lods;
  for (const Level& level : levels) {
    Site site(blueprint, level.front);
    recipe(site);
    if (!lods.empty() && site.mesh.mesh().triangle_count() >= lods.back().mesh.triangle_count()) continue;
    lods.push_back({site.mesh.finish(), level.error_m});
  }
  return lods;
}

/// After dark, a shop's window lights the sidewalk in front of it.
std::vector<LightSource> shop_lights(const Blueprint& blueprint) {
  std::vector<LightSource> lights;
  if (blueprint.front.storeys.empty()) return lights;
  for (const Opening& opening : blueprint.front.storeys[0].openings) {
    if (opening.kind != OpeningKind::shop && opening.kind != OpeningKind::lobby) continue;
    lights.push_back({.lamp = Lamp::shop,
                      .position_m = {0.5f * blueprint.plan.depth_m + 0.3f, opening.rect.middle(), headroom_m - 0.1f},
                      .direction = {0.6f, 0.0f, -0.8f},
                      .color = {1.0f, 0.85f, 0.65f},
                      .intensity_cd = 40.0f * opening.rect.width()});
  }
  return lights;
}

/// The footprint is as wide as the lot, and deep enough to hold what may not project from it. The model is centred on
/// it. One that is larger than the walls is no solid block, so it has no height and hides nothing.
void fit_footprint(Model& model, const Plan& plan, float solid_m) {
  constexpr float rounding_m = 0.001f;
  const vec2 walls_m(plan.depth_m, plan.width_m);
  Bounds needed{vec3(-0.5f * walls_m, 0.0f), vec3(0.5f * walls_m, 0.0f)};
  for (const Lod& lod : model.lods) {
    for (const Vertex& vertex : lod.mesh.vertices) {
      const vec3 at_m = vertex.position_m;
      if (std::fabs(at_m.x) <= 0.5f * walls_m.x + max_low_projection_m && std::fabs(at_m.y) <= 0.5f * walls_m.y)
        continue;
      const float allowed_m = at_m.z < headroom_m ? max_low_projection_m : max_projection_m;
      needed.hold({at_m.x - math::clamp(at_m.x, -allowed_m, allowed_m), at_m.y, 0.0f});
    }
  }
  const vec2 size_m(needed.size().x, plan.frontage_m);
  const bool is_solid = glm::distance(size_m, walls_m) < rounding_m;
  model.footprint = {vec3(-0.5f * size_m, -foundation_m), vec3(0.5f * size_m, is_solid ? solid_m : 0.0f)};
  if (is_solid) return;
  const vec3 shift_m(-vec2(needed.center()), 0.0f);
  for (Lod& lod : model.lods) {
    for (Vertex& vertex : lod.mesh.vertices) vertex.position_m += shift_m;
  }
  for (LightSource& light : model.lights) light.position_m += shift_m;
}

}  // namespace

Model make_building(const Blueprint& blueprint, const Additions& additions) {
  return make_building(blueprint, blueprint.eaves_m, [&](Site& site) { build_walls_and_roof(site, additions); });
}

Model make_building(const Blueprint& sketch, float solid_m, const SiteRecipe& recipe) {
  Model model;
  model.lods = build_levels(sketch, recipe);
  model.lights = shop_lights(sketch);
  lay(model, sketch.plan.fabric.facings());
  fit_footprint(model, sketch.plan, solid_m);
  return model;
}

}  // namespace everstreet::buildings
