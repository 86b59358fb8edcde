// Victorian brick terraces, with or without shops, and the semi-detached pairs of the 1930s.
#include <algorithm>

#include "scene/art/buildings/building.hpp"
#include "scene/art/buildings/families/makers.hpp"
#include "scene/art/buildings/families/sloped_roof.hpp"

namespace everstreet::buildings {
namespace {

/// Houses of two bays each, mirrored in pairs.
struct TerraceDesign {
  Plan plan;
  int bay_storeys;  ///< How many storeys the bay windows rise through.
  SlopedRoof roof{};
  bool has_gables = false;  ///< Over the bay windows.
};

TerraceDesign sample_terrace(const Ranges& ranges) { return {sample_plan(ranges), ranges.integer("bay_storeys")}; }

TerraceDesign sample_semi(const Ranges& ranges) {
  const SlopedRoof roof = sample_sloped_roof(ranges);
  return {sample_plan(ranges, 2.0f * roof.side_reach_m()), ranges.integer("bay_storeys"), roof,
          ranges.chance("bay_gables")};
}

/// Each house has its door in one bay and its parlour in the other.
void part_into_houses(Blueprint& blueprint, int bay_storeys, bool doors_outside) {
  std::vector<Storey>& storeys = blueprint.front.storeys;
  const std::vector<Opening>& ground = storeys[0].openings;
  const Rect door = std::ranges::find(ground, OpeningKind::door, &Opening::kind)->rect;
  const Rect window = std::ranges::find(ground, OpeningKind::window, &Opening::kind)->rect;
  for (int bay = 0; bay < blueprint.plan.bays; ++bay) {
    const bool is_door = (bay % 4 % 3 == 0) == doors_outside;
    Opening& opening = storeys[0].openings[bay];
    const Rect& shape = is_door ? door : window;
    opening.kind = is_door ? OpeningKind::door : OpeningKind::window;
    opening.rect = Rect::around(opening.rect.middle(), shape.width(), shape.bottom, shape.top);
    for (int level = 0; level < bay_storeys && !is_door; ++level)
      storeys[level].openings[bay].kind = OpeningKind::oriel;
  }
}

Model build_terrace(const TerraceDesign& design) {
  const Plan& plan = design.plan;
  Blueprint blueprint = draw_up(design.plan);
  if (plan.entrance != Entrance::shops) part_into_houses(blueprint, design.bay_storeys, false);
  const auto roof = [&](Site& site) {
    add_roof(site);
    const float ridge_m = blueprint.eaves_m + plan.slope * (0.5f * plan.depth_m + eaves_reach_m);
    const std::vector<Opening>& bays = blueprint.front.storeys.back().openings;
    for (int bay = 2; bay < plan.bays; bay += 4)
      add_chimney(site, {0.0f, 0.5f * (bays[bay - 1].rect.middle() + bays[bay].rect.middle())}, ridge_m + 1.1f, bay);
  };
  return make_building(blueprint, {.roof = roof});
}

Model build_semi(const TerraceDesign& design) {
  Blueprint blueprint = draw_up(design.plan);
  part_into_houses(blueprint, design.bay_storeys, true);
  const auto roof = [&](Site& site) {
    const float ridge_m = add_sloped_roof(site, design.roof);
    add_chimney(site, {0.0f, 0.0f}, ridge_m + 0.9f, 0);
    if (!design.has_gables) return;
    for (const int bay : {1, 2}) {
      const vec3 bay_m(3.0f, 2.3f, blueprint.eaves_m - 0.2f);
      const float y_m = blueprint.front.storeys[1].openings[bay].rect.middle();
      site.mesh.within(moved({0.5f * (blueprint.plan.depth_m - bay_m.x) + 0.62f, y_m, 0}), [&] {
        add_sloped_roof(site, {RoofForm::gable_to_street, 0.9f, 0.2f, 0.2f}, bay_m, site.materials.stone);
      });
    }
  };
  return make_building(blueprint, {.roof = roof});
}

}  // namespace

Model make_terrace(const Ranges& ranges) { return build_terrace(sample_terrace(ranges)); }
Model make_semi(const Ranges& ranges) { return build_semi(sample_semi(ranges)); }

}  // namespace everstreet::buildings
