// What is fixed to the face of a wall: plinths, string courses, cornices, quoins, pipes and painted advertisements.
#include <utility>

#include "scene/art/buildings/parts.hpp"
#include "scene/art/kit/lettering.hpp"

namespace everstreet::buildings {
namespace {

constexpr float corner_return_m = 0.36f;

void add_plinth(Site& site, const Elevation& wall) {
  const Rect course = wall.rect.rows(-foundation_m, site.blueprint.period() ? 0.55f : 0.35f);
  const float proud_m = wall.side == Side::front ? 0.05f : 0.03f;
  float reached_m = course.left;
  const auto lay_to = [&](float end_m) {
    site.paint(site.materials.plinth, 0.9f).block(course.columns(reached_m, end_m), proud_m);
  };
  for (const Opening& opening : wall.storeys[0].openings) {
    if (opening.rect.bottom > course.top) continue;
    lay_to(opening.rect.left);
    reached_m = opening.rect.right;
  }
  lay_to(course.right);
}

void add_string_courses(Site& site) {
  const Blueprint& blueprint = site.blueprint;
  const bool every_storey = blueprint.plan.courses == Courses::every;
  if (blueprint.plan.courses == Courses::none) return;
  site.paint(site.materials.stone, 0.9f);
  for (int level = 1; level < blueprint.plan.storeys && (level == 1 || every_storey); ++level) {
    const Rect floor = blueprint.front.storeys[level - 1].rect.above(0.08f);
    if (level == 1 && blueprint.period() && site.in_relief()) {
      site.moulding(floor, {{0, -0.22f}, {0.04f, -0.22f}, {0.11f, -0.08f}, {0.11f, 0}, {0, 0.03f}});
    } else {
      site.block(floor.rows(floor.top - 0.17f, floor.top), 0.055f);
    }
  }
}

void add_brackets(Site& site, const Rect& cornice, float reach_m) {
  const int count = static_cast<int>(cornice.width() / 0.62f);
  for (int bracket = 0; bracket < count; ++bracket) {
    const float y_m = cornice.left + (bracket + 0.5f) * cornice.width() / count;
    site.block(Rect::around(y_m, 0.14f, cornice.top - 0.36f, cornice.top - 0.17f), reach_m - 0.09f);
  }
}

/// Boxed eaves with a gutter, which close the gap under a sloping roof.
void add_eaves(Site& site, const Rect& wall) {
  constexpr float board_m = eaves_reach_m - 0.1f;
  site.paint(site.materials.frame, 0.8f).moulding(wall, {{0, -0.22f}, {board_m, -0.22f}, {board_m, 0}, {0, 0}});
  if (!site.in_relief()) return;
  site.paint(site.materials.zinc, 0.6f);
  site.moulding(wall, {{board_m, -0.11f}, {eaves_reach_m, -0.1f}, {eaves_reach_m + 0.04f, 0.01f}, {board_m, 0.01f}});
}

void add_cornice(Site& site) {
  const Blueprint& blueprint = site.blueprint;
  const Rect& wall = blueprint.front.rect;
  const Roof roof = blueprint.plan.roof;
  if (roof >= Roof::gabled) return;
  const bool grand = blueprint.period() && (roof == Roof::flat || blueprint.plan.storeys > 2);
  if (roof == Roof::flat) site.paint(site.materials.zinc).block(wall.rows(wall.top - 0.09f, wall.top), 0.07f);
  if (!grand) return roof == Roof::flat ? void() : add_eaves(site, wall);

  Random random = blueprint.random("cornice");
  const bool pressed_metal = blueprint.plan.glazing == Glazing::sash && roof == Roof::flat;
  const float reach_m = roof == Roof::flat ? random.uniform(0.3f, 0.55f) : eaves_reach_m + 0.03f;
  const Rect cornice = wall.rows(0.0f, wall.top - (roof == Roof::flat && !pressed_metal ? 0.4f : -0.01f));
  site.paint(pressed_metal ? site.materials.frame : site.materials.stone, 0.85f);
  site.moulding(cornice, {{0, -0.55f},
                          {0.05f, -0.55f},
                          {0.05f, -0.36f},
                          {0.13f, -0.19f},
                          {reach_m - 0.06f, -0.17f},
                          {reach_m, -0.07f},
                          {reach_m, 0},
                          {0, 0.02f}});
  if (site.fine() && random.chance(0.7f)) add_brackets(site, cornice, reach_m);
}

void add_quoins(Site& site) {
  constexpr float course_m = 0.36f;
  const Elevation& front = site.blueprint.front;
  const Rect corner = front.rect.rows(front.storeys[0].rect.top + 0.1f, front.rect.top - 0.5f);
  site.paint(site.materials.stone, 0.9f);
  site.mesh.both_sides([&] {
    if (!site.fine()) return site.block(corner.columns(corner.left, corner.left + 0.42f), 0.035f);
    for (int course = 0; course < static_cast<int>(corner.height() / course_m); ++course) {
      const float z_m = corner.bottom + course * course_m;
      site.block({corner.left, corner.left + (course % 2 == 0 ? 0.52f : 0.34f), z_m, z_m + course_m - 0.025f}, 0.035f);
    }
  });
}

/// Piers between the bays, or the fins of a curtain wall.
void add_pilasters(Site& site) {
  const Elevation& front = site.blueprint.front;
  const std::vector<Opening>& bays = front.storeys.back().openings;
  const float pitch_m = bays[1].rect.middle() - bays[0].rect.middle();
  const float width_m = math::clamp(pitch_m - bays[0].rect.width() - 0.5f, 0.09f, 0.5f);
  const bool brick = site.blueprint.plan.cladding() == Cladding::brick;
  site.paint(brick ? front.wall : site.materials.stone, mean_wall_shade);
  for (std::size_t pier = 0; pier <= bays.size(); ++pier) {
    const float y_m = bays[0].rect.middle() + (pier - 0.5f) * pitch_m;
    site.block(Rect::around(y_m, width_m, front.storeys[0].rect.top, front.rect.top - 0.5f),
               width_m < 0.2f ? 0.22f : 0.12f);
  }
}

void add_drainpipe(Site& site, float y_m, float top_m) {
  constexpr float stand_off_m = 0.11f;
  site.paint(site.blueprint.random("drainpipe").chance(0.5f) ? site.materials.iron : site.materials.zinc);
  site.mesh.rod({stand_off_m, y_m, -foundation_m}, {stand_off_m, y_m, top_m}, 0.045f, site.fine() ? 6 : 4);
  if (!site.fine()) return;
  site.block(Rect::around(y_m, 0.18f, top_m - 0.05f, top_m + 0.17f), 0.2f);
  for (int clamp = 0; clamp < static_cast<int>(top_m / 2.4f); ++clamp) {
    site.block(Rect::around(y_m, 0.12f, 1.2f + 2.4f * clamp, 1.26f + 2.4f * clamp), stand_off_m + 0.055f);
  }
}

/// Meter cupboards, vents and alarm boxes, on the piers of the ground floor.
void add_services(Site& site) {
  const std::vector<Opening>& openings = site.blueprint.front.storeys[0].openings;
  Random random = site.blueprint.random("services");
  for (std::size_t index = 1; index < openings.size(); ++index) {
    const Rect pier = Rect{}.columns(openings[index - 1].rect.right, openings[index].rect.left);
    if (pier.width() < 1.0f || openings[index].kind != OpeningKind::window) continue;
    const float draw = random.uniform();
    site.paint({.albedo = srgb(0xa8a8a0), .roughness = 0.5f, .surface = Surface::worn_metal});
    if (draw < 0.3f) site.block(Rect::around(pier.middle(), 0.4f, 0.6f, 1.15f), 0.12f);
    if (draw > 0.75f) site.block(Rect::around(pier.middle(), 0.24f, 2.65f, 2.9f), 0.09f);
    site.paint(site.materials.iron).sheet(openings[index].rect.widened(-0.25f).rows(0.08f, 0.28f), 0.056f);
  }
}

/// The front's string course and cornice turn the corner as flat bands.
void add_flank_bands(Site& site) {
  const Blueprint& blueprint = site.blueprint;
  const Elevation& flank = blueprint.flank;
  if (blueprint.plan.courses == Courses::none) return;
  site.paint(site.materials.stone, 0.8f);
  for (const Storey& storey : flank.storeys) {
    const bool last = &storey == &flank.storeys.back();
    if (!last && &storey != flank.storeys.data() && blueprint.period()) continue;
    if (last && blueprint.plan.roof != Roof::flat && blueprint.plan.roof != Roof::hipped) continue;
    site.block(last ? storey.rect.rows(storey.rect.top - 0.4f, storey.rect.top)
                    : storey.rect.rows(storey.rect.top - 0.12f, storey.rect.top + 0.08f),
               0.04f);
  }
}

/// The flues that show as raised strips on a party wall, and the faded advertisement between them.
void add_party_wall_marks(Site& site) {
  const Elevation& flank = site.blueprint.flank;
  Random random = site.blueprint.random("party wall");
  const float side = random.chance(0.5f) ? 1.0f : -1.0f;
  site.paint(flank.wall, 0.66f).block(Rect::around(-2.3f * side, 1.1f, -foundation_m, flank.rect.top), 0.05f);
  if (flank.rect.top < 8.0f || flank.rect.width() < 8.8f || random.chance(0.5f)) return;
  const Rect panel = Rect::around(2.45f * side, 3.2f, flank.rect.top - 3.6f, flank.rect.top - 0.7f);
  const std::uint32_t faded = random.pick(std::array{0x4c5458U, 0x5a4a40U, 0x48524aU});
  site.paint({.albedo = srgb(faded), .roughness = 0.9f, .surface = Surface::brick}).sheet(panel, layer_m);
  if (!site.in_relief()) return;
  const Tenant& tenant = site.blueprint.plan.tenants[0];
  site.paint({.albedo = srgb(0x9c947e), .roughness = 0.9f, .surface = Surface::brick});
  site.border(panel.grown(-0.08f), 0.07f, 2.0f * layer_m);
  add_text(site.mesh, tenant.slogan, {2.0f * layer_m, panel.middle(), panel.top - 1.45f},
           {.height = 0.8f, .max_width = 2.6f});
  for (const float z_m : {panel.bottom + 0.55f, panel.top - 0.65f})
    site.sheet(panel.widened(-0.6f).rows(z_m, z_m + 0.1f), 2.0f * layer_m);
}

}  // namespace

void add_front_trim(Site& site) {
  const Blueprint& blueprint = site.blueprint;
  add_cornice(site);
  add_string_courses(site);
  if (blueprint.plan.feature == Feature::quoins) add_quoins(site);
  if (blueprint.plan.feature == Feature::pilasters) add_pilasters(site);
  if (!site.in_relief()) return;
  add_plinth(site, blueprint.front);
  if (blueprint.plan.entrance == Entrance::lobby) return;
  add_drainpipe(site, blueprint.front.rect.right - 0.1f, blueprint.eaves_m - 0.55f);
  if (site.fine()) add_services(site);
}

void add_flank_trim(Site& site) {
  const Blueprint& blueprint = site.blueprint;
  const Rect& wall = blueprint.flank.rect;
  if (blueprint.plan.has_party_walls) add_party_wall_marks(site);
  if (!blueprint.plan.has_party_walls) add_flank_bands(site);
  if (!site.in_relief()) return;
  add_plinth(site, blueprint.flank);

  // The front and back walls are the full width, and their ends show as returns at the corners.
  const Detail detail = std::exchange(site.detail, Detail::fine);
  for (const float side : {-1.0f, 1.0f}) {
    const Rect end = Rect::around(side * (wall.right - 0.5f * corner_return_m), corner_return_m, wall.bottom, wall.top);
    const bool has_base = blueprint.flank.base != blueprint.flank.wall;
    const Rect base =
        end.widened(-0.001f).rows(wall.bottom, has_base ? blueprint.flank.storeys[0].rect.top : wall.bottom);
    if (has_base) site.paint(blueprint.flank.base, mean_wall_shade).block(base, side_inset_m);
    site.paint(blueprint.front.wall, mean_wall_shade).block(base.rows(base.top, wall.top), side_inset_m);
  }
  if (blueprint.plan.roof != Roof::pitched && blueprint.plan.roof != Roof::mansard &&
      blueprint.plan.roof != Roof::open) {
    site.paint(site.materials.zinc)
        .block(wall.widened(-corner_return_m).rows(wall.top - 0.12f, wall.top), side_inset_m);
  }
  site.detail = detail;
}

void add_back_trim(Site& site) {
  const Blueprint& blueprint = site.blueprint;
  const Roof roof = blueprint.plan.roof;
  if (roof == Roof::pitched || roof == Roof::mansard || roof == Roof::hipped) add_eaves(site, blueprint.back.rect);
  if (site.in_relief()) add_drainpipe(site, blueprint.back.rect.right - 0.15f, blueprint.eaves_m - 0.4f);
}

}  // namespace everstreet::buildings
