// The buildings that stand shoulder to shoulder along a street, and what each region puts on them.
#include <optional>

#include "scene/art/buildings/building.hpp"
#include "scene/art/buildings/families/flag.hpp"
#include "scene/art/buildings/families/makers.hpp"
#include "scene/art/buildings/families/sloped_roof.hpp"
#include "scene/art/buildings/families/upright_signs.hpp"

namespace everstreet::buildings {
namespace {

struct StreetFrontDesign {
  Plan plan;
  float false_front_m;  ///< How far the parapet steps up in the middle.
  bool flies_flag;
  bool has_water_tank;
  bool has_upright_signs;
  bool has_pent_roof;  ///< Tiled, over the ground floor.
  bool has_baskets;
  std::vector<Tenant> upstairs;  ///< Each has a board under a storey's windows.
  std::optional<Tenant> advertiser;
};

StreetFrontDesign sample_street_front(const Ranges& ranges) {
  StreetFrontDesign design{sample_plan(ranges)};
  const Plan& plan = design.plan;
  const bool is_flat = plan.roof == Roof::flat;
  const bool is_plain = plan.feature == Feature::none;
  const bool has_shops = plan.entrance == Entrance::shops;
  design.false_front_m = is_flat && ranges.chance("false_front") ? ranges.number("false_front_m") : 0.0f;
  design.flies_flag = plan.storeys > 1 && ranges.chance("flag");
  design.has_water_tank = is_flat && plan.storeys > 3 && ranges.chance("water_tank");
  design.has_upright_signs = plan.entrance >= Entrance::shops && ranges.chance("upright_signs");
  design.has_pent_roof = is_plain && plan.storeys > 1 && ranges.chance("pent_roof");
  design.has_baskets = has_shops && plan.storeys > 1 && ranges.chance("baskets");
  const int first = static_cast<int>(plan.tenants.size());
  if (is_flat && ranges.chance("billboard")) design.advertiser = sample_tenant("advertiser", ranges.brief(), first);
  for (int level = 1; level < math::min(plan.storeys, 3) && has_shops && is_plain && !design.has_pent_roof; ++level) {
    if (ranges.part(level).chance("upstairs_signs"))
      design.upstairs.push_back(sample_tenant("shop", ranges.brief(), first + level));
  }
  return design;
}

void add_false_front(Site& site, float height_m) {
  const Elevation& front = site.blueprint.front;
  for (const float share : {0.5f, 1.0f}) {
    const Rect step = Rect::around(0.0f, (0.9f - 0.6f * share) * front.rect.width(), front.rect.top,
                                   front.rect.top + share * height_m);
    if (site.detail == Detail::distant) return site.paint(front.wall, mean_wall_shade).sheet(step, 0.0f);
    site.paint(front.wall, mean_wall_shade - 0.1f).mesh.box({-0.3f, step.left, step.bottom}, {0, step.right, step.top});
    if (site.in_relief()) site.paint(site.materials.stone, 0.85f).block(step.widened(0.05f).above(0.1f), 0.08f, -0.33f);
  }
}

/// A timber butt under a cone, on legs.
void add_water_tank(Site& site, vec3 foot_m) {
  constexpr float radius_m = 1.3f;
  constexpr float legs_m = 1.8f;
  constexpr float staves_m = 2.8f;
  site.mesh.within(moved(foot_m), [&] {
    site.paint({.albedo = srgb(0x5c4c3c), .surface = Surface::wood});
    site.mesh.lathe({{0, legs_m}, {radius_m, legs_m}, {radius_m, legs_m + staves_m}, {0, legs_m + staves_m + 0.9f}},
                    site.in_relief() ? 10 : 4);
    site.paint(site.materials.iron);
    for (int leg = 0; leg < 4 && site.detail != Detail::distant; ++leg) {
      const vec2 at_m = 0.8f * radius_m * direction_of(0.5f * math::pi * leg);
      site.mesh.rod({at_m, 0}, {at_m, legs_m}, 0.08f, 3);
    }
  });
}

/// On the roof, turned to face the traffic from both ways.
void add_billboard(Site& site, const Tenant& advertiser) {
  constexpr float legs_m = 0.8f;
  constexpr float thickness_m = 0.3f;
  const Blueprint& blueprint = site.blueprint;
  const Rect board = Rect::around(0.0f, 5.4f, blueprint.eaves_m + legs_m, blueprint.eaves_m + legs_m + 2.3f);
  site.mesh.within(moved({0.5f * blueprint.plan.depth_m - board.right - 0.3f, 0, 0}), [&] {
    for (const float yaw_deg : {90.0f, -90.0f})
      site.facing(yaw_deg, 0.5f * thickness_m, [&] { add_name_board(site, advertiser, board, layer_m); });
    if (site.detail == Detail::distant) return;
    site.paint(site.materials.zinc)
        .mesh.box({board.left, -0.5f * thickness_m, board.bottom}, {board.right, 0.5f * thickness_m, board.top});
    for (const float x_m : {0.7f * board.left, 0.7f * board.right})
      site.mesh.rod({x_m, 0, blueprint.eaves_m}, {x_m, 0, board.bottom}, 0.1f, 3);
  });
}

void add_street_furnishings(Site& site, const StreetFrontDesign& design) {
  const Elevation& front = site.blueprint.front;
  const Rect& wall = front.rect;
  const float first_floor_m = front.storeys[0].rect.top;
  if (design.false_front_m > 0.0f) add_false_front(site, design.false_front_m);
  if (design.flies_flag) add_flag(site, {0.0f, wall.right - 0.25f, first_floor_m + 1.0f});
  if (design.has_upright_signs) add_upright_signs(site, wall.right - 0.25f, first_floor_m, wall.top + 0.8f);
  if (design.has_pent_roof)
    add_lean_to(site, wall.rows(first_floor_m - 0.1f, first_floor_m + 0.35f), max_projection_m - 0.05f);
  for (std::size_t level = 1; level <= design.upstairs.size(); ++level) {
    const Storey& storey = front.storeys[level];
    const Rect board = wall.widened(-0.5f).rows(storey.rect.bottom + 0.12f, storey.openings[0].rect.bottom - 0.1f);
    add_name_board(site, design.upstairs[level - 1], board, max_low_projection_m + layer_m);
    if (site.in_relief()) site.paint(site.materials.zinc).block(board, max_low_projection_m);
  }
  if (!design.has_baskets || !site.in_relief()) return;
  for (const Opening& window : front.storeys[1].openings) {
    const Rect basket = Rect::around(window.rect.middle(), 0.9f, first_floor_m + 0.05f, first_floor_m + 0.25f);
    add_trough(site, basket, 0.3f, site.blueprint.random("baskets", window.room));
  }
}

Model build_street_front(const StreetFrontDesign& design) {
  const auto roof = [&](Site& site) {
    add_roof(site);
    if (design.has_water_tank) add_water_tank(site, {0.2f * design.plan.depth_m, 0.0f, site.blueprint.eaves_m});
    if (design.advertiser && !design.has_water_tank) add_billboard(site, *design.advertiser);
  };
  return make_building(draw_up(design.plan),
                       {.roof = roof, .front = [&](Site& site) { add_street_furnishings(site, design); }});
}

}  // namespace

Model make_street_front(const Ranges& ranges) { return build_street_front(sample_street_front(ranges)); }

}  // namespace everstreet::buildings
