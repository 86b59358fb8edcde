// Towers and large blocks: a podium of shops under a grid of piers and spandrels. A facade costs triangles by the row
// and the column, not by the window.
#include <utility>

#include "scene/art/buildings/building.hpp"
#include "scene/art/buildings/families/makers.hpp"
#include "scene/art/buildings/families/scaffolding.hpp"
#include "scene/art/buildings/families/shapes.hpp"
#include "scene/art/buildings/families/upright_signs.hpp"

namespace everstreet::buildings {
namespace {

constexpr float podium_m = 6.0f;
constexpr float arcade_depth_m = 2.8f;

enum class Crown : std::uint8_t { plant, mast, pyramid, mansard };

/// What fills the grid: windows, tinted glass through which only a few rooms show, or the gloom of an open deck.
enum class Infill : std::uint8_t { windows, mirror, gloom };

/// The piers are of the plan's wall, and the spandrels of its panels.
struct FacadeGrid {
  float storey_m;
  float bay_m;
  float pier_m;      ///< A pier's width.
  float spandrel_m;  ///< A spandrel's height.
  Infill infill;
  bool is_period;       ///< With cornices and glazing bars.
  float balcony_share;  ///< Of the front's width.
};

struct TowerDesign {
  Plan plan;
  vec2 size_m;
  int storeys;  ///< Above the podium.
  FacadeGrid grid;
  int set_back_storeys;  ///< How many of them stand back from the rest.
  float set_back_share;
  Crown crown;
  bool has_arcade;
  bool is_scaffolded;
  bool has_upright_signs;
};

TowerDesign sample_tower(const Ranges& ranges) {
  constexpr auto crown_names = std::to_array<std::string_view>({"plant", "mast", "pyramid", "mansard"});
  constexpr auto infill_names = std::to_array<std::string_view>({"windows", "mirror", "gloom"});
  const Plan plan = sample_outline(ranges);
  const bool is_ribbon = ranges.chance("ribbon");
  return {plan,
          {plan.depth_m, plan.width_m},
          ranges.integer("storeys"),
          {.storey_m = ranges.number("storey_m"),
           .bay_m = ranges.number("bay_m"),
           .pier_m = ranges.number(is_ribbon ? "mullion_m" : "pier_m"),
           .spandrel_m = ranges.number("spandrel_m"),
           .infill = ranges.choice<Infill>("infill", infill_names),
           .is_period = ranges.chance("period"),
           .balcony_share = ranges.number("balcony_share")},
          ranges.chance("set_back") ? ranges.integer("set_back_storeys") : 0,
          ranges.number("set_back_share"),
          ranges.choice<Crown>("crown", crown_names),
          ranges.chance("arcade"),
          ranges.chance("scaffolding"),
          ranges.chance("upright_signs")};
}

/// Mirror glass, with runs of clear panes where the rooms show by day and shine by night.
void add_mirror_glass(Site& site, const Rect& glass, ivec2 cells, int first_room, float x_m) {
  Material mirror = site.materials.spandrel;
  mirror.albedo *= 1.7f;
  site.paint(mirror).sheet(glass, x_m);
  const vec2 cell_m = vec2(glass.width(), glass.height()) / vec2(cells);
  for (int level = 0; level < cells.y && cells.x > 1; ++level) {
    Random random = site.blueprint.random("clear panes", {first_room, level});
    if (!random.chance(0.5f)) continue;
    const int rooms = random.integer(1, cells.x / 2);
    const int from = random.integer(0, cells.x - rooms);
    const vec2 low_m = vec2(glass.left, glass.bottom) + cell_m * vec2(from, level);
    site.pane({low_m.x, low_m.x + rooms * cell_m.x, low_m.y, low_m.y + cell_m.y}, x_m + layer_m,
              {first_room + from, level}, rooms);
  }
}

void add_facade(Site& site, const FacadeGrid& grid, const Rect& wall, int storeys, int first_room) {
  const float glass_m = grid.infill == Infill::mirror ? -0.12f : -0.22f;
  const Rect glass = wall.widened(glass_m);
  const int bays = math::max(1, static_cast<int>(wall.width() / grid.bay_m));
  const float bay_m = glass.width() / bays;
  if (grid.infill == Infill::gloom) {
    site.paint({.albedo = vec3(0.012f)}).sheet(glass, glass_m);
  } else if (grid.infill == Infill::mirror) {
    add_mirror_glass(site, glass, {bays, storeys}, first_room, glass_m);
  } else {
    site.paint(site.materials.pane).picture(glass, glass_m, vec2(first_room, 0), vec2(first_room + bays, storeys));
  }
  // From afar, spandrels of glass are lost in the mirror.
  const bool has_spandrels = grid.infill != Infill::mirror || site.detail != Detail::distant;
  for (int level = 0; level < storeys && has_spandrels; ++level) {
    const Rect spandrel = wall.widened(-0.06f).rows(0.0f, wall.bottom + level * grid.storey_m).above(grid.spandrel_m);
    site.paint(site.materials.spandrel, site.blueprint.random("spandrel", {first_room, level}).uniform(0.8f, 0.92f));
    site.block(spandrel, -0.06f, glass_m);
    if (!grid.is_period || !site.in_relief()) continue;
    site.paint(site.materials.stone).sheet(spandrel.rows(spandrel.top - 0.14f, spandrel.top), -0.03f);
    site.paint(site.materials.frame)
        .sheet(glass.rows(0.0f, spandrel.bottom + grid.storey_m - 0.65f).above(0.08f), glass_m + layer_m);
  }
  for (int pier = 0; pier <= bays; ++pier) {
    Rect rect = Rect::around(glass.left + pier * bay_m, grid.pier_m, wall.bottom, wall.top);
    const bool is_corner = pier % bays == 0;
    if (!is_corner && site.detail == Detail::distant && grid.pier_m < 0.3f) continue;
    rect = rect.columns(pier == 0 ? wall.left : rect.left, pier == bays ? wall.right : rect.right);
    site.paint(site.materials.wall, mean_wall_shade + 0.08f).block(rect, 0.0f, glass_m);
    if (!grid.is_period || !site.in_relief() || pier == bays) continue;
    site.paint(site.materials.frame)
        .sheet(Rect::around(glass.left + (pier + 0.5f) * bay_m, 0.09f, wall.bottom, wall.top), glass_m + layer_m);
  }
}

/// A stack of them to each side of the middle.
void add_tower_balconies(Site& site, const FacadeGrid& grid, const Rect& wall, int storeys) {
  constexpr float parapet_m = 1.15f;
  const float width_m = 0.5f * grid.balcony_share * wall.width();
  site.paint(site.materials.stone, 0.9f).mesh.both_sides([&] {
    for (int level = 0; level < storeys; ++level) {
      const Rect floor = Rect::around(0.5f * wall.right, width_m, 0.0f, wall.bottom + level * grid.storey_m);
      const float reach_m = max_projection_m - 0.05f;
      site.in_relief() ? site.block(floor.above(parapet_m), reach_m) : site.sheet(floor.above(parapet_m), reach_m);
    }
  });
}

/// A band round the top of a tier. A period one has a cornice to the street.
void add_entablature(Site& site, const FacadeGrid& grid, vec2 size_m, float bottom_m, float top_m) {
  site.paint(site.materials.wall, mean_wall_shade - 0.06f).mesh.box({-0.5f * size_m, bottom_m}, {0.5f * size_m, top_m});
  if (!grid.is_period || site.detail == Detail::distant) return;
  site.facing(0.0f, 0.5f * size_m.x, [&] {
    site.paint(site.materials.stone, 0.85f);
    site.moulding(Rect::around(0.0f, size_m.y, bottom_m, top_m),
                  {{0, -0.75f}, {0.15f, -0.7f}, {0.6f, -0.25f}, {0.6f, 0}, {0, 0.03f}});
  });
}

/// Returns the height of its roof.
float add_tier(Site& site, const FacadeGrid& grid, vec2 size_m, float bottom_m, int storeys) {
  constexpr float parapet_m = 1.4f;
  constexpr int rooms_per_wall = 32;
  const float top_m = bottom_m + storeys * grid.storey_m;
  int first_room = 0;
  for_each_wall(site, size_m, bottom_m, top_m, [&](const Rect& wall, Side side) {
    const Detail detail = std::exchange(site.detail, side == Side::back ? Detail::distant : site.detail);
    add_facade(site, grid, wall, storeys, std::exchange(first_room, first_room + rooms_per_wall));
    if (side == Side::front && grid.balcony_share > 0.0f) add_tower_balconies(site, grid, wall, storeys);
    site.detail = detail;
  });
  add_entablature(site, grid, size_m, top_m, top_m + parapet_m);
  return top_m + parapet_m;
}

void add_crown(Site& site, Crown crown, vec2 size_m, float roof_m) {
  if (crown == Crown::pyramid || crown == Crown::mansard) {
    const bool is_pyramid = crown == Crown::pyramid;
    const vec2 foot_m = 0.5f * size_m - 0.4f;
    const vec2 head_m = is_pyramid ? vec2(0.2f) : foot_m - 1.6f;
    const float top_m = roof_m + (is_pyramid ? 8.0f : 3.6f);
    site.paint({.albedo = srgb(is_pyramid ? 0x5c8474 : 0x484c54), .roughness = 0.55f, .surface = Surface::roof_tiles});
    for (const vec2 corner : {vec2(1, -1), vec2(1, 1), vec2(-1, 1), vec2(-1, -1)}) {
      const vec2 next = left_of(corner);
      site.mesh.face(
          {{corner * foot_m, roof_m}, {next * foot_m, roof_m}, {next * head_m, top_m}, {corner * head_m, top_m}});
    }
    return add_lid(site, 2.0f * head_m, top_m);
  }
  site.paint({.albedo = srgb(0x8c9094), .roughness = 0.5f, .surface = Surface::siding});
  site.mesh.box({-0.3f * size_m, roof_m}, {0.25f * size_m, roof_m + 3.0f});
  if (crown == Crown::mast) site.mesh.lathe({{0.35f, roof_m}, {0.08f, roof_m + 11.0f}}, 4);
}

/// Shops to the street, and tall windows on the other sides.
void plan_podium(Blueprint& blueprint, const TowerDesign& design) {
  const vec2 size_m = design.size_m - vec2(design.has_arcade ? arcade_depth_m : 0.0f, 2.0f * side_inset_m);
  const Material& stone = design.plan.fabric.base.material;
  const auto plan_wall = [&](Side side, float width_m) {
    const Rect rect = Rect::around(0.0f, width_m, -foundation_m, podium_m);
    Elevation wall{side, rect, stone, stone, {{rect}}};
    const int bays = side == Side::front ? design.plan.shops : static_cast<int>(width_m / 4.5f);
    for (int bay = 0; bay < bays; ++bay) {
      const Rect shop =
          Rect::around(rect.left + (bay + 0.5f) * width_m / bays, width_m / bays - 1.3f, 0.04f, shop_head_m);
      wall.storeys[0].openings.push_back(side == Side::front
                                             ? Opening{OpeningKind::shop, shop, {bay, 0}}
                                             : Opening{OpeningKind::window, shop.rows(0.8f, 4.4f), {bay, 0}});
    }
    return wall;
  };
  blueprint.front = plan_wall(Side::front, size_m.y);
  blueprint.flank = plan_wall(Side::flank, size_m.x);
}

/// In the frame of the building's front: piers that carry the upper storeys over a walk, closed at both ends.
void add_arcade(Site& site, const TowerDesign& design) {
  constexpr float pier_m = 0.9f;
  const Elevation& front = site.blueprint.front;
  const int bays = static_cast<int>(front.rect.width() / 4.0f);
  const float pitch_m = (front.rect.width() - pier_m) / bays;
  site.paint(site.materials.plinth)
      .mesh.box({-arcade_depth_m, front.rect.left, -foundation_m}, {0, front.rect.right, 0.02f});
  site.paint(front.wall, mean_wall_shade);
  for (int pier = 0; pier <= bays; ++pier) {
    const float left_m = front.rect.left + pier * pitch_m;
    if (site.detail == Detail::distant && pier % bays != 0) {
      site.sheet({left_m, left_m + pier_m, 0.0f, podium_m}, 0.0f);
      continue;
    }
    site.mesh.box({pier % bays == 0 ? -arcade_depth_m : -pier_m, left_m, 0}, {0, left_m + pier_m, podium_m});
    if (!design.grid.is_period || pier == bays || site.detail == Detail::distant) continue;
    const float radius_m = 0.5f * (pitch_m - pier_m);
    const float springing_m = podium_m - 1.0f - radius_m;
    std::vector<vec3> haunch_m{{0, radius_m, podium_m}, {0, 0, podium_m}};
    for (int step = 4; step >= 0; --step) {
      haunch_m.emplace_back(0, vec2(0, springing_m) + radius_m * direction_of(math::pi * step / 8));
    }
    site.mesh.within(moved({0, left_m + pier_m + radius_m, 0}),
                     [&] { site.mesh.both_sides([&] { site.mesh.face(haunch_m); }); });
  }
}

void add_podium(Site& site, const TowerDesign& design) {
  const Blueprint& blueprint = site.blueprint;
  const vec2 size_m(blueprint.flank.rect.width(), blueprint.front.rect.width());
  site.mesh.within(moved({0.5f * (size_m.x - design.size_m.x), 0, 0}), [&] {
    for_each_wall(site, size_m, -foundation_m, podium_m, [&](const Rect& wall, Side side) {
      if (side == Side::back) return site.paint(blueprint.front.wall, mean_wall_shade).sheet(wall, 0.0f);
      add_wall(site, side == Side::front ? blueprint.front : blueprint.flank);
    });
  });
  if (design.has_arcade) site.facing(0.0f, 0.5f * design.size_m.x - side_inset_m, [&] { add_arcade(site, design); });
  add_entablature(site, design.grid, design.size_m, podium_m - 0.8f, podium_m);
}

Model build_tower(const TowerDesign& design) {
  const FacadeGrid& grid = design.grid;
  Blueprint blueprint = sketch(design.plan);
  plan_podium(blueprint, design);
  const int lower_storeys = design.storeys - design.set_back_storeys;
  const Rect front = Rect::around(0.0f, design.size_m.y, 0.0f, podium_m + lower_storeys * grid.storey_m);
  const auto recipe = [&](Site& site) {
    add_podium(site, design);
    float roof_m = add_tier(site, grid, design.size_m, podium_m, lower_storeys);
    const vec2 top_size_m = design.size_m * (design.set_back_storeys > 0 ? design.set_back_share : 1.0f);
    if (design.set_back_storeys > 0) roof_m = add_tier(site, grid, top_size_m, roof_m, design.set_back_storeys);
    add_crown(site, design.crown, top_size_m, roof_m);
    site.facing(0.0f, 0.5f * design.size_m.x, [&] {
      if (design.is_scaffolded) add_scaffolding(site, front.widened(-0.2f));
      if (!design.has_upright_signs) return;
      add_upright_signs(site, front.left + 0.3f, 4.6f, front.top);
      add_upright_signs(site, front.right - 0.3f, 4.6f, 0.55f * front.top);
    });
  };
  Model model = make_building(blueprint, front.top, recipe);
  for (LightSource& light : model.lights) light.position_m.x -= design.has_arcade ? arcade_depth_m : 0.0f;
  return model;
}

}  // namespace

Model make_tower(const Ranges& ranges) { return build_tower(sample_tower(ranges)); }

}  // namespace everstreet::buildings
