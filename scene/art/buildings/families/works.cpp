// Sheds, warehouses, brick factories and silos.
#include "scene/art/buildings/building.hpp"
#include "scene/art/buildings/families/makers.hpp"
#include "scene/art/buildings/families/shapes.hpp"
#include "scene/art/buildings/families/silo.hpp"
#include "scene/art/buildings/families/sloped_roof.hpp"

namespace everstreet::buildings {
namespace {

struct ShedDesign {
  Plan plan;  ///< Its base is the footing, and its frames are the livery of the flashings and doors.
  float eaves_m;
  float slope;  ///< 0 for a flat roof behind a parapet.
  float footing_m;
  float dock_m;  ///< How far the doors are raised, to meet a lorry's bed.
  float door_pitch_m;
  float band_m;  ///< The depth of a band of the livery under the eaves.
  bool is_mirrored;
};

ShedDesign sample_shed(const Ranges& ranges) {
  return {sample_outline(ranges),  ranges.number("eaves_m"),
          ranges.number("slope"),  ranges.number("footing_m"),
          ranges.number("dock_m"), ranges.number("door_pitch_m"),
          ranges.number("band_m"), ranges.chance("office_on_the_right")};
}

/// A roller shutter, in a dock's black shelter or between yellow guard posts.
void add_loading_door(Site& site, const ShedDesign& design, float y_m) {
  const bool is_dock = design.dock_m > 0.0f;
  const Rect door = Rect::around(y_m, is_dock ? 2.8f : 3.6f, design.dock_m, 4.3f);
  const Rect frame = door.widened(is_dock ? 0.4f : 0.15f).rows(door.bottom, door.top + 0.45f);
  const float proud_m = is_dock ? 0.2f : 0.07f;
  if (site.detail != Detail::distant)
    site.paint(is_dock ? site.materials.iron : site.materials.zinc).block(frame, proud_m);
  site.paint({.albedo = is_dock ? srgb(0xb0b2b0) : site.materials.frame.albedo,
              .roughness = 0.45f,
              .surface = Surface::siding});
  site.sheet(door, proud_m + layer_m);
  site.shade_corners({0.65f, 0.65f, 1.0f, 1.0f});
  if (!site.in_relief()) return;
  if (!is_dock) deface(site, door, proud_m + layer_m, {static_cast<int>(y_m), 2});
  site.paint(painted(0xd0a818));
  for (const float side_m : {frame.left, frame.right}) site.block(Rect::around(side_m, 0.2f, 0.0f, 1.15f), 0.24f);
  site.paint({.albedo = vec3(0.7f), .lamp = Lamp::shop})
      .block(Rect::around(y_m, 0.4f, 0.0f, frame.top + 0.15f).above(0.14f), 0.3f);
}

/// A door and a strip of windows for each storey that fits.
void add_works_office(Site& site, const ShedDesign& design, const Rect& wall) {
  constexpr int rooms = 3;
  site.paint(site.materials.frame).sheet(Rect::around(wall.left + 0.9f, 1.0f, 0.0f, 2.1f), layer_m);
  for (int level = 0; level < (design.slope > 0.0f ? 1 : 2); ++level) {
    const Rect strip = wall.columns(wall.left + 1.8f, wall.right).rows(0.0f, 1.1f + 3.0f * level).above(1.2f);
    site.paint(site.materials.frame).sheet(strip.grown(0.08f), layer_m);
    for (int room = 0; room < rooms; ++room) {
      const float room_m = strip.width() / rooms;
      site.pane(Rect::around(strip.left + (room + 0.5f) * room_m, room_m - 0.08f, strip.bottom, strip.top),
                2.0f * layer_m, {room, level});
    }
  }
}

void add_shed_front(Site& site, const ShedDesign& design, const Rect& wall) {
  constexpr float office_m = 5.4f;
  const float pitch_m = design.door_pitch_m;
  const float side = design.is_mirrored ? -1.0f : 1.0f;
  add_works_office(site, design,
                   Rect::around(side * (wall.left + 0.5f * office_m + 0.2f), office_m, wall.bottom, wall.top));
  const int doors = static_cast<int>((wall.width() - office_m - 0.6f) / pitch_m);
  for (int door = 0; door < doors; ++door)
    add_loading_door(site, design, side * (wall.right - 0.4f - (door + 0.5f) * pitch_m));
  const bool in_gable = design.slope > 0.0f;
  add_name_board(site, design.plan.tenants[0],
                 in_gable ? Rect::around(0.0f, 4.6f, wall.top - 0.45f, wall.top + 0.45f)
                          : Rect::around(side * (wall.left + 5.5f), 9.0f, wall.top - 2.7f, wall.top - 1.0f),
                 2.0f * layer_m);
}

/// Downpipes, with a band of roof lights and a louvre between them.
void add_shed_flank(Site& site, const Rect& wall) {
  constexpr int bays = 3;
  const float bay_m = wall.width() / bays;
  for (int bay = 0; bay < bays; ++bay) {
    const Rect own = Rect::around(wall.left + (bay + 0.5f) * bay_m, bay_m - 1.2f, wall.top - 2.0f, wall.top - 1.1f);
    site.paint(site.materials.dark_glass).sheet(own, layer_m);
    if (bay > 0 && site.detail != Detail::distant)
      site.paint(site.materials.zinc, 0.7f).block(Rect::around(own.left - 0.6f, 0.14f, 0.0f, wall.top), 0.05f);
  }
  site.paint(site.materials.frame).sheet(Rect::around(0.0f, 1.0f, 0.0f, 2.1f), layer_m);
  deface(site, wall.columns(wall.left + 0.3f, -0.7f), 0.0f, {0, 0});
  deface(site, wall.columns(0.7f, wall.right - 0.3f), 0.0f, {1, 0});
}

/// Sheets that have weathered unevenly, and most under the eaves.
void add_sheeting(Site& site, const Rect& wall) {
  constexpr float sheet_m = 2.0f;
  const int sheets = site.in_relief() ? 1 + static_cast<int>(wall.width() / sheet_m) : 1;
  const float grime = 0.3f * site.blueprint.plan.wear.grime;
  Random random = site.blueprint.random("sheeting");
  vec2 dirt(0.0f);
  for (int sheet = 0; sheet < sheets; ++sheet) {
    dirt = sheets == 1 ? vec2(grime / 3.0f) : vec2(dirt.y, grime * math::square(random.uniform()));
    const auto edge_m = [&](int index) { return glm::mix(wall.left, wall.right, static_cast<float>(index) / sheets); };
    site.paint(site.materials.wall, mean_wall_shade).sheet(wall.columns(edge_m(sheet), edge_m(sheet + 1)), 0.0f);
    site.shade_corners({0.9f - 0.4f * dirt.x, 0.9f - 0.4f * dirt.y, 1.0f - dirt.y, 1.0f - dirt.x});
  }
}

Model build_shed(const ShedDesign& design) {
  const vec3 walls_m(design.plan.depth_m, design.plan.width_m - 2.0f * side_inset_m, design.eaves_m);
  const auto recipe = [&](Site& site) {
    float top_m = walls_m.z;
    if (design.slope > 0.0f) {
      top_m = add_sloped_roof(site, {RoofForm::gable_to_street, design.slope, side_inset_m, 0.15f}, walls_m,
                              site.materials.wall);
    } else {
      add_lid(site.paint(site.materials.tiles), walls_m, top_m);
    }
    for_each_wall(site, walls_m, -foundation_m, walls_m.z, [&](const Rect& wall, Side side) {
      site.paint(design.plan.fabric.base.material, 0.8f).sheet(wall.rows(wall.bottom, design.footing_m), 0.0f);
      add_sheeting(site, wall.rows(design.footing_m, wall.top));
      site.paint(site.materials.frame).sheet(wall.rows(wall.top - design.band_m, wall.top), layer_m);
      if (side == Side::front) add_shed_front(site, design, wall);
      if (side == Side::flank) add_shed_flank(site, wall);
    });
    if (site.detail == Detail::distant) return;
    site.paint(site.materials.zinc);
    for (const float x_m : {-0.3f * walls_m.x, 0.0f, 0.35f * walls_m.x}) {
      site.mesh.box({x_m - 0.4f, -0.4f, top_m - 0.3f}, {x_m + 0.4f, 0.4f, top_m + 0.7f});
    }
  };
  return make_building(sketch(design.plan), design.eaves_m, recipe);
}

struct FactoryDesign {
  Plan plan;
  float chimney_m;
};

FactoryDesign sample_factory(const Ranges& ranges) { return {sample_plan(ranges), ranges.number("chimney_m")}; }

/// One tooth over each bay, glazed on its upright face.
void add_sawtooth_roof(Site& site) {
  constexpr float rise_m = 2.1f;
  const Blueprint& blueprint = site.blueprint;
  const float tooth_m = blueprint.plan.width_m / blueprint.plan.bays;
  const vec3 front_m(0.5f * blueprint.plan.depth_m, 0, 0);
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
  const Blueprint blueprint = draw_up(design.plan);
  const auto roof = [&](Site& site) {
    add_sawtooth_roof(site);
    const float top_m = design.chimney_m;
    site.paint(site.materials.chimney, 0.75f).mesh.within(moved({-2.0f, 0.5f * blueprint.front.rect.right, 0}), [&] {
      site.mesh.lathe(
          {{1.25f, blueprint.eaves_m}, {0.7f, top_m - 1.0f}, {0.88f, top_m - 0.7f}, {0.8f, top_m}, {0, top_m}},
          site.in_relief() ? 12 : 5);
    });
  };
  return make_building(blueprint, {.roof = roof});
}

constexpr float silo_spacing_m = 0.6f;

struct SilosDesign {
  Plan plan;
  int count;
  float radius_m;
  float height_m;
};

SilosDesign sample_silos(const Ranges& ranges) {
  Plan plan = sample_outline(ranges);
  const int count =
      static_cast<int>(std::round(plan.width_m / (2.0f * ranges.number("silo_radius_m") + silo_spacing_m)));
  plan.depth_m = plan.width_m / count;
  return {plan, count, 0.5f * (plan.depth_m - silo_spacing_m), ranges.number("silo_m")};
}

/// A row on a plinth, under the gallery that fills them.
Model build_silos(const SilosDesign& design) {
  const float pitch_m = design.plan.depth_m;
  const vec3 plinth_m(pitch_m, design.plan.width_m, 0.4f);
  const auto recipe = [&](Site& site) {
    const vec2 half_m = 0.5f * vec2(plinth_m);
    site.paint(site.materials.plinth).mesh.box({-half_m, -foundation_m}, {half_m, plinth_m.z});
    for (int silo = 0; silo < design.count; ++silo) {
      site.paint(site.materials.wall);
      add_silo(site, {0.0f, (silo + 0.5f) * pitch_m - half_m.y}, design.radius_m, design.height_m);
    }
    const float gallery_m = design.height_m + 0.55f * design.radius_m;
    site.paint(site.materials.zinc)
        .mesh.box({-0.6f, 0.2f - half_m.y, gallery_m}, {0.6f, half_m.y - 1.5f, gallery_m + 1.2f});
    site.mesh.rod({0.8f * half_m.x, 0.4f - half_m.y, 0}, {0, 0.4f - half_m.y, gallery_m}, 0.25f, 4);
  };
  return make_building(sketch(design.plan), plinth_m.z, recipe);
}

}  // namespace

Model make_shed(const Ranges& ranges) { return build_shed(sample_shed(ranges)); }
Model make_factory(const Ranges& ranges) { return build_factory(sample_factory(ranges)); }
Model make_silos(const Ranges& ranges) { return build_silos(sample_silos(ranges)); }

}  // namespace everstreet::buildings
