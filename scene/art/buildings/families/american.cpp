// North America's timber houses, brick row houses, main-street shops and strip malls.
#include <algorithm>

#include "scene/art/buildings/families/families.hpp"
#include "scene/art/buildings/families/shell.hpp"
#include "scene/art/buildings/families/sloped_roof.hpp"
#include "scene/art/buildings/trades.hpp"
#include "scene/art/catalogue/sampled.hpp"

namespace everstreet::buildings {
namespace {

constexpr std::array american_trades{"DINER",      "LIQUOR",       "DONUTS", "NAILS",
                                     "AUTO PARTS", "DOLLAR STORE", "TACOS",  "DRUGS"};

/// Stripes and a canton, hanging from a staff that stands out from a wall.
void add_flag(Site& site, vec3 socket_m) {
  constexpr int stripes = 7;
  constexpr float hoist_m = 0.72f;
  constexpr float fly_m = 1.15f;
  constexpr float staff_rise = 0.45f;
  if (site.detail == Detail::distant) return;
  const auto at = [&](float out, float down) {
    return socket_m + vec3(0.12f + out * hoist_m, 0.0f, staff_rise * out * hoist_m - down * fly_m);
  };
  const auto sew = [&](std::uint32_t color, vec2 from, vec2 to) {
    site.paint({.albedo = srgb(color), .finish = Finish::foliage});
    site.mesh.face({at(from.x, to.y), at(to.x, to.y), at(to.x, from.y), at(from.x, from.y)});
  };
  constexpr vec2 canton(3.0f / stripes, 0.4f);
  sew(0x24305c, {canton.x, 0.0f}, {1.0f, canton.y});
  for (int stripe = 0; stripe < stripes; ++stripe) {
    const float out = static_cast<float>(stripe) / stripes;
    sew(stripe % 2 == 0 ? 0x9c2028 : 0xc8c8c4, {out, stripe < 3 ? 0.0f : canton.y}, {out + 1.0f / stripes, 1.0f});
  }
  site.paint(site.materials.frame).mesh.rod(socket_m, at(1.03f, 0.0f), 0.015f, 3);
}

struct TimberHouseDesign {
  Shell shell;
  SlopedRoof roof;
  float porch_share;  ///< Of the front's width.
  float garage_m;     ///< Its width, or 0 for none.
  bool flies_flag;
};

TimberHouseDesign sample_timber_house(Random& random) {
  constexpr std::array<vec3, 5> paints{
      {whitewash, {0.5f, 0.72f, 1.0f}, {1.4f, 1.3f, 0.75f}, {1.15f, 1.05f, 0.85f}, {0.85f, 0.9f, 1.0f}}};
  const int storeys = random.chance(0.6f) ? 2 : 1;
  const RoofForm form =
      one_of(random, {RoofForm::gable_to_street, storeys == 1 ? RoofForm::hipped : RoofForm::gable_to_street,
                      RoofForm::eaves_to_street});
  const Plan plan{.width_m = storeys == 1 ? random.uniform(9.0f, 10.5f) : random.uniform(7.2f, 9.2f),
                  .storeys = storeys,
                  .bays = 3,
                  .window_m = 1.0f,
                  .cladding = Cladding::siding,
                  .roof = Roof::gabled,
                  .glazing = random.chance(0.5f) ? Glazing::sash : Glazing::georgian,
                  .dressing = Dressing::surround,
                  .feature = random.chance(0.6f) ? Feature::shutters : Feature::none,
                  .depth_m = random.uniform(7.4f, 8.4f)};
  return {{plan,
           {3.1f, 2.6f, 0.75f, 0.5f},
           clapboards(random.pick(paints)),
           slates(one_of(random, {0x4c4c4eU, 0x5c5046U, 0x626460U})),
           random.key()},
          {form, storeys == 1 ? random.uniform(0.36f, 0.5f) : random.uniform(0.6f, 0.85f)},
          form == RoofForm::gable_to_street ? 1.0f : 0.62f,
          storeys == 1 ? 5.8f : one_of(random, {0.0f, 3.6f, 5.8f}),
          random.chance(0.4f)};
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
void add_porch(Site& site, const TimberHouseDesign& design) {
  constexpr float reach_m = 2.0f;
  constexpr float deck_m = 0.16f;
  constexpr float beam_m = 2.62f;
  constexpr float post_m = 0.09f;
  const Elevation& front = site.blueprint.front;
  const Rect span = front.rect.columns(front.rect.left, front.rect.left + design.porch_share * front.rect.width());
  add_lean_to(site, span.widened(0.15f).rows(beam_m + 0.1f, beam_m + 0.65f), reach_m + 0.25f);
  if (site.detail == Detail::distant) return;
  site.paint(stained_wood(0x6e6a62)).mesh.box({0, span.left, -foundation_m}, {reach_m, span.right, deck_m});
  site.paint(site.materials.stone)
      .mesh.box({reach_m - 2 * post_m, span.left, beam_m - 0.1f}, {reach_m, span.right, beam_m + 0.16f});
  const int bays = design.porch_share < 1.0f ? 2 : 3;
  const auto foot = [&](int post) {
    return vec3(reach_m - post_m, span.left + post_m + post * (span.width() - 2 * post_m) / bays, deck_m);
  };
  const std::vector<Opening>& openings = front.storeys[0].openings;
  const float door_m = std::ranges::find(openings, OpeningKind::door, &Opening::kind)->rect.middle();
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
void add_garage_wing(Site& site, const TimberHouseDesign& design) {
  const Blueprint& blueprint = site.blueprint;
  const vec3 size_m(6.6f, design.garage_m, 2.85f);
  const vec3 middle_m(0.5f * (blueprint.depth_m - size_m.x) + 0.8f,
                      0.5f * (blueprint.plan.width_m + size_m.y) - side_inset_m, 0);
  site.mesh.within(moved(middle_m), [&] {
    add_sloped_roof(site, {RoofForm::gable_to_street, 0.45f, 0.3f}, size_m, blueprint.front.wall);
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

Model build_timber_house(const TimberHouseDesign& design) {
  Blueprint blueprint = draw_up(design.shell);
  blueprint.materials.stone = blueprint.materials.frame = painted(0xdcdad4);
  blueprint.materials.plinth = cast_concrete(0x8a8880).material;
  const auto roof = [&](Site& site) {
    const float ridge_m = add_sloped_roof(site, design.roof);
    if (design.garage_m > 0.0f) add_garage_wing(site, design);
    site.paint(site.materials.chimney, 0.8f)
        .mesh.box({-1.6f, -1.5f, blueprint.eaves_m}, {-0.9f, -0.9f, ridge_m + 0.5f});
  };
  const auto front = [&](Site& site) {
    add_porch(site, design);
    const bool has_attic = design.roof.form == RoofForm::gable_to_street && design.roof.slope > 0.55f;
    if (has_attic)
      add_glazing(site, Rect::around(0.0f, 0.8f, 0.0f, blueprint.eaves_m + 0.4f).above(0.9f), 0.04f, {0, 9});
  };
  return erect(design.shell, blueprint, {.roof = roof, .front = front});
}

struct BrickFrontDesign {
  Shell shell;
  float false_front_m;  ///< How far the parapet steps up in the middle.
  bool flies_flag;
};

BrickFrontDesign sample_main_street(Random& random) {
  constexpr std::array<vec3, 4> bricks_and_paints{{red_clay, red_clay, {1.5f, 1.7f, 1.8f}, {1.5f, 1.5f, 1.2f}}};
  const int bays = random.integer(3, 4);
  Plan plan{.width_m = bays * random.uniform(2.4f, 2.8f),
            .storeys = one_of(random, {1, 2, 2, 3}),
            .bays = bays,
            .window_m = 1.1f,
            .cladding = Cladding::brick,
            .glazing = Glazing::sash,
            .dressing = one_of(random, {Dressing::arch, Dressing::hood, Dressing::lintel}),
            .entrance = Entrance::shops,
            .signs = {random.pick(american_trades)}};
  if (plan.storeys == 3) plan.feature = Feature::fire_escape;
  return {{plan, {.storey_m = 3.4f}, bricks(random.pick(bricks_and_paints)), slates(0x4c4c4e), random.key()},
          random.uniform(0.5f, 1.1f),
          plan.storeys > 1};
}

BrickFrontDesign sample_row_house(Random& random) {
  const Plan plan{.width_m = random.uniform(6.4f, 7.4f),
                  .storeys = random.integer(3, 4),
                  .bays = 3,
                  .window_m = 0.95f,
                  .cladding = Cladding::brick,
                  .roof = random.chance(0.5f) ? Roof::pitched : Roof::flat,
                  .glazing = Glazing::georgian,
                  .dressing = Dressing::lintel,
                  .feature = Feature::shutters};
  return {
      {plan, {3.3f, 2.8f, 0.7f, 0.5f}, bricks(red_clay), slates(0x4c4c4e), random.key()}, 0.0f, random.chance(0.7f)};
}

Model build_brick_front(const BrickFrontDesign& design) {
  const Blueprint blueprint = draw_up(design.shell);
  const auto front = [&](Site& site) {
    const Rect& wall = blueprint.front.rect;
    if (design.flies_flag) add_flag(site, {0.0f, wall.right - 0.25f, blueprint.front.storeys[0].rect.top + 1.0f});
    if (design.false_front_m == 0.0f) return;
    for (const float share : {0.5f, 1.0f}) {
      const Rect step =
          Rect::around(0.0f, (0.9f - 0.6f * share) * wall.width(), wall.top, wall.top + share * design.false_front_m);
      site.paint(blueprint.front.wall, mean_wall_shade - 0.1f)
          .mesh.box({-0.3f, step.left, step.bottom}, {0, step.right, step.top});
      if (site.in_relief())
        site.paint(site.materials.stone, 0.85f).block(step.widened(0.05f).above(0.1f), 0.08f, -0.33f);
    }
  };
  return erect(design.shell, blueprint, {.front = front});
}

struct StripMallDesign {
  Shell shell;
  std::vector<std::string_view> tenants;
  std::uint32_t fascia;
};

StripMallDesign sample_strip_mall(Random& random) {
  const int units = random.integer(2, 3);
  const int first = random.integer(0, american_trades.size() - 1);
  std::vector<std::string_view> tenants(units);
  for (int unit = 0; unit < units; ++unit) tenants[unit] = american_trades[(first + 3 * unit) % american_trades.size()];
  const Plan plan{.width_m = units * random.uniform(5.8f, 6.6f),
                  .storeys = 1,
                  .cladding = Cladding::plaster,
                  .entrance = Entrance::shops,
                  .signs = {tenants[0]},
                  .depth_m = 7.6f};
  return {{plan, {}, render({1.3f, 1.15f, 0.9f}), slates(0x4c4c4e), random.key()},
          tenants,
          one_of(random, {0x8a4a34U, 0xc4b498U, 0x3c5a54U})};
}

/// A deep fascia on piers shades the walk and carries each tenant's name.
void add_mall_canopy(Site& site, const StripMallDesign& design) {
  constexpr float reach_m = 2.2f;
  constexpr float pier_m = 0.45f;
  const Elevation& front = site.blueprint.front;
  const Rect fascia = front.rect.rows(3.2f, 4.9f);
  const Material stucco{.albedo = srgb(design.fascia), .roughness = 0.9f, .surface = Surface::plaster};
  site.paint(stucco).mesh.box({0, fascia.left, fascia.bottom}, {reach_m, fascia.right, fascia.top});
  site.paint(site.materials.stone).block(fascia.rows(fascia.top - 0.15f, fascia.top), reach_m + 0.12f, reach_m);
  for (const Opening& shop : front.storeys[0].openings) {
    const Swatch sign = sign_swatch(trade_of(shop.sign));
    site.paint(sign.material).picture(shop.rect.rows(3.55f, 4.45f), reach_m + layer_m, sign.uv_low, sign.uv_high);
  }
  site.paint(front.wall, mean_wall_shade);
  const auto units = static_cast<int>(design.tenants.size());
  for (int pier = 0; pier <= units && site.detail != Detail::distant; ++pier) {
    const float y_m = fascia.left + pier * (fascia.width() - pier_m) / units;
    site.mesh.box({reach_m - pier_m, y_m, -foundation_m}, {reach_m, y_m + pier_m, fascia.bottom});
  }
}

/// The tenants' boards, stacked on two posts at right angles to the road.
void add_pylon_sign(Site& site, const StripMallDesign& design, float y_m) {
  constexpr float board_m = 0.75f;
  constexpr float lowest_m = 5.6f;
  const Rect board = Rect::around(0.0f, 3.0f, lowest_m, lowest_m + board_m);
  const float top_m = lowest_m + board_m * design.tenants.size() + 0.15f;
  site.mesh.within(moved({2.4f, y_m, 0}), [&] {
    site.paint(site.materials.zinc)
        .mesh.box({board.left - 0.1f, -0.15f, lowest_m - 0.15f}, {board.right + 0.1f, 0.15f, top_m});
    site.mesh.rod({0.5f, 0, -foundation_m}, {0.5f, 0, lowest_m}, 0.14f, site.fine() ? 8 : 3);
    for (int tenant = 0; tenant < std::ssize(design.tenants); ++tenant) {
      const Swatch sign = sign_swatch(trade_of(design.tenants[tenant]));
      const Rect own = board.rows(board.bottom + tenant * board_m, board.top + tenant * board_m - 0.06f);
      for (const float yaw_deg : {90.0f, -90.0f}) {
        site.facing(yaw_deg, 0.15f,
                    [&] { site.paint(sign.material).picture(own, layer_m, sign.uv_low, sign.uv_high); });
      }
    }
  });
}

Model build_strip_mall(const StripMallDesign& design) {
  Blueprint blueprint = draw_up(design.shell);
  Storey& ground = blueprint.front.storeys[0];
  const Rect glazing = ground.openings[0].rect;
  const float unit_m = ground.rect.width() / design.tenants.size();
  ground.openings.clear();
  for (int unit = 0; unit < std::ssize(design.tenants); ++unit) {
    const Rect rect =
        Rect::around(ground.rect.left + (unit + 0.5f) * unit_m, unit_m - 0.9f, glazing.bottom, glazing.top);
    ground.openings.push_back({OpeningKind::shop, rect, {unit, 0}, design.tenants[unit]});
  }
  const auto front = [&](Site& site) {
    add_mall_canopy(site, design);
    add_pylon_sign(site, design, ground.rect.right - 0.3f);
  };
  return erect(design.shell, blueprint, {.front = front});
}

}  // namespace

std::vector<Style> american_styles() {
  return {sampled_style<"timber_house", sample_timber_house, build_timber_house>(ClassId::building, 6),
          sampled_style<"row_house", sample_row_house, build_brick_front>(ClassId::building, 3),
          sampled_style<"main_street", sample_main_street, build_brick_front>(ClassId::building, 5),
          sampled_style<"strip_mall", sample_strip_mall, build_strip_mall>(ClassId::building, 3)};
}

}  // namespace everstreet::buildings
