// Sheds, warehouses, brick factories and silos.
#include "scene/art/buildings/families/families.hpp"
#include "scene/art/buildings/families/shell.hpp"
#include "scene/art/buildings/families/silo.hpp"
#include "scene/art/buildings/families/sloped_roof.hpp"
#include "scene/art/catalogue/sampled.hpp"
#include "scene/art/kit/lettering.hpp"

namespace everstreet::buildings {
namespace {

struct ShedDesign {
  vec3 size_m;  ///< Up to the eaves.
  float slope;  ///< 0 for a flat roof behind a parapet.
  Facing sheet;
  Facing footing;
  float footing_m;
  std::uint32_t livery;  ///< Of the flashings, doors and name.
  float dock_m;          ///< How far the doors are raised, to meet a lorry's bed.
  std::string_view name;
  std::uint64_t seed;
};

Facing sample_sheet(Random& random) {
  return ribbed_sheet(one_of<vec3>(
      random,
      {{0.6f, 0.66f, 0.78f}, {0.3f, 0.42f, 0.65f}, {1.1f, 1.12f, 1.1f}, {0.95f, 1.05f, 1.2f}, {0.45f, 0.52f, 0.55f}}));
}

std::uint32_t sample_livery(Random& random) { return one_of(random, {0x2c4a74U, 0x84342cU, 0x30523eU, 0xa07430U}); }

ShedDesign sample_shed(Random& random) {
  return {.size_m = {random.uniform(14.0f, 20.0f), random.uniform(12.0f, 19.0f), random.uniform(5.4f, 6.8f)},
          .slope = random.uniform(0.18f, 0.32f),
          .sheet = sample_sheet(random),
          .footing = one_of(random, {bricks(red_clay), blockwork(0x96948c)}),
          .footing_m = random.uniform(1.0f, 2.3f),
          .livery = sample_livery(random),
          .dock_m = 0.0f,
          .name = one_of(random, {"TYRES", "TIMBER", "WELDING", "PLASTICS", "TOOL HIRE", "AUTO BODY"}),
          .seed = random.key()};
}

ShedDesign sample_warehouse(Random& random) {
  return {.size_m = {random.uniform(17.0f, 20.0f), random.uniform(19.0f, 38.0f), random.uniform(8.5f, 11.5f)},
          .slope = 0.0f,
          .sheet = sample_sheet(random),
          .footing = cast_concrete(0x9a9890),
          .footing_m = 1.2f,
          .livery = sample_livery(random),
          .dock_m = 1.2f,
          .name = one_of(random, {"LOGISTICS", "FREIGHT", "COLD STORE", "SELF STORAGE", "WHOLESALE"}),
          .seed = random.key()};
}

/// A roller shutter, in a dock's black shelter or between yellow guard posts.
void add_loading_door(Site& site, const ShedDesign& design, float y_m) {
  const bool is_dock = design.dock_m > 0.0f;
  const Rect door = Rect::around(y_m, is_dock ? 2.8f : 3.6f, design.dock_m, 4.3f);
  const Rect frame = door.widened(is_dock ? 0.4f : 0.15f).rows(door.bottom, door.top + 0.45f);
  const float proud_m = is_dock ? 0.2f : 0.07f;
  site.paint(is_dock ? site.materials.iron : site.materials.zinc).block(frame, proud_m);
  site.paint({.albedo = srgb(is_dock ? 0xb0b2b0 : design.livery), .roughness = 0.45f, .surface = Surface::siding});
  site.sheet(door, proud_m + layer_m);
  site.shade_corners({0.65f, 0.65f, 1.0f, 1.0f});
  if (!site.in_relief()) return;
  site.paint(painted(0xd0a818));
  for (const float side_m : {frame.left, frame.right}) site.block(Rect::around(side_m, 0.2f, 0.0f, 1.15f), 0.24f);
  site.paint({.albedo = vec3(0.7f), .lamp = Lamp::shop})
      .block(Rect::around(y_m, 0.4f, 0.0f, frame.top + 0.15f).above(0.14f), 0.3f);
}

/// A door and a strip of windows for each storey that fits.
void add_works_office(Site& site, const ShedDesign& design, const Rect& wall) {
  constexpr int rooms = 3;
  site.paint(painted(design.livery)).sheet(Rect::around(wall.left + 0.9f, 1.0f, 0.0f, 2.1f), layer_m);
  for (int level = 0; level < (design.slope > 0.0f ? 1 : 2); ++level) {
    const Rect strip = wall.columns(wall.left + 1.8f, wall.right).rows(0.0f, 1.1f + 3.0f * level).above(1.2f);
    site.paint(painted(design.livery)).sheet(strip.grown(0.08f), layer_m);
    for (int room = 0; room < rooms; ++room) {
      const float room_m = strip.width() / rooms;
      site.pane(Rect::around(strip.left + (room + 0.5f) * room_m, room_m - 0.08f, strip.bottom, strip.top),
                2.0f * layer_m, {room, level});
    }
  }
}

void add_works_name(Site& site, const ShedDesign& design, const Rect& board) {
  site.paint(painted(0xd4d4d0)).sheet(board, 2.0f * layer_m);
  if (site.detail == Detail::distant) return;
  site.paint(painted(design.livery));
  add_text(site.mesh, design.name, {3.0f * layer_m, board.middle(), board.bottom + 0.5f * board.height()},
           {.height = 0.62f * board.height(), .max_width = 0.9f * board.width(), .weight = 0.22f});
}

void add_shed_front(Site& site, const ShedDesign& design, const Rect& wall) {
  constexpr float office_m = 5.4f;
  const float pitch_m = design.dock_m > 0.0f ? 4.2f : 5.2f;
  add_works_office(site, design, wall.columns(wall.left, wall.left + office_m));
  const int doors = static_cast<int>((wall.width() - office_m - 0.6f) / pitch_m);
  for (int door = 0; door < doors; ++door) add_loading_door(site, design, wall.right - 0.4f - (door + 0.5f) * pitch_m);
  const bool in_gable = design.slope > 0.0f;
  add_works_name(site, design,
                 in_gable ? Rect::around(0.0f, 4.6f, wall.top - 0.25f, wall.top + 0.65f)
                          : Rect::around(wall.left + 5.5f, 9.0f, wall.top - 2.7f, wall.top - 1.0f));
}

/// Downpipes, with a band of roof lights and a louvre between them.
void add_shed_flank(Site& site, const ShedDesign& design, const Rect& wall) {
  constexpr int bays = 3;
  const float bay_m = wall.width() / bays;
  for (int bay = 0; bay < bays; ++bay) {
    const Rect own = Rect::around(wall.left + (bay + 0.5f) * bay_m, bay_m - 1.2f, wall.top - 2.0f, wall.top - 1.1f);
    site.paint(site.materials.dark_glass).sheet(own, layer_m);
    if (bay > 0)
      site.paint(site.materials.zinc, 0.7f).block(Rect::around(own.left - 0.6f, 0.14f, 0.0f, wall.top), 0.05f);
  }
  site.paint(painted(design.livery)).sheet(Rect::around(0.0f, 1.0f, 0.0f, 2.1f), layer_m);
}

Model build_shed(const ShedDesign& design) {
  Blueprint blueprint = sketch({}, design.seed);
  const Facing roofing = ribbed_sheet({0.55f, 0.6f, 0.68f});
  blueprint.materials.tiles = roofing.material;
  blueprint.materials.frame = painted(design.livery);
  const vec3 walls_m = design.size_m - vec3(0.0f, 2.0f * side_inset_m, 0.0f);
  const auto recipe = [&](Site& site) {
    float top_m = walls_m.z;
    if (design.slope > 0.0f) {
      top_m = add_sloped_roof(site, {RoofForm::gable_to_street, design.slope, side_inset_m, 0.15f}, walls_m,
                              design.sheet.material);
    } else {
      add_lid(site.paint(roofing.material), walls_m, top_m);
    }
    for_each_wall(site, walls_m, -foundation_m, walls_m.z, [&](const Rect& wall, Side side) {
      site.paint(design.footing.material, 0.8f).sheet(wall.rows(wall.bottom, design.footing_m), 0.0f);
      site.paint(design.sheet.material, mean_wall_shade).sheet(wall.rows(design.footing_m, wall.top), 0.0f);
      site.shade_corners({0.8f, 0.9f, 0.95f, 1.0f});
      if (design.slope == 0.0f) site.paint(site.materials.frame).sheet(wall.rows(wall.top - 0.7f, wall.top), layer_m);
      if (side == Side::front) add_shed_front(site, design, wall);
      if (side == Side::flank) add_shed_flank(site, design, wall);
    });
    if (site.detail == Detail::distant) return;
    site.paint(site.materials.zinc);
    for (const float x_m : {-0.3f * walls_m.x, 0.0f, 0.35f * walls_m.x}) {
      site.mesh.box({x_m - 0.4f, -0.4f, top_m - 0.3f}, {x_m + 0.4f, 0.4f, top_m + 0.7f});
    }
  };
  return erect_freely(blueprint, design.size_m, recipe, {design.sheet, design.footing, roofing});
}

struct FactoryDesign {
  Shell shell;
  float chimney_m;
};

FactoryDesign sample_factory(Random& random) {
  const int bays = random.integer(4, 5);
  const Plan plan{.width_m = bays * random.uniform(3.6f, 3.9f),
                  .storeys = random.integer(1, 2),
                  .bays = bays,
                  .window_m = 2.3f,
                  .cladding = Cladding::brick,
                  .roof = Roof::gabled,
                  .glazing = Glazing::industrial,
                  .dressing = Dressing::lintel,
                  .entrance = Entrance::garage,
                  .depth_m = random.uniform(14.0f, 18.0f),
                  .fittings = false};
  return {{plan, {4.6f, 3.6f, 0.9f, 0.8f}, bricks(red_clay), ribbed_sheet({0.4f, 0.42f, 0.48f}), random.key()},
          random.uniform(20.0f, 28.0f)};
}

/// One tooth over each bay, glazed on its upright face.
void add_sawtooth_roof(Site& site) {
  constexpr float rise_m = 2.1f;
  const Blueprint& blueprint = site.blueprint;
  const float tooth_m = blueprint.plan.width_m / blueprint.plan.bays;
  const vec3 front_m(0.5f * blueprint.depth_m, 0, 0);
  for (int tooth = 0; tooth < blueprint.plan.bays; ++tooth) {
    const vec3 toe_m(0, blueprint.front.rect.left + tooth * tooth_m, blueprint.eaves_m);
    const vec3 heel_m = toe_m + vec3(0, tooth_m, 0);
    const vec3 peak_m = heel_m + vec3(0, 0, rise_m);
    site.paint(blueprint.front.wall, mean_wall_shade - 0.14f)
        .mesh.face({toe_m + front_m, heel_m + front_m, peak_m + front_m});
    site.mesh.face({heel_m - front_m, toe_m - front_m, peak_m - front_m});
    site.paint(site.materials.tiles).mesh.face({toe_m - front_m, toe_m + front_m, peak_m + front_m, peak_m - front_m});
    site.paint(site.materials.dark_glass)
        .mesh.face({heel_m + front_m, heel_m - front_m, peak_m - front_m, peak_m + front_m});
  }
}

Model build_factory(const FactoryDesign& design) {
  const Blueprint blueprint = draw_up(design.shell);
  const auto roof = [&](Site& site) {
    add_sawtooth_roof(site);
    const float top_m = design.chimney_m;
    site.paint(site.materials.chimney, 0.75f).mesh.within(moved({-2.0f, 0.5f * blueprint.front.rect.right, 0}), [&] {
      site.mesh.lathe(
          {{1.25f, blueprint.eaves_m}, {0.7f, top_m - 1.0f}, {0.88f, top_m - 0.7f}, {0.8f, top_m}, {0, top_m}},
          site.in_relief() ? 12 : 5);
    });
  };
  return erect(design.shell, blueprint, {.roof = roof});
}

struct SilosDesign {
  int count;
  float radius_m;
  float height_m;
  std::uint32_t color;
};

SilosDesign sample_silos(Random& random) {
  return {random.integer(2, 3), random.uniform(2.2f, 2.9f), random.uniform(11.0f, 17.0f),
          one_of(random, {0xb4b6b4U, 0x9a9ea2U})};
}

/// A row on a plinth, under the gallery that fills them.
Model build_silos(const SilosDesign& design) {
  const float pitch_m = 2.0f * design.radius_m + 0.6f;
  const vec3 plinth_m(pitch_m, design.count * pitch_m, 0.4f);
  const auto recipe = [&](Site& site) {
    const vec2 half_m = 0.5f * vec2(plinth_m);
    site.paint(cast_concrete(0x8e8c86).material).mesh.box({-half_m, -foundation_m}, {half_m, plinth_m.z});
    for (int silo = 0; silo < design.count; ++silo) {
      site.paint({.albedo = srgb(design.color), .roughness = 0.4f, .metallic = 0.3f, .surface = Surface::siding});
      add_silo(site, {0.0f, (silo + 0.5f) * pitch_m - half_m.y}, design.radius_m, design.height_m);
    }
    const float gallery_m = design.height_m + 0.55f * design.radius_m;
    site.paint(site.materials.zinc)
        .mesh.box({-0.6f, 0.2f - half_m.y, gallery_m}, {0.6f, half_m.y - 1.5f, gallery_m + 1.2f});
    site.mesh.rod({0.8f * half_m.x, 0.4f - half_m.y, 0}, {0, 0.4f - half_m.y, gallery_m}, 0.25f, 4);
  };
  return erect_freely(sketch({}, 0), plinth_m, recipe, {});
}

}  // namespace

std::vector<Style> industrial_styles() {
  return {sampled_style<"shed", sample_shed, build_shed>(ClassId::building, 6),
          sampled_style<"warehouse", sample_warehouse, build_shed>(ClassId::building, 5),
          sampled_style<"factory", sample_factory, build_factory>(ClassId::building, 2),
          sampled_style<"silos", sample_silos, build_silos>(ClassId::building, 2)};
}

}  // namespace everstreet::buildings
