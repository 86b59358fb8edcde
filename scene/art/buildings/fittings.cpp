// What occupants and passers-by add to a wall: cables, dishes, agents' boards, bills and scrawls.
#include "scene/art/buildings/parts.hpp"
#include "scene/art/kit/lettering.hpp"

namespace everstreet::buildings {
namespace {

/// The middle of a pier between two windows of the top storey, where there is room for something.
float pick_pier(const Elevation& wall, Random& random) {
  const std::vector<Opening>& bays = wall.storeys.back().openings;
  const int bay = random.integer(1, static_cast<int>(bays.size()) - 1);
  return 0.5f * (bays[bay - 1].rect.right + bays[bay].rect.left);
}

void add_satellite_dish(Site& site, vec3 mount_m) {
  const vec3 hub_m = mount_m + vec3(0.4f, 0, 0.15f);
  site.paint(site.materials.zinc).mesh.rod(mount_m, hub_m, 0.022f, 3);
  site.mesh.within(moved(hub_m) * turned({0, 0, 1}, 48.0f) * turned({0, 1, 0}, 68.0f), [&] {
    if (site.fine()) site.mesh.rod({0.28f, 0, 0.05f}, {0.1f, 0, 0.42f}, 0.016f, 3);
    site.paint({.albedo = srgb(0x9c9c98), .roughness = 0.5f});
    site.mesh.lathe({{0, 0}, {0.3f, 0.07f}, {0.3f, 0.07f}, {0, 0.02f}}, site.fine() ? 12 : 7);
  });
}

/// An estate agent's board, which stands out from the wall.
void add_agents_board(Site& site, vec3 mount_m, Random& random) {
  const Material ink{.albedo = srgb(random.pick(std::array{0x24407cU, 0x9a2428U, 0x2a5a3cU})), .roughness = 0.5f};
  const std::string_view words = random.chance(0.5f) ? "TO LET" : "FOR SALE";
  const Rect board = Rect::around(0.0f, 0.76f, 0.0f, 0.62f);
  for (const float yaw_deg : {90.0f, -90.0f}) {
    site.mesh.within(moved(mount_m + vec3(board.right, 0, 0)) * turned({0, 0, 1}, yaw_deg), [&] {
      site.paint({.albedo = vec3(0.65f), .roughness = 0.5f}).sheet(board.rows(0.0f, 0.34f), 0.01f);
      site.paint(ink).sheet(board.rows(0.34f, board.top), 0.01f);
      if (site.fine())
        add_text(site.mesh, words, {0.016f, 0, 0.17f}, {.height = 0.16f, .max_width = 0.66f, .weight = 0.22f});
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

/// A sprayed scrawl: a line that loops its way along.
void add_scrawl(Site& site, const Rect& space, Random& random) {
  constexpr int steps = 26;
  constexpr float half_stroke_m = 0.016f;
  site.paint({.albedo = srgb(random.pick(std::array{0x303034U, 0xa8a8a8U, 0x34487cU}))});
  vec2 pen_m(space.left, space.bottom);
  for (int step = 0; step < steps; ++step) {
    const vec2 to_m{space.left + space.width() * (step + random.uniform(-3.0f, 3.0f)) / steps,
                    space.bottom + space.height() * random.uniform() * (step % 2 == 0 ? 0.4f : 1.0f)};
    const vec2 side_m = half_stroke_m * left_of(glm::normalize(to_m - pen_m));
    const auto at = [](vec2 point_m) { return vec3(0.008f, point_m); };
    site.mesh.face({at(pen_m - side_m), at(to_m - side_m), at(to_m + side_m), at(pen_m + side_m)});
    pen_m = to_m;
  }
}

void add_bills(Site& site, float left_m, Random& random) {
  const Material paper{.albedo = srgb(random.pick(std::array{0xb8b4a8U, 0xb8a048U, 0xa05048U}))};
  const std::string_view words = random.pick(std::array{"LIVE", "CIRCUS", "JAZZ"});
  for (int bill = 0; bill < 2; ++bill) {
    const float foot_m = random.uniform(1.0f, 1.12f);
    const Rect sheet = Rect::around(left_m + 0.25f + 0.53f * bill, 0.5f, foot_m, foot_m + 0.72f);
    site.paint(paper, random.uniform(0.7f, 1.0f)).sheet(sheet, 0.008f);
    if (!site.fine()) continue;
    site.paint({.albedo = vec3(0.05f)}).sheet(sheet.grown(-0.06f).rows(foot_m + 0.1f, foot_m + 0.42f), 0.014f);
    add_text(site.mesh, words, {0.014f, sheet.middle(), sheet.top - 0.15f},
             {.height = 0.13f, .max_width = 0.42f, .weight = 0.22f});
  }
}

}  // namespace

void add_front_fittings(Site& site) {
  const Blueprint& blueprint = site.blueprint;
  const Elevation& front = blueprint.front;
  if (!site.in_relief() || blueprint.plan.entrance == Entrance::lobby) return;
  if (!blueprint.plan.fittings || blueprint.plan.storeys == 1) return;
  Random random = blueprint.random("front fittings");
  if (random.chance(0.6f) && site.fine()) add_cable(site, front);
  const Feature feature = blueprint.plan.feature;
  if (feature != Feature::none && feature != Feature::quoins && feature != Feature::juliets) return;
  const float pier_m = pick_pier(front, random);
  if (random.chance(0.45f)) add_satellite_dish(site, {0.0f, pier_m, front.storeys.back().rect.bottom + 2.0f});
  if (random.chance(0.3f)) add_agents_board(site, {0.0f, pier_m, front.storeys[1].rect.bottom + 0.5f}, random);
}

void add_flank_fittings(Site& site) {
  const Blueprint& blueprint = site.blueprint;
  const Elevation& flank = blueprint.flank;
  if (!site.in_relief() || blueprint.plan.cladding == Cladding::glass) return;
  Random random = blueprint.random("flank fittings");
  const std::vector<Opening>& bays = flank.storeys[0].openings;
  const float pier_m = bays.size() > 1 ? bays[1].rect.left - bays[0].rect.right : 1.0f;
  if (pier_m < 0.9f) return;
  const float pipe_m = bays[0].rect.right + 0.3f;
  site.paint(site.materials.zinc, 0.5f)
      .block(Rect::around(pipe_m, 0.1f, -foundation_m, flank.rect.top - 0.3f), side_inset_m);
  for (const Storey& storey : flank.storeys) {
    const Rect vent = Rect::around(pipe_m + 0.3f, 0.2f, storey.rect.bottom + 2.3f, storey.rect.bottom + 2.5f);
    if (random.chance(0.5f)) site.paint(site.materials.zinc, 0.7f).block(vent, 0.03f);
  }
  if (!blueprint.plan.fittings || (blueprint.plan.entrance != Entrance::shops && blueprint.plan.storeys < 4)) return;
  if (random.chance(0.5f) && blueprint.plan.window_m < 1.3f && blueprint.plan.storeys < 4)
    add_bills(site, flank.rect.left + 0.45f, random);
  if (random.chance(0.5f) && site.fine())
    add_scrawl(site, {flank.rect.right - 1.3f, flank.rect.right - 0.5f, 0.6f, 1.05f}, random);
}

}  // namespace everstreet::buildings
