#include "scene/dressing/mapped/buildings/design.hpp"

#include <algorithm>
#include <array>

namespace everstreet::buildings {
namespace {

/// An entry of assets/styles/designs/mapped_buildings.yaml.
std::string_view manner_of(BuildingUse use, bool is_period) {
  switch (use) {
    case BuildingUse::house: return "cottage";
    case BuildingUse::flats:
    case BuildingUse::shop: return is_period ? "tenement" : "slab";
    case BuildingUse::office:
    case BuildingUse::civic: return is_period ? "tenement" : "curtain";
    case BuildingUse::worship: return "church";
    case BuildingUse::hall:
    case BuildingUse::shed:
    case BuildingUse::canopy: break;
  }
  return "works";
}

float period_share(const MappedBuilding& building, BuildingUse use) {
  constexpr int most_period_storeys = 7;
  const bool is_modern = building.fabric == WallFabric::glass || building.fabric == WallFabric::concrete;
  if (building.roof > RoofShape::flat) return 1.0f;
  if (is_modern || building.storeys > most_period_storeys || building.base_m > 0.0f) return 0.0f;
  return use == BuildingUse::office || building.storeys == 1 ? 0.3f : 0.75f;
}

BuildingUse use_in_style(const MappedBuilding& building, std::string_view style) {
  if (building.use == BuildingUse::canopy || style == style_of(building.use, building.has_shops, building.storeys))
    return building.use;
  if (style == "house") return BuildingUse::house;
  if (style == "warehouse") return BuildingUse::hall;
  if (style == "store") return BuildingUse::shop;
  return style == "office" ? BuildingUse::office : BuildingUse::flats;
}

/// What the map says of the walls wins over the style.
void follow_tags(Fabric& fabric, const MappedBuilding& building, const Ranges& manner) {
  constexpr auto roles =
      std::to_array<std::string_view>({"", "brick", "plaster", "stone", "siding", "concrete", "glass"});
  if (building.fabric == WallFabric::unknown && !building.color) return;
  const WallFabric tagged = building.fabric == WallFabric::unknown ? WallFabric::plaster : building.fabric;
  fabric.wall = sample_facing(manner, roles.at(static_cast<std::size_t>(tagged)));
  // People tag purer colours than any wall has.
  if (building.color && tagged != WallFabric::glass)
    fabric.wall.material.albedo = 0.7f * glm::mix(srgb(*building.color), vec3(0.45f), 0.3f);
  fabric.base = fabric.wall;
}

/// That of a generated style of the region.
Plan borrow_plan(const MappedBuilding& building, BuildingUse use, const Ranges& manner) {
  constexpr int shop_tenants = 7;
  Plan plan = sample_plan(Ranges("buildings", manner.word("after"), manner.brief()));
  follow_tags(plan.fabric, building, manner);
  plan.storeys = std::min(building.storeys, 4);
  plan.has_party_walls = false;
  plan.entrance = Entrance::door;
  if (use == BuildingUse::civic || plan.feature == Feature::fire_escape) plan.feature = Feature::none;
  // In a street of shops, the map seldom has them all.
  const bool has_room = building.height_m > 3.9f && use <= BuildingUse::office;
  if (use == BuildingUse::office) plan.entrance = Entrance::lobby;
  if (has_room && (building.has_shops || use == BuildingUse::shop)) plan.entrance = Entrance::shops;
  if (use == BuildingUse::hall || use == BuildingUse::shed) plan.entrance = Entrance::garage;
  plan.tenants = {sample_tenant(plan.entrance == Entrance::shops ? "shop" : "office", manner.brief(), 0)};
  for (int shop = 1; shop < shop_tenants && plan.entrance == Entrance::shops; ++shop)
    plan.tenants.push_back(sample_tenant("shop", manner.brief(), shop));
  return plan;
}

/// Half the width of the widest part, to a few decimetres and up to a limit.
float half_width_m(const Region& outline, float most_m) {
  vec2 range_m(0.0f, most_m);
  if (!region_grown(outline, -most_m).empty()) return most_m;
  for (int step = 0; step < 5; ++step) {
    const float middle_m = 0.5f * (range_m.x + range_m.y);
    (region_grown(outline, -middle_m).empty() ? range_m.y : range_m.x) = middle_m;
  }
  return range_m.y;
}

void shape_roof(MappedDesign& design, const Massing& massing, const Ranges& manner) {
  constexpr std::size_t most_slopes = 120;
  constexpr float longest_run_m = 6.0f;
  const MappedBuilding& building = *massing.source;
  float slope = manner.chance("flat_roof") ? 0.0f : manner.number("slope");
  if (building.roof > RoofShape::flat) slope = std::max(slope, 0.45f);
  if (building.roof == RoofShape::flat || massing.walls.size() > most_slopes || building.use == BuildingUse::canopy)
    slope = 0.0f;
  design.has_gables =
      building.roof == RoofShape::gabled || (manner.chance("gables") && building.roof == RoofShape::unknown);
  if (slope > 0.0f) design.roof_run_m = half_width_m(massing.outline, longest_run_m);
  design.roof_rise_m =
      std::min(slope * design.roof_run_m,
               building.is_measured ? most_roof_share * std::max(0.0f, building.height_m - massing.soffit_m) : 1e9f);
  const float parapet_m = slope > 0.0f ? 0.4f : 0.8f;
  design.eaves_m = building.is_measured ? building.height_m - design.roof_rise_m : building.height_m + parapet_m;
  if (building.use == BuildingUse::canopy) design.eaves_m = massing.soffit_m + 0.3f;
  design.eaves_m = std::max(design.eaves_m, massing.soffit_m + 0.3f);
}

std::vector<float> share_out_storeys(const MappedDesign& design, const Massing& massing) {
  constexpr float lowest_storey_m = 2.5f;
  const float top_m =
      design.eaves_m - std::min(design.roof_run_m > 0.0f ? 0.4f : 0.8f, 0.1f * (design.eaves_m - massing.soffit_m));
  const int storeys = massing.source->storeys;
  float first_m = massing.soffit_m;
  if (first_m == 0.0f) {
    const Entrance entrance = design.blueprint.plan.entrance;
    first_m = std::max(1.1f * top_m / storeys,
                       entrance == Entrance::shops || entrance == Entrance::lobby ? shop_storey_m : 0.0f);
    if (top_m - first_m < lowest_storey_m) return {0.0f, top_m};
  }
  const int wanted = massing.lower_outline.empty() && massing.soffit_m > 0.0f
                         ? static_cast<int>(std::round(storeys * (top_m - first_m) / top_m))
                         : storeys - 1;
  const int upper = std::max(1, std::min(wanted, static_cast<int>((top_m - first_m) / lowest_storey_m)));
  std::vector<float> floors_m{0.0f};
  for (int level = 0; level <= upper; ++level) floors_m.push_back(first_m + (top_m - first_m) * level / upper);
  return floors_m;
}

}  // namespace

std::string_view style_of(BuildingUse use, bool has_shops, int storeys) {
  if (use == BuildingUse::shop || (has_shops && storeys <= 3 && use <= BuildingUse::flats)) return "store";
  if (use == BuildingUse::house || use == BuildingUse::shed) return "house";
  if (use == BuildingUse::hall || use == BuildingUse::canopy) return "warehouse";
  return use == BuildingUse::flats ? "apartment" : "office";
}

MappedDesign sample_design(const Massing& massing, std::string_view style, Brief brief) {
  const MappedBuilding& building = *massing.source;
  Random random(brief.key, "mapped design", building.key);
  brief.key = random.key();
  const BuildingUse use = use_in_style(building, style);
  const Ranges manner("mapped_buildings", manner_of(use, random.chance(period_share(building, use))), brief);
  Plan plan = borrow_plan(building, use, manner);
  MappedDesign design{.use = use,
                      .bay_m = std::max(manner.number("least_bay_m"), plan.width_m / plan.bays),
                      .tallest_window_m = manner.number("tallest_window_m")};
  if (manner.has("sill_m")) plan.proportions.sill_m = manner.number("sill_m");
  if (manner.chance("sheet_roof")) plan.fabric.roofing = sample_facing(manner, "sheet");
  design.blueprint = sketch(plan);
  shape_roof(design, massing, manner);
  design.floors_m = share_out_storeys(design, massing);
  return design;
}

}  // namespace everstreet::buildings
