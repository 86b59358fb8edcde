// What occupants and passers-by add to a wall: cables, dishes, agents' boards and hoardings.
#include "scene/art/buildings/parts.hpp"
#include "scene/art/buildings/pictures.hpp"
#include "scene/art/kit/lettering.hpp"

namespace everstreet::buildings {
namespace {

/// The middle of a pier between two windows of the top storey, where there is room for something.
float pick_pier(const Elevation& wall, Random& random) {
  const std::vector<Opening>& bays = wall.storeys.back().openings;
  const int bay = random.integer(1, static_cast<int>(bays.size()) - 1);
  return 0.5f * (bays[bay - 1].rect.right + bays[bay].rect.left);
}

/// An estate agent's board, which stands out from the wall.
void add_agents_board(Site& site, vec3 mount_m, Random random) {
  const Material ink{.albedo = srgb(random.pick(std::array{0x24407cU, 0x9a2428U, 0x2a5a3cU})), .roughness = 0.5f};
  const std::string_view words = site.blueprint.plan.wear.agents_words;
  const Rect board = Rect::around(0.0f, 0.76f, 0.0f, 0.62f);
  for (const float yaw_deg : {90.0f, -90.0f}) {
    site.mesh.within(moved(mount_m + vec3(board.right, 0, 0)) * turned({0, 0, 1}, yaw_deg), [&] {
      site.paint({.albedo = vec3(0.65f), .roughness = 0.5f}).sheet(board.rows(0.0f, 0.34f), 0.01f);
      site.paint(ink).sheet(board.rows(0.34f, board.top), 0.01f);
      if (site.fine()) add_text(site.mesh, words, {0.016f, 0, 0.17f}, {.height = 0.16f, .max_width = 0.66f});
    });
  }
}

/// A cable clipped along the top of the ground floor, and up one corner.
void add_cable(Site& site, const Elevation& wall) {
  const float z_m = wall.storeys[0].rect.top + 0.2f;
  const float corner_m = wall.rect.left + 0.12f;
  site.paint(site.materials.iron).mesh.rod({0.02f, corner_m, 0.3f}, {0.02f, corner_m, wall.rect.top - 0.6f}, 0.013f, 3);
  site.mesh.rod({0.02f, corner_m, z_m}, {0.02f, wall.rect.right - 0.1f, z_m - 0.04f}, 0.011f, 3);
}

/// High on a party wall, where it shows over a lower neighbour.
void add_wall_hoarding(Site& site, const Elevation& flank, Random& random) {
  constexpr float height_m = 3.6f;
  const Swatch poster = poster_swatch(random);
  const Rect sheet = Rect::around(flank.rect.right - 2.0f, poster_aspect * height_m, flank.rect.top - height_m - 0.7f,
                                  flank.rect.top - 0.7f);
  site.paint(poster.material).picture(sheet, side_inset_m, poster.uv_low, poster.uv_high);
}

}  // namespace

void add_satellite_dish(Site& site, vec3 mount_m) {
  const vec3 hub_m = mount_m + vec3(0.4f, 0, 0.15f);
  site.paint(site.materials.zinc).mesh.rod(mount_m, hub_m, 0.022f, 3);
  site.mesh.within(moved(hub_m) * turned({0, 0, 1}, 48.0f) * turned({0, 1, 0}, 68.0f), [&] {
    if (site.fine()) site.mesh.rod({0.28f, 0, 0.05f}, {0.1f, 0, 0.42f}, 0.016f, 3);
    site.paint({.albedo = srgb(0x9c9c98), .roughness = 0.5f});
    site.mesh.lathe({{0, 0}, {0.3f, 0.07f}, {0.3f, 0.07f}, {0, 0.02f}}, site.fine() ? 9 : 5);
  });
}

void add_wall_fittings(Site& site, const Elevation& wall) {
  const Plan& plan = site.blueprint.plan;
  add_ivy(site, wall, 0.5f * max_low_projection_m);
  if (!site.in_relief()) return;
  deface_piers(site, wall);
  if (wall.storeys.size() == 1 || wall.storeys.back().openings.size() < 2) return;
  if (plan.wear.has_cable && site.fine()) add_cable(site, wall);
  if (plan.feature != Feature::none && plan.feature != Feature::quoins && plan.feature != Feature::juliets) return;
  Random random = site.blueprint.random("front fittings");
  const float pier_m = pick_pier(wall, random);
  if (plan.wear.has_dish) add_satellite_dish(site, {0.0f, pier_m, wall.storeys.back().rect.bottom + 2.0f});
  if (!plan.wear.agents_words.empty())
    add_agents_board(site, {0.0f, pier_m, wall.storeys[1].rect.bottom + 0.5f}, random);
}

void add_flank_fittings(Site& site, bool is_left) {
  const Blueprint& blueprint = site.blueprint;
  const Elevation& flank = blueprint.flank;
  if (site.detail == Detail::distant || blueprint.plan.cladding() == Cladding::glass) return;
  Random random = blueprint.random("flank fittings", {is_left, 0});
  if (random.chance(blueprint.plan.wear.posters) && blueprint.plan.has_party_walls && flank.rect.top > 10.0f)
    add_wall_hoarding(site, flank, random);
  if (random.chance(0.5f)) add_ivy(site, flank, side_inset_m);
  if (!site.in_relief()) return;
  deface_piers(site, flank);
  const std::vector<Opening>& bays = flank.storeys[0].openings;
  const float pier_m = bays.size() > 1 ? bays[1].rect.left - bays[0].rect.right : 1.0f;
  if (pier_m < 0.9f) return;
  const float pipe_m = bays[0].rect.right + 0.3f;
  site.paint(site.materials.zinc, 0.5f)
      .block(Rect::around(pipe_m, 0.1f, -foundation_m, flank.rect.top - 0.3f), side_inset_m);
  for (const Storey& storey : flank.storeys) {
    const Rect vent = Rect::around(pipe_m + 0.3f, 0.2f, storey.rect.bottom + 2.1f, storey.rect.bottom + 2.3f);
    if (random.chance(0.5f)) site.paint(site.materials.zinc, 0.7f).block(vent, 0.03f);
  }
}

}  // namespace everstreet::buildings
