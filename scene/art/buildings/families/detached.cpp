// Houses that stand in their own ground, under a roof that overhangs on every side.
#include <algorithm>

#include "scene/art/buildings/building.hpp"
#include "scene/art/buildings/families/flag.hpp"
#include "scene/art/buildings/families/makers.hpp"
#include "scene/art/buildings/families/shapes.hpp"
#include "scene/art/buildings/families/sloped_roof.hpp"

namespace everstreet::buildings {
namespace {

constexpr float garage_eaves_m = 0.3f;
constexpr float skirt_reach_m = 0.75f;

/// What stands out from the first floor.
enum class Upstairs : std::uint8_t { nothing, skirt, drying_balcony };

struct DetachedDesign {
  Plan plan;
  SlopedRoof roof;
  Upstairs upstairs = Upstairs::nothing;
  float porch_share = 0.0f;  ///< Of the front's width.
  float garage_m = 0.0f;     ///< Its width, or 0 for none.
  bool flies_flag = false;
  bool has_chimney = false;
};

DetachedDesign sample_detached(const Ranges& ranges) {
  constexpr auto upstairs_names = std::to_array<std::string_view>({"nothing", "skirt", "drying_balcony"});
  constexpr float narrowest_house_m = 7.4f;
  constexpr float highest_roof_m = 4.8f;
  DetachedDesign design{.roof = sample_sloped_roof(ranges),
                        .upstairs = ranges.choice<Upstairs>("upstairs", upstairs_names),
                        .porch_share = ranges.chance("porch") ? math::min(1.0f, ranges.number("porch_share")) : 0.0f,
                        .flies_flag = ranges.chance("flag"),
                        .has_chimney = ranges.chance("chimney")};
  const float reach_m =
      math::max(design.roof.side_reach_m(), design.upstairs == Upstairs::skirt ? skirt_reach_m : 0.0f);
  const float spare_m = sample_frontage_m(ranges) - 2.0f * reach_m - narrowest_house_m;
  for (const float garage_m : {3.4f, 5.8f}) {
    if (garage_m < spare_m && ranges.chance("garage")) design.garage_m = garage_m;
  }
  design.plan = sample_plan(ranges, reach_m + math::max(reach_m, design.garage_m + garage_eaves_m));
  if (design.plan.storeys == 1) design.upstairs = Upstairs::nothing;
  if (design.roof.form == RoofForm::gable_to_street)
    design.roof.slope = math::min(design.roof.slope, 2.0f * highest_roof_m / design.plan.width_m);
  return design;
}

void add_porch_railing(Site& site, vec3 from_m, vec3 to_m) {
  const vec3 height_m(0, 0, 0.85f);
  site.mesh.rod(from_m + height_m, to_m + height_m, 0.045f, 4);
  const int balusters = static_cast<int>(glm::distance(from_m, to_m) / (site.fine() ? 0.2f : 0.45f));
  for (int baluster = 1; baluster < balusters; ++baluster) {
    const vec3 foot_m = glm::mix(from_m, to_m, static_cast<float>(baluster) / balusters);
    site.mesh.rod(foot_m, foot_m + height_m, site.fine() ? 0.028f : 0.05f, 3);
  }
}

/// A deck under a lean-to on square posts, railed but for the way to the door.
void add_porch(Site& site, const DetachedDesign& design) {
  constexpr float reach_m = 2.0f;
  constexpr float deck_m = 0.16f;
  constexpr float beam_m = 2.62f;
  constexpr float post_m = 0.09f;
  const Elevation& front = site.blueprint.front;
  const std::vector<Opening>& openings = front.storeys[0].openings;
  const float door_m = std::ranges::find(openings, OpeningKind::door, &Opening::kind)->rect.middle();
  const float width_m = design.porch_share * front.rect.width();
  const float slack_m = front.rect.right - 0.5f * width_m;
  const Rect span = Rect::around(math::clamp(door_m, -slack_m, slack_m), width_m, 0.0f, 0.0f);
  add_lean_to(site, span.widened(0.15f).rows(beam_m + 0.1f, beam_m + 0.65f), reach_m + 0.25f);
  if (site.detail == Detail::distant) return;
  site.paint({.albedo = srgb(0x6e6a62), .surface = Surface::wood})
      .mesh.box({0, span.left, -foundation_m}, {reach_m, span.right, deck_m});
  site.paint(site.materials.stone)
      .mesh.box({reach_m - 2 * post_m, span.left, beam_m - 0.1f}, {reach_m, span.right, beam_m + 0.16f});
  const int bays = math::max(1, static_cast<int>(width_m / 2.4f));
  const auto foot = [&](int post) {
    return vec3(reach_m - post_m, span.left + post_m + post * (span.width() - 2 * post_m) / bays, deck_m);
  };
  for (int post = 0; post <= bays; ++post) {
    site.mesh.box(foot(post) - vec3(post_m, post_m, 0), foot(post) + vec3(post_m, post_m, beam_m - deck_m));
    if (!site.in_relief()) continue;
    if (post % bays == 0) add_porch_railing(site, foot(post) * vec3(0, 1, 1), foot(post));
    if (post < bays && (door_m < foot(post).y || door_m > foot(post + 1).y))
      add_porch_railing(site, foot(post), foot(post + 1));
  }
  if (design.flies_flag) add_flag(site, foot(bays) + vec3(-0.6f, 0.1f, 2.2f));
}

/// A wing to the left of the house, with its gable and its door to the street.
void add_garage_wing(Site& site, const DetachedDesign& design) {
  const Blueprint& blueprint = site.blueprint;
  const vec3 size_m(math::min(6.6f, blueprint.plan.depth_m), design.garage_m, 2.85f);
  const vec3 middle_m(0.5f * (blueprint.plan.depth_m - size_m.x) + 0.8f,
                      0.5f * (blueprint.plan.width_m + size_m.y) - side_inset_m, 0);
  site.mesh.within(moved(middle_m), [&] {
    add_sloped_roof(site, {RoofForm::gable_to_street, 0.45f, garage_eaves_m}, size_m, blueprint.front.wall);
    for_each_wall(site, size_m, -foundation_m, size_m.z, [&](const Rect& wall, Side side) {
      site.paint(blueprint.front.wall, mean_wall_shade).sheet(wall, 0.0f);
      if (side != Side::front) return;
      const Rect door = wall.widened(-0.45f).rows(0.0f, 2.2f);
      site.paint(site.materials.stone).sheet(door.grown(0.12f), layer_m);
      if (!site.in_relief()) return;
      const ivec2 panels(static_cast<int>(door.width() / 1.1f), 4);
      const vec2 panel_m = vec2(door.width(), door.height()) / vec2(panels);
      for (int panel = 0; panel < panels.x * panels.y; ++panel) {
        const ivec2 place(panel % panels.x, panel / panels.x);
        const vec2 low_m = vec2(door.left, door.bottom) + panel_m * vec2(place);
        site.paint(place.y == 3 ? site.materials.dark_glass : site.materials.stone, 0.72f);
        site.sheet(Rect{low_m.x, low_m.x + panel_m.x, low_m.y, low_m.y + panel_m.y}.grown(-0.09f), 2.0f * layer_m);
      }
    });
  });
}

/// A boxed-in balcony, with bedding put out to air.
void add_drying_balcony(Site& site, const Rect& floor) {
  constexpr float reach_m = max_projection_m - 0.05f;
  const Rect screen = floor.above(1.15f);
  site.paint(site.materials.spandrel, 0.75f)
      .mesh.box({0, screen.left, screen.bottom}, {reach_m, screen.right, screen.top});
  if (site.detail == Detail::distant || !site.blueprint.random("bedding").chance(0.6f)) return;
  site.paint({.albedo = srgb(0xc4c8d0), .surface = Surface::fabric});
  site.block(Rect::around(screen.middle() + 0.6f, 1.3f, screen.top - 0.8f, screen.top + 0.04f), reach_m + 0.04f,
             reach_m - 0.15f);
}

void add_detached_roof(Site& site, const DetachedDesign& design) {
  const Blueprint& blueprint = site.blueprint;
  const float ridge_m = add_sloped_roof(site, design.roof);
  const bool is_long = design.roof.form == RoofForm::eaves_to_street;
  if (design.garage_m > 0.0f) add_garage_wing(site, design);
  if (design.has_chimney && site.detail != Detail::distant)
    add_chimney(site, {0.0f, is_long ? blueprint.front.rect.right - 0.6f : 0.8f}, ridge_m + 0.6f, 0);
  if (!is_long) return;
  site.facing(0.0f, 0.5f * design.plan.depth_m, [&] {
    add_solar_panels(site, blueprint.front.rect.above(0.16f), design.roof.slope, 0.5f * design.plan.depth_m);
  });
}

Model build_detached(const DetachedDesign& design) {
  constexpr float lowest_attic_m = 2.4f;
  const Blueprint blueprint = draw_up(design.plan);
  const Rect ground = blueprint.front.storeys[0].rect;
  const auto skirt = [&](Site& site, const Rect& wall) {
    if (design.upstairs == Upstairs::skirt)
      add_lean_to(site, wall.widened(0.35f).rows(ground.top - 0.15f, ground.top + 0.3f), skirt_reach_m);
  };
  const auto front = [&](Site& site) {
    skirt(site, ground);
    if (design.upstairs == Upstairs::drying_balcony)
      add_drying_balcony(
          site, ground.columns(ground.left + 0.3f * ground.width(), ground.right).rows(0.0f, ground.top - 0.1f));
    if (design.porch_share > 0.0f) add_porch(site, design);
    const float gable_m = design.roof.slope * ground.right;
    if (design.roof.form != RoofForm::gable_to_street || gable_m < lowest_attic_m) return;
    add_glazing(site, Rect::around(0.0f, 0.42f * gable_m, 0.0f, blueprint.eaves_m + 0.4f).above(1.1f), 0.04f, {0, 9});
  };
  return make_building(blueprint, {.roof = [&](Site& site) { add_detached_roof(site, design); },
                                   .front = front,
                                   .flank = [&](Site& site) { skirt(site, blueprint.flank.rect); }});
}

}  // namespace

Model make_detached(const Ranges& ranges) { return build_detached(sample_detached(ranges)); }

}  // namespace everstreet::buildings
