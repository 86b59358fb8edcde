// The buildings that a street has only one of: a church, a temple and a filling station.
#include "scene/art/buildings/building.hpp"
#include "scene/art/buildings/families/makers.hpp"
#include "scene/art/buildings/families/shapes.hpp"
#include "scene/art/buildings/families/sloped_roof.hpp"

namespace everstreet::buildings {
namespace {

struct ChurchDesign {
  Plan plan;
  SlopedRoof roof;
  float eaves_m;
  float tower_m;  ///< Its width.
  float belfry_m;
  float spire_m;  ///< 0 for battlements.
  float aside;    ///< Where the tower stands across the front, from -1 to 1.
};

ChurchDesign sample_church(const Ranges& ranges) {
  const SlopedRoof roof = sample_sloped_roof(ranges);
  return {sample_outline(ranges, 2.0f * roof.side_reach_m()),
          roof,
          ranges.number("eaves_m"),
          ranges.number("tower_m"),
          ranges.number("belfry_m"),
          ranges.chance("spire") ? ranges.number("spire_m") : 0.0f,
          static_cast<float>(ranges.integer("tower_aside"))};
}

/// A pointed opening in a stone surround.
void add_lancet(Site& site, const Rect& rect, const Material& filling) {
  const auto add = [&](const Rect& own, float x_m) {
    const float springing_m = own.top - 0.8f * own.width();
    site.mesh.face({{x_m, own.left, own.bottom},
                    {x_m, own.right, own.bottom},
                    {x_m, own.right, springing_m},
                    {x_m, own.middle() + 0.32f * own.width(), own.top - 0.35f * own.width()},
                    {x_m, own.middle(), own.top},
                    {x_m, own.middle() - 0.32f * own.width(), own.top - 0.35f * own.width()},
                    {x_m, own.left, springing_m}});
  };
  if (site.detail == Detail::distant) return site.paint(filling).sheet(rect, layer_m);
  site.paint(site.materials.stone, 0.9f);
  add(rect.grown(0.18f), layer_m);
  site.paint(filling);
  add(rect, 2.0f * layer_m);
}

void add_church_wall(Site& site, const Rect& wall) {
  site.paint(site.materials.wall).sheet(wall, 0.0f);
  site.shade_corners({0.62f, 0.7f, 0.9f, 0.84f});
  if (site.in_relief()) site.paint(site.materials.plinth, 0.85f).block(wall.rows(wall.bottom, 0.6f), 0.05f);
}

void add_steeple(Site& site, const ChurchDesign& design) {
  const vec2 size_m(design.tower_m);
  for_each_wall(site, size_m, -foundation_m, design.belfry_m, [&](const Rect& wall, Side side) {
    add_church_wall(site, wall);
    add_lancet(site, Rect::around(0.0f, 1.1f, wall.top - 3.2f, wall.top - 0.8f), site.materials.iron);
    if (side == Side::front) add_lancet(site, Rect::around(0.0f, 1.7f, 0.0f, 3.6f), site.materials.joinery);
    if (site.detail == Detail::distant) return;
    site.paint(site.materials.stone, 0.85f);
    for (const float z_m : {design.eaves_m, wall.top - 3.9f, wall.top}) site.block(wall.rows(z_m - 0.2f, z_m), 0.08f);
    for (int merlon = 0; merlon < 3 && design.spire_m == 0.0f; ++merlon) {
      const Rect tooth =
          Rect::around(0.4f * (merlon - 1) * wall.width(), 0.2f * wall.width(), wall.top, wall.top + 0.7f);
      site.paint(site.materials.wall, 0.8f).mesh.box({-0.3f, tooth.left, tooth.bottom}, {0, tooth.right, tooth.top});
    }
  });
  site.paint(site.materials.tiles, 0.9f);
  const vec3 peak_m(0, 0, design.belfry_m + design.spire_m);
  for (const vec2 corner : {vec2(1, -1), vec2(1, 1), vec2(-1, 1), vec2(-1, -1)})
    site.mesh.face(
        {{0.5f * size_m * corner, design.belfry_m}, {0.5f * size_m * left_of(corner), design.belfry_m}, peak_m});
  if (!site.in_relief()) return;
  site.paint(site.materials.iron).mesh.rod(peak_m - vec3(0, 0, 0.3f), peak_m + vec3(0, 0, 1.5f), 0.04f, 3);
  site.mesh.rod(peak_m + vec3(0, -0.4f, 1.05f), peak_m + vec3(0, 0.4f, 1.05f), 0.04f, 3);
}

Model build_church(const ChurchDesign& design) {
  constexpr float bay_m = 3.0f;
  const Plan& plan = design.plan;
  const vec3 nave_m(plan.depth_m, plan.width_m, design.eaves_m);
  const vec3 tower_at_m(0.5f * (nave_m.x - design.tower_m) + 0.7f,
                        design.aside * (0.5f * (nave_m.y - design.tower_m) - 0.1f), 0);
  return make_building(sketch(plan), 0.0f, [&](Site& site) {
    add_sloped_roof(site, design.roof, nave_m, site.materials.wall);
    for_each_wall(site, nave_m, -foundation_m, nave_m.z, [&](const Rect& wall, Side side) {
      add_church_wall(site, wall);
      const int bays = static_cast<int>(std::lround(wall.width() / bay_m));
      for (int bay = 0; bay < bays && side != Side::back; ++bay) {
        const float y_m = wall.left + (bay + 0.5f) * wall.width() / bays;
        add_lancet(site, Rect::around(y_m, 1.0f, 2.0f, wall.top - 0.7f), site.materials.dark_glass);
      }
    });
    site.mesh.within(moved(tower_at_m), [&] { add_steeple(site, design); });
  });
}

struct TempleDesign {
  Plan plan;
  SlopedRoof skirt;
  float eaves_m;
  float upper_share;  ///< The upper roof's size, against the hall's.
};

TempleDesign sample_temple(const Ranges& ranges) {
  const SlopedRoof skirt = sample_sloped_roof(ranges);
  return {sample_outline(ranges, 2.0f * skirt.side_reach_m()), skirt, ranges.number("eaves_m"),
          ranges.number("upper_share")};
}

/// A hall of posts and white panels on a stone base, under a gable that rises out of a hipped roof.
Model build_temple(const TempleDesign& design) {
  constexpr float base_m = 0.6f;
  constexpr float post_m = 0.28f;
  const vec3 hall_m(design.plan.depth_m, design.plan.width_m, design.eaves_m);
  return make_building(sketch(design.plan), 0.0f, [&](Site& site) {
    site.paint(site.materials.plinth, 0.85f)
        .mesh.box({-0.5f * vec2(hall_m) - 0.6f, -foundation_m}, {0.5f * vec2(hall_m) + 0.6f, base_m});
    add_sloped_roof(site, design.skirt, hall_m, site.materials.wall);
    const float inset_m = 0.5f * (1.0f - design.upper_share) * math::min(hall_m.x, hall_m.y);
    const vec3 upper_m(vec2(hall_m) - 2.0f * inset_m, hall_m.z + design.skirt.slope * inset_m + 0.2f);
    const float ridge_m =
        add_sloped_roof(site, {RoofForm::eaves_to_street, 0.95f, 0.15f, 0.5f}, upper_m, site.materials.wall);
    add_ridge_tiles(site, 0.5f * upper_m.y + 0.6f, ridge_m);
    for_each_wall(site, hall_m, base_m, hall_m.z, [&](const Rect& wall, Side side) {
      site.paint(site.materials.wall, 0.9f).sheet(wall, 0.0f);
      if (side == Side::front)
        site.paint(site.materials.joinery, 0.6f).sheet(wall.widened(-0.2f * wall.width()).rows(base_m, 2.9f), layer_m);
      if (site.detail == Detail::distant) return;
      site.paint(site.materials.stone);
      const int bays = 2 * static_cast<int>(wall.width() / 4.0f) + 1;
      for (int post = 0; post <= bays; ++post) {
        const float y_m = wall.left + 0.5f * post_m + post * (wall.width() - post_m) / bays;
        site.block(Rect::around(y_m, post_m, wall.bottom, wall.top), 0.14f);
      }
      for (const float z_m : {1.5f, 3.1f}) site.block(wall.rows(z_m - 0.2f, z_m), 0.08f);
    });
  });
}

struct FillingStationDesign {
  Plan plan;
  float kiosk_m;  ///< Its depth.
  float soffit_m;
};

FillingStationDesign sample_filling_station(const Ranges& ranges) {
  return {sample_outline(ranges, 2.0f * side_inset_m), ranges.number("kiosk_m"), ranges.number("eaves_m")};
}

void add_pump_island(Site& site, const FillingStationDesign& design, vec2 at_m) {
  const Tenant& tenant = design.plan.tenants[0];
  site.paint(painted(0xd0d0cc)).mesh.rod({at_m, 0}, {at_m, design.soffit_m}, 0.22f, site.in_relief() ? 6 : 3);
  if (site.detail == Detail::distant) return;
  site.mesh.within(moved({at_m + vec2(0.0f, 0.9f), 0}), [&] {
    site.mesh.box({-0.25f, -0.5f, 0}, {0.25f, 0.5f, 1.6f});
    site.paint({.albedo = tenant.canvas, .lamp = Lamp::shop}).mesh.box({-0.27f, -0.52f, 1.6f}, {0.27f, 0.52f, 2.0f});
    if (!site.in_relief()) return;
    site.paint(site.materials.iron).sheet({-0.35f, 0.35f, 0.9f, 1.45f}, 0.26f);
    site.paint(site.materials.plinth).mesh.box({-0.55f, -1.6f, -foundation_m}, {0.55f, 1.0f, 0.14f});
  });
}

/// Pumps under a lit canopy, with a kiosk behind them.
Model build_filling_station(const FillingStationDesign& design) {
  constexpr float fascia_m = 0.95f;
  constexpr float island_pitch_m = 5.5f;
  const Plan& plan = design.plan;
  Blueprint blueprint = sketch(plan);
  const vec2 kiosk_m(design.kiosk_m, 0.7f * plan.width_m);
  const Rect front = Rect::around(0.0f, kiosk_m.y, -foundation_m, shop_storey_m);
  const Opening shop{OpeningKind::shop, front.widened(-0.6f).rows(0.04f, shop_head_m)};
  blueprint.front = {Side::front, front, blueprint.materials.wall, blueprint.materials.wall, {{front, {shop}}}};
  const vec2 canopy_m(plan.depth_m - kiosk_m.x - 0.4f, plan.width_m);
  return make_building(blueprint, 0.0f, [&](Site& site) {
    site.mesh.within(moved({0.5f * (kiosk_m.x - plan.depth_m), 0, 0}), [&] {
      for_each_wall(site, kiosk_m, front.bottom, front.top, [&](const Rect& wall, Side side) {
        side == Side::front ? add_wall(site, blueprint.front)
                            : site.paint(site.materials.wall, mean_wall_shade).sheet(wall, 0.0f);
      });
      add_lid(site.paint(site.materials.zinc), kiosk_m, front.top);
    });
    site.mesh.within(moved({0.5f * (plan.depth_m - canopy_m.x), 0, 0}), [&] {
      add_lid(site.paint(site.materials.zinc), canopy_m, design.soffit_m + fascia_m);
      site.paint({.albedo = vec3(0.6f), .lamp = Lamp::shop}).mesh.within(scaled({1, 1, -1}), [&] {
        add_lid(site, canopy_m, -design.soffit_m);
      });
      for_each_wall(site, canopy_m, design.soffit_m, design.soffit_m + fascia_m,
                    [&](const Rect& fascia, Side /*side*/) { add_name_board(site, plan.tenants[0], fascia, 0.0f); });
      const int islands = math::max(1, static_cast<int>(canopy_m.y / island_pitch_m));
      for (int island = 0; island < islands; ++island)
        add_pump_island(site, design, {0.0f, ((island + 0.5f) / islands - 0.5f) * canopy_m.y - 0.4f});
    });
  });
}

}  // namespace

Model make_church(const Ranges& ranges) { return build_church(sample_church(ranges)); }
Model make_temple(const Ranges& ranges) { return build_temple(sample_temple(ranges)); }
Model make_filling_station(const Ranges& ranges) { return build_filling_station(sample_filling_station(ranges)); }

}  // namespace everstreet::buildings
