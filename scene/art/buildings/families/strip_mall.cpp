// North America's strip malls: a row of shops behind a shaded walk, and a sign on a pylon.
#include "scene/art/buildings/building.hpp"
#include "scene/art/buildings/families/makers.hpp"

namespace everstreet::buildings {
namespace {

struct StripMallDesign {
  Plan plan;  ///< Its panels are the canopy.
  float fascia_m;
  float pylon_m;  ///< To the lowest board.
};

StripMallDesign sample_strip_mall(const Ranges& ranges) {
  return {sample_plan(ranges), ranges.number("fascia_m"), ranges.number("pylon_m")};
}

/// A deep fascia on piers shades the walk and carries each tenant's name.
void add_mall_canopy(Site& site, const StripMallDesign& design) {
  constexpr float reach_m = 2.2f;
  constexpr float pier_m = 0.45f;
  const Elevation& front = site.blueprint.front;
  const Rect fascia = front.rect.rows(3.2f, 3.2f + design.fascia_m);
  site.paint(site.materials.spandrel).mesh.box({0, fascia.left, fascia.bottom}, {reach_m, fascia.right, fascia.top});
  site.paint(site.materials.stone).block(fascia.rows(fascia.top - 0.15f, fascia.top), reach_m + 0.12f, reach_m);
  for (const Opening& shop : front.storeys[0].openings) {
    const Rect board = shop.rect.rows(fascia.bottom + 0.3f, fascia.bottom + 1.2f);
    add_name_board(site, site.blueprint.tenant_of(shop), board, reach_m + layer_m);
  }
  site.paint(front.wall, mean_wall_shade);
  const int units = design.plan.shops;
  for (int pier = 0; pier <= units && site.detail != Detail::distant; ++pier) {
    const float y_m = fascia.left + pier * (fascia.width() - pier_m) / units;
    site.mesh.box({reach_m - pier_m, y_m, -foundation_m}, {reach_m, y_m + pier_m, fascia.bottom});
  }
}

/// The tenants' boards, stacked on two posts at right angles to the road.
void add_pylon_sign(Site& site, const StripMallDesign& design, float y_m) {
  constexpr float board_m = 0.75f;
  const float lowest_m = design.pylon_m;
  const Rect board = Rect::around(0.0f, 3.0f, lowest_m, lowest_m + board_m);
  const float top_m = lowest_m + board_m * design.plan.tenants.size() + 0.15f;
  site.mesh.within(moved({2.4f, y_m, 0}), [&] {
    site.paint(site.materials.zinc)
        .mesh.box({board.left - 0.1f, -0.15f, lowest_m - 0.15f}, {board.right + 0.1f, 0.15f, top_m});
    site.mesh.rod({0.5f, 0, -foundation_m}, {0.5f, 0, lowest_m}, 0.14f, site.fine() ? 8 : 3);
    for (int tenant = 0; tenant < std::ssize(design.plan.tenants); ++tenant) {
      const Rect own = board.rows(board.bottom + tenant * board_m, board.top + tenant * board_m - 0.06f);
      for (const float yaw_deg : {90.0f, -90.0f}) {
        site.facing(yaw_deg, 0.15f, [&] { add_name_board(site, design.plan.tenants[tenant], own, layer_m); });
      }
    }
  });
}

Model build_strip_mall(const StripMallDesign& design) {
  const auto front = [&](Site& site) {
    add_mall_canopy(site, design);
    add_pylon_sign(site, design, site.blueprint.front.rect.right - 0.3f);
  };
  return make_building(draw_up(design.plan), {.front = front});
}

}  // namespace

Model make_strip_mall(const Ranges& ranges) { return build_strip_mall(sample_strip_mall(ranges)); }

}  // namespace everstreet::buildings
