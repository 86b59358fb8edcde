#include "scene/art/buildings/building.hpp"

#include "scene/art/buildings/parts.hpp"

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

Mesh build_level(const Blueprint& blueprint, const Level& level) {
  const bool trimmed = level.front != Detail::distant;
  Site site(blueprint, level.front);
  add_roof(site);
  site.facing(0.0f, 0.5f * blueprint.depth_m, [&] {
    add_wall(site, blueprint.front);
    if (trimmed) add_front_trim(site);
    if (trimmed) add_projections(site);
    add_front_fittings(site);
  });
  site.detail = level.flanks;
  for (const float yaw_deg : {90.0f, -90.0f}) {
    site.facing(yaw_deg, 0.5f * blueprint.plan.width_m - side_inset_m, [&] {
      add_wall(site, blueprint.flank);
      if (trimmed) add_flank_trim(site);
      add_flank_fittings(site);
    });
  }
  site.detail = level.back;
  site.facing(180.0f, 0.5f * blueprint.depth_m, [&] {
    add_wall(site, blueprint.back);
    if (trimmed) add_back_trim(site);
  });
  return site.mesh.finish();
}

/// After dark, a shop's window lights the sidewalk in front of it.
std::vector<LightSource> shop_lights(const Blueprint& blueprint) {
  std::vector<LightSource> lights;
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

}  // namespace

Model make_building(const Plan& plan, const Proportions& proportions, std::uint64_t seed) {
  const Blueprint blueprint = draw_up(plan, proportions, seed);
  Model model;
  for (const Level& level : levels) model.lods.push_back({build_level(blueprint, level), level.error_m});
  const vec2 half_m(0.5f * blueprint.depth_m, 0.5f * plan.width_m);
  model.footprint = {vec3(-half_m, -foundation_m), vec3(half_m, blueprint.eaves_m)};
  model.lights = shop_lights(blueprint);
  return model;
}

}  // namespace everstreet::buildings
