// The narrow houses of a European or British old town: plastered, half-timbered or of rubble stone.
#include "scene/art/buildings/families/families.hpp"
#include "scene/art/buildings/families/shell.hpp"
#include "scene/art/catalogue/sampled.hpp"

namespace everstreet::buildings {
namespace {

constexpr Proportions low_ceilings{.ground_storey_m = 3.1f, .storey_m = 2.65f, .sill_m = 0.85f, .head_m = 0.5f};

/// A plot of one or two rods' width, under a steep roof.
Plan sample_burgage_plan(Random& random) {
  const float width_m = random.uniform(5.2f, 8.2f);
  return {.width_m = width_m,
          .storeys = random.integer(3, 4),
          .bays = width_m > 6.6f ? 3 : 2,
          .window_m = random.uniform(0.85f, 1.0f),
          .cladding = Cladding::plaster,
          .roof = Roof::gabled,
          .glazing = Glazing::casement,
          .dressing = Dressing::surround,
          .depth_m = random.uniform(9.0f, 10.6f),
          .slope = random.uniform(1.25f, 1.6f)};
}

Facing sample_old_tiles(Random& random) { return pantiles(one_of(random, {0x74483aU, 0x644034U, 0x543c34U})); }

Shell sample_old_house(Random& random) {
  constexpr std::array<vec3, 6> limewashes{{{0.85f, 1.0f, 1.1f},
                                            {1.35f, 1.25f, 0.9f},
                                            {1.25f, 0.95f, 0.5f},
                                            {1.25f, 0.8f, 0.62f},
                                            {1.05f, 0.58f, 0.42f},
                                            {1.3f, 1.1f, 0.7f}}};
  Plan plan = sample_burgage_plan(random);
  plan.roof = one_of(random, {Roof::gabled, Roof::gabled, Roof::stepped, Roof::pitched});
  if (plan.roof == Roof::pitched) plan.slope = 1.0f;
  plan.feature = random.chance(0.75f) ? Feature::shutters : Feature::iron_balconies;
  if (random.chance(0.4f)) {
    plan.entrance = Entrance::shops;
    plan.signs = {one_of(random, {"APOTHEKE", "BOULANGERIE", "TRATTORIA", "GASTHAUS", "GELATERIA"})};
    plan.storeys = 3;
  }
  return {plan, low_ceilings, render(random.pick(limewashes)), sample_old_tiles(random), random.key()};
}

Shell sample_stone_house(Random& random) {
  Plan plan = sample_burgage_plan(random);
  plan.storeys -= 1;
  plan.roof = random.chance(0.6f) ? Roof::pitched : Roof::gabled;
  plan.slope = plan.roof == Roof::pitched ? 0.95f : 1.2f;
  plan.dressing = Dressing::lintel;
  plan.feature = random.chance(0.5f) ? Feature::shutters : Feature::none;
  return {plan, low_ceilings, rubble(one_of(random, {0xa8946cU, 0x8e887aU, 0xa39a86U})), slates(0x56565a),
          random.key()};
}

Model build_old_house(const Shell& shell) { return erect(shell, draw_up(shell)); }

struct HalfTimberedDesign {
  Shell shell;
  std::uint32_t timber;
  bool crosses;  ///< Under the windows, in place of plain studs.
};

HalfTimberedDesign sample_half_timbered(Random& random) {
  Plan plan = sample_burgage_plan(random);
  plan.glazing = Glazing::georgian;
  if (random.chance(0.35f)) {
    plan.entrance = Entrance::shops;
    plan.signs = {one_of(random, {"BOOKS", "CAFE", "ANTIQUES"})};
    plan.storeys = 3;
  }
  const Facing infill = lime_plaster(one_of(random, {0xd4d0c4U, 0xd0c8b4U, 0xc8b484U}));
  return {{plan, low_ceilings, infill, sample_old_tiles(random), random.key()},
          one_of(random, {0x2c2420U, 0x3e2c20U, 0x462820U}),
          random.chance(0.6f)};
}

constexpr float timber_m = 0.17f;

/// Posts beside each window, a rail under the sills, and braces in the panels between.
void frame_storey(Site& site, const Storey& storey, bool crosses) {
  const Rect& rect = storey.rect;
  const float sill_m = storey.openings[0].rect.bottom;
  site.sheet(rect.rows(sill_m - timber_m, sill_m), layer_m);
  float reached_m = rect.left;
  const auto frame_pier = [&](float end_m) {
    const Rect pier = rect.columns(reached_m, end_m);
    site.sheet(pier.columns(pier.left, pier.left + timber_m), layer_m);
    site.sheet(pier.columns(pier.right - timber_m, pier.right), layer_m);
    const Rect panel = pier.widened(-timber_m);
    if (panel.width() < 0.35f) return;
    const bool leans_right = panel.middle() < 0.0f;
    add_strut(site, {leans_right ? panel.left : panel.right, panel.bottom},
              {leans_right ? panel.right : panel.left, panel.top}, 0.8f * timber_m, layer_m);
  };
  for (const Opening& window : storey.openings) {
    frame_pier(window.rect.left);
    reached_m = window.rect.right;
    const Rect apron = window.rect.rows(rect.bottom, sill_m - 0.5f * timber_m);
    if (!crosses) site.sheet(Rect::around(apron.middle(), timber_m, apron.bottom, apron.top), layer_m);
    if (!crosses) continue;
    add_strut(site, {apron.left, apron.bottom}, {apron.right, apron.top}, 0.6f * timber_m, layer_m);
    add_strut(site, {apron.right, apron.bottom}, {apron.left, apron.top}, 0.6f * timber_m, layer_m);
  }
  frame_pier(rect.right);
}

void frame_wall(Site& site, const Elevation& wall, bool crosses) {
  const float jetty_m = wall.side == Side::front ? 0.22f : 0.04f;
  site.paint(site.materials.stone, 0.9f);
  for (const Storey& storey : std::span(wall.storeys).subspan(1)) {
    site.block(storey.rect.rows(storey.rect.bottom - 0.16f, storey.rect.bottom + 0.14f), jetty_m);
    if (site.detail != Detail::distant) frame_storey(site, storey, crosses);
  }
  site.block(wall.rect.rows(wall.rect.top - 0.2f, wall.rect.top), jetty_m);
}

/// A collar over the attic window, with a king post above it and raking struts below.
void frame_gable(Site& site) {
  constexpr float collar_m = 1.75f;
  constexpr float post_m = 0.6f;
  const Rect& wall = site.blueprint.front.rect;
  const float slope = site.blueprint.plan.slope;
  const float top_m = wall.top + collar_m;
  site.sheet(Rect::around(0.0f, wall.width() - 2.0f * collar_m / slope, top_m - timber_m, top_m), layer_m);
  site.sheet(Rect::around(0.0f, timber_m, top_m, wall.top + slope * wall.right), layer_m);
  site.mesh.both_sides([&] {
    site.sheet(Rect::around(post_m, timber_m, wall.top, top_m), layer_m);
    add_strut(site, {0.6f * wall.right, wall.top}, {post_m, top_m}, timber_m, layer_m);
  });
}

Model build_half_timbered(const HalfTimberedDesign& design) {
  Blueprint blueprint = draw_up(design.shell);
  blueprint.materials.stone = stained_wood(design.timber);
  face_ground_storey(blueprint, dressed_stone(0x968670).material);
  const auto front = [&](Site& site) {
    frame_wall(site, blueprint.front, design.crosses);
    frame_gable(site);
  };
  const auto flank = [&](Site& site) { frame_wall(site, blueprint.flank, false); };
  return erect(design.shell, blueprint, {.front = front, .flank = flank});
}

}  // namespace

std::vector<Style> old_town_styles() {
  return {sampled_style<"old_house", sample_old_house, build_old_house>(ClassId::building, 7),
          sampled_style<"half_timbered", sample_half_timbered, build_half_timbered>(ClassId::building, 5),
          sampled_style<"stone_house", sample_stone_house, build_old_house>(ClassId::building, 4)};
}

}  // namespace everstreet::buildings
