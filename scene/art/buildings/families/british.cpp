// Victorian brick terraces, with or without shops, and the semi-detached pairs of the 1930s.
#include "scene/art/buildings/families/families.hpp"
#include "scene/art/buildings/families/shell.hpp"
#include "scene/art/buildings/families/sloped_roof.hpp"
#include "scene/art/catalogue/sampled.hpp"

namespace everstreet::buildings {
namespace {

constexpr Proportions bylaw_proportions{.ground_storey_m = 3.05f, .storey_m = 2.6f, .sill_m = 0.65f, .head_m = 0.45f};

/// Houses of two bays each, mirrored in pairs.
struct TerraceDesign {
  Shell shell;
  int bay_storeys;  ///< How many storeys the bay windows rise through.
};

Facing sample_british_bricks(Random& random) {
  constexpr vec3 london_stock{1.1f, 1.1f, 0.9f};
  return bricks(random.chance(0.8f) ? red_clay : london_stock);
}

Plan sample_terrace_plan(Random& random) {
  return {.width_m = 2.0f * random.uniform(4.9f, 5.6f),
          .storeys = 2,
          .bays = 4,
          .window_m = 0.95f,
          .cladding = Cladding::brick,
          .roof = Roof::pitched,
          .glazing = Glazing::sash,
          .dressing = Dressing::lintel,
          .depth_m = random.uniform(7.6f, 8.6f),
          .slope = random.uniform(0.62f, 0.75f),
          .attic = false};
}

TerraceDesign sample_terrace(Random& random) {
  return {
      {sample_terrace_plan(random), bylaw_proportions, sample_british_bricks(random), slates(0x484c54), random.key()},
      one_of(random, {0, 1, 1, 2})};
}

TerraceDesign sample_terrace_shop(Random& random) {
  Plan plan = sample_terrace_plan(random);
  plan.storeys = random.integer(2, 3);
  plan.entrance = Entrance::shops;
  plan.signs = {one_of(random, {"FISH & CHIPS", "OFF LICENCE", "THE CROWN", "NEWSAGENT"}),
                one_of(random, {"CHARITY SHOP", "TANDOORI", "BUTCHER", "BARBER"})};
  return {{plan, bylaw_proportions, sample_british_bricks(random), slates(0x484c54), random.key()}, 0};
}

TerraceDesign sample_semi(Random& random) {
  Plan plan = sample_terrace_plan(random);
  plan.width_m += 1.4f;
  plan.window_m = 1.3f;
  plan.roof = Roof::gabled;
  plan.glazing = Glazing::cross;
  const Facing upper = random.chance(0.6f) ? render(whitewash) : bricks(red_clay);
  return {{plan, bylaw_proportions, upper, pantiles(one_of(random, {0x6e4030U, 0x54423aU})), random.key()}, 2};
}

/// Each house has its door in one bay and its parlour in the other.
void part_into_houses(Blueprint& blueprint, int bay_storeys, bool doors_outside) {
  std::vector<Storey>& storeys = blueprint.front.storeys;
  const Rect door = storeys[0].openings[0].rect;
  const Rect window = storeys[0].openings[1].rect;
  for (int bay = 0; bay < blueprint.plan.bays; ++bay) {
    const bool is_door = (bay % 3 == 0) == doors_outside;
    Opening& opening = storeys[0].openings[bay];
    const Rect& shape = is_door ? door : window;
    opening.kind = is_door ? OpeningKind::door : OpeningKind::window;
    opening.rect = Rect::around(opening.rect.middle(), shape.width(), shape.bottom, shape.top);
    for (int level = 0; level < bay_storeys && !is_door; ++level)
      storeys[level].openings[bay].kind = OpeningKind::oriel;
  }
}

Model build_terrace(const TerraceDesign& design) {
  const Plan& plan = design.shell.plan;
  Blueprint blueprint = draw_up(design.shell);
  blueprint.materials.stone = painted(0xd0ccc0);
  if (plan.entrance != Entrance::shops) part_into_houses(blueprint, design.bay_storeys, false);
  const auto roof = [&](Site& site) {
    add_roof(site);
    const float ridge_m = blueprint.eaves_m + plan.slope * (0.5f * plan.depth_m + eaves_reach_m);
    add_chimney(site, {0.0f, 0.0f}, ridge_m + 1.1f, 2);
  };
  return erect(design.shell, blueprint, {.roof = roof});
}

Model build_semi(const TerraceDesign& design) {
  Blueprint blueprint = draw_up(design.shell);
  blueprint.materials.stone = painted(0xd0ccc0);
  blueprint.materials.chimney = bricks(red_clay).material;
  face_ground_storey(blueprint, blueprint.materials.chimney);
  part_into_houses(blueprint, design.bay_storeys, true);
  const auto roof = [&](Site& site) {
    const float ridge_m = add_sloped_roof(site, {RoofForm::hipped, design.shell.plan.slope});
    add_chimney(site, {0.0f, 0.0f}, ridge_m + 0.9f, 0);
    for (const int bay : {1, 2}) {
      const vec3 bay_m(3.0f, 2.3f, blueprint.eaves_m - 0.2f);
      const float y_m = blueprint.front.storeys[1].openings[bay].rect.middle();
      site.mesh.within(moved({0.5f * (blueprint.depth_m - bay_m.x) + 0.62f, y_m, 0}), [&] {
        add_sloped_roof(site, {RoofForm::gable_to_street, 0.9f, 0.2f, 0.2f}, bay_m, site.materials.stone);
      });
    }
  };
  return erect(design.shell, blueprint, {.roof = roof});
}

}  // namespace

std::vector<Style> british_styles() {
  return {sampled_style<"terrace", sample_terrace, build_terrace>(ClassId::building, 4),
          sampled_style<"terrace_shop", sample_terrace_shop, build_terrace>(ClassId::building, 4),
          sampled_style<"semi", sample_semi, build_semi>(ClassId::building, 3)};
}

}  // namespace everstreet::buildings
