#include "scene/art/buildings/building.hpp"

namespace everstreet::buildings {
namespace {

struct Level {
  Detail front;
  Detail flanks;  ///< Seen square on from along the street, so they keep their detail longer than the back.
  Detail back;
  float error_m;
};

constexpr std::array<Level, 4> levels{{{Detail::fine, Detail::fine, Detail::medium, 0.0f},
                                       {Detail::medium, Detail::medium, Detail::coarse, 0.07f},
                                       {Detail::coarse, Detail::coarse, Detail::distant, 0.19f},
                                       {Detail::distant, Detail::distant, Detail::distant, 0.48f}}};

void build_walls_and_roof(Site& site, const Additions& additions) {
  const Blueprint& blueprint = site.blueprint;
  const Level& level = levels[static_cast<int>(site.detail)];
  const bool trimmed = level.front != Detail::distant;
  additions.roof(site);
  site.facing(0.0f, 0.5f * blueprint.depth_m, [&] {
    add_wall(site, blueprint.front);
    if (trimmed) add_front_trim(site);
    if (trimmed) add_projections(site);
    add_front_fittings(site);
    if (additions.front) additions.front(site);
  });
  site.detail = level.flanks;
  for (const float yaw_deg : {90.0f, -90.0f}) {
    site.facing(yaw_deg, 0.5f * blueprint.plan.width_m - side_inset_m, [&] {
      add_wall(site, blueprint.flank);
      if (trimmed) add_flank_trim(site);
      add_flank_fittings(site);
      if (additions.flank) additions.flank(site);
    });
  }
  site.detail = level.back;
  site.facing(180.0f, 0.5f * blueprint.depth_m, [&] {
    add_wall(site, blueprint.back);
    if (trimmed) add_back_trim(site);
  });
}

}  // namespace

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

std::vector<LightSource> shop_lights(const Blueprint& blueprint) {
  std::vector<LightSource> lights;
  if (blueprint.front.storeys.empty()) return lights;
  for (const Opening& opening : blueprint.front.storeys[0].openings) {
    if (opening.kind != OpeningKind::shop && opening.kind != OpeningKind::lobby) continue;
    lights.push_back({.lamp = Lamp::shop,
                      .position_m = {0.5f * blueprint.depth_m + 0.3f, opening.rect.middle(), headroom_m - 0.1f},
                      .direction = {0.6f, 0.0f, -0.8f},
                      .color = {1.0f, 0.85f, 0.65f},
                      .intensity_cd = 40.0f * opening.rect.width()});
  }
  return lights;
}

Model make_building(const Blueprint& blueprint, const Additions& additions) {
  Model model;
  model.lods = build_levels(blueprint, [&](Site& site) { build_walls_and_roof(site, additions); });
  const vec2 half_m(0.5f * blueprint.depth_m, 0.5f * blueprint.plan.width_m);
  model.footprint = {vec3(-half_m, -foundation_m), vec3(half_m, blueprint.eaves_m)};
  model.lights = shop_lights(blueprint);
  return model;
}

Model make_building(const Plan& plan, const Proportions& proportions, std::uint64_t seed) {
  return make_building(draw_up(plan, proportions, seed));
}

}  // namespace everstreet::buildings
