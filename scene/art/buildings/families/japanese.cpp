// Japan's machiya, detached houses and narrow shop buildings.
#include "scene/art/buildings/families/families.hpp"
#include "scene/art/buildings/families/shell.hpp"
#include "scene/art/buildings/families/sloped_roof.hpp"
#include "scene/art/buildings/families/upright_signs.hpp"
#include "scene/art/catalogue/sampled.hpp"

namespace everstreet::buildings {
namespace {

Facing kawara(Random& random) {
  Facing tiles = pantiles(one_of(random, {0x44464aU, 0x38393dU, 0x505256U}));
  tiles.material.roughness = 0.42f;
  return tiles;
}

void add_ridge_tiles(Site& site, float half_length_m, float ridge_m) {
  site.paint(site.materials.tiles, 0.8f)
      .mesh.box({-0.14f, -half_length_m, ridge_m - 0.1f}, {0.14f, half_length_m, ridge_m + 0.22f});
}

/// The outdoor half of an air conditioner.
void add_heat_pump(Site& site, float y_m, float bottom_m) {
  if (!site.in_relief()) return;
  const Rect unit = Rect::around(y_m, 0.8f, bottom_m, bottom_m + 0.55f);
  site.paint(painted(0xc4c0b2)).block(unit, 0.24f);
  site.paint(site.materials.zinc, 0.55f).sheet(unit.grown(-0.06f).columns(unit.left + 0.06f, unit.left + 0.5f), 0.246f);
}

struct MachiyaDesign {
  Shell shell;
  std::uint32_t timber;
  std::uint32_t curtain;
  bool has_lantern;
};

MachiyaDesign sample_machiya(Random& random) {
  const float width_m = random.uniform(5.4f, 8.4f);
  const Plan plan{.width_m = width_m,
                  .storeys = 2,
                  .bays = width_m > 6.8f ? 3 : 2,
                  .window_m = 1.9f,
                  .cladding = Cladding::siding,
                  .roof = Roof::gabled,
                  .depth_m = random.uniform(8.0f, 9.6f),
                  .fittings = false};
  const Proportions proportions{
      .ground_storey_m = 2.95f, .storey_m = random.uniform(2.1f, 2.6f), .sill_m = 0.75f, .head_m = 0.4f};
  return {{plan, proportions, lime_plaster(one_of(random, {0xd0ccc0U, 0xb09c78U})), kawara(random), random.key()},
          one_of(random, {0x3a2a20U, 0x4e3422U, 0x2e2622U}),
          one_of(random, {0x24305aU, 0x7a2424U, 0xc8c0a8U}),
          random.chance(0.6f)};
}

/// Koshi: upright slats in a frame. They widen as they thin out, so that as much stays covered.
void add_lattice(Site& site, const Rect& rect) {
  constexpr float proud_m = 0.1f;
  const int slats = static_cast<int>(rect.width() / (site.fine() ? 0.11f : site.in_relief() ? 0.2f : 0.4f));
  const float pitch_m = rect.width() / slats;
  site.paint(site.materials.stone);
  for (int slat = 0; slat < slats; ++slat) {
    site.sheet(Rect::around(rect.left + (slat + 0.5f) * pitch_m, 0.55f * pitch_m, rect.bottom, rect.top), proud_m);
  }
  if (!site.in_relief()) return;
  for (const Rect& bar : {rect.above(0.09f), rect.below(0.09f), rect.columns(rect.left - 0.08f, rect.left),
                          rect.columns(rect.right, rect.right + 0.08f)}) {
    site.block(bar, proud_m + 0.02f);
  }
}

/// A split curtain over the door, and a paper lantern beside it.
void add_noren(Site& site, const MachiyaDesign& design, const Rect& door) {
  const Rect cloth = door.widened(0.25f).rows(1.6f, 2.55f);
  site.paint({.albedo = srgb(design.curtain), .surface = Surface::fabric});
  for (int flap = 0; flap < 3; ++flap) {
    site.sheet(Rect::around(cloth.left + (flap + 0.5f) * cloth.width() / 3, cloth.width() / 3 - 0.03f, cloth.bottom,
                            cloth.top),
               0.14f);
  }
  if (!design.has_lantern) return;
  site.paint({.albedo = srgb(0xc02c1c), .roughness = 0.7f, .lamp = Lamp::shop});
  site.mesh.ellipsoid({0.08f, cloth.right + 0.2f, 2.15f}, {0.17f, 0.19f, 0.33f}, site.fine() ? 10 : 6);
}

Model build_machiya(const MachiyaDesign& design) {
  const Facing boards = planks(design.timber);
  Blueprint blueprint = draw_up(design.shell);
  blueprint.materials.stone = blueprint.materials.frame = blueprint.materials.joinery = stained_wood(design.timber);
  face_ground_storey(blueprint, boards.material);
  for (Opening& window : std::span(blueprint.front.storeys[0].openings).subspan(1)) window.rect.bottom = 0.55f;
  const auto roof = [&](Site& site) {
    const float ridge_m = add_sloped_roof(site, {RoofForm::eaves_to_street, 0.42f, 0.85f, side_inset_m});
    add_ridge_tiles(site, blueprint.front.rect.right, ridge_m);
  };
  const auto front = [&](Site& site) {
    const Rect& wall = blueprint.front.rect;
    add_lean_to(site, wall.rows(headroom_m + 0.1f, headroom_m + 0.6f), max_projection_m - 0.02f);
    if (site.detail == Detail::distant) return;
    site.paint(site.materials.stone).mesh.both_sides([&] {
      site.block(wall.columns(wall.left, wall.left + 0.18f), 0.06f);
    });
    for (const Storey& storey : blueprint.front.storeys) {
      for (const Opening& opening : storey.openings) {
        opening.kind == OpeningKind::door ? add_noren(site, design, opening.rect) : add_lattice(site, opening.rect);
      }
    }
  };
  Model model = erect(design.shell, blueprint, {.roof = roof, .front = front});
  lay(model, boards);
  return model;
}

struct JapaneseHouseDesign {
  Shell shell;
  SlopedRoof roof;
  bool has_skirt;  ///< A tiled pent roof over the ground floor, in place of a balcony.
};

JapaneseHouseDesign sample_japanese_house(Random& random) {
  const bool traditional = random.chance(0.55f);
  const Plan plan{.width_m = random.uniform(6.6f, 8.8f),
                  .storeys = 2,
                  .bays = 3,
                  .window_m = 1.65f,
                  .cladding = Cladding::siding,
                  .roof = Roof::gabled,
                  .depth_m = random.uniform(7.2f, 8.6f),
                  .fittings = false};
  const vec3 tint = one_of(random, {whitewash, vec3(1.2f, 1.15f, 0.95f), vec3(0.7f, 0.62f, 0.52f)});
  return {
      {plan, {2.95f, 2.5f, 0.9f, 0.5f}, traditional ? render(tint) : clapboards(tint), kawara(random), random.key()},
      {one_of(random, {RoofForm::hipped, RoofForm::hipped, RoofForm::gable_to_street}), 0.42f, 0.7f, 0.55f},
      traditional};
}

/// A boxed-in balcony, with bedding put out to air.
void add_drying_balcony(Site& site, const Rect& floor) {
  constexpr float reach_m = max_projection_m - 0.05f;
  const Rect screen = floor.above(1.15f);
  site.paint(painted(0x5a4c42)).mesh.box({0, screen.left, screen.bottom}, {reach_m, screen.right, screen.top});
  if (site.detail == Detail::distant) return;
  site.paint({.albedo = srgb(0xc4c8d0), .surface = Surface::fabric});
  site.block(Rect::around(screen.middle() + 0.6f, 1.3f, screen.top - 0.8f, screen.top + 0.04f), reach_m + 0.04f,
             reach_m - 0.15f);
}

Model build_japanese_house(const JapaneseHouseDesign& design) {
  Blueprint blueprint = draw_up(design.shell);
  blueprint.materials.frame = blueprint.materials.stone = painted(0x4a4038);
  blueprint.materials.plinth = cast_concrete(0x96948e).material;
  const Rect ground = blueprint.front.storeys[0].rect;
  const auto roof = [&](Site& site) { add_sloped_roof(site, design.roof); };
  const auto skirt = [&](Site& site, const Rect& wall) {
    if (design.has_skirt) add_lean_to(site, wall.widened(0.35f).rows(ground.top - 0.15f, ground.top + 0.3f), 0.8f);
  };
  const auto front = [&](Site& site) {
    skirt(site, ground);
    if (!design.has_skirt)
      add_drying_balcony(site, ground.columns(ground.left + 2.2f, ground.right).rows(0.0f, ground.top - 0.1f));
    add_heat_pump(site, ground.right - 0.9f, 0.1f);
  };
  const auto flank = [&](Site& site) { skirt(site, blueprint.flank.rect); };
  return erect(design.shell, blueprint, {.roof = roof, .front = front, .flank = flank});
}

Shell sample_japanese_shop(Random& random) {
  const Plan plan{.width_m = random.uniform(5.2f, 7.4f),
                  .storeys = random.integer(2, 4),
                  .bays = 2,
                  .window_m = random.uniform(1.7f, 2.6f),
                  .cladding = Cladding::siding,
                  .entrance = Entrance::shops,
                  .signs = {sample_japanese_trade(random)},
                  .fittings = false};
  const Facing wall = wall_tiles(one_of(random, {0xc4c0b4U, 0xb0a48cU, 0x8a6c58U, 0x9a9c9cU, 0xccc8c0U}));
  return {plan, {.storey_m = 2.8f, .sill_m = 1.05f, .head_m = 0.55f}, wall, slates(0x4c4c4e), random.key()};
}

Model build_japanese_shop(const Shell& shell) {
  Blueprint blueprint = draw_up(shell);
  blueprint.materials.frame = painted(0xa8aaac);
  const auto front = [&](Site& site) {
    const Rect& wall = blueprint.front.rect;
    add_upright_signs(site, wall.right - 0.25f, 4.2f, wall.top);
    for (const Storey& storey : std::span(blueprint.front.storeys).subspan(1)) {
      add_heat_pump(site, storey.openings[0].rect.middle(), storey.rect.bottom + 0.3f);
    }
  };
  return erect(shell, blueprint, {.front = front});
}

}  // namespace

std::vector<Style> japanese_styles() {
  return {sampled_style<"machiya", sample_machiya, build_machiya>(ClassId::building, 5),
          sampled_style<"japanese_house", sample_japanese_house, build_japanese_house>(ClassId::building, 5),
          sampled_style<"japanese_shop", sample_japanese_shop, build_japanese_shop>(ClassId::building, 6)};
}

}  // namespace everstreet::buildings
