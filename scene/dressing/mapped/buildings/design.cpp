#include "scene/dressing/mapped/buildings/design.hpp"

#include <algorithm>
#include <array>

namespace everstreet::buildings {
namespace {

/// The ranges of one way of building.
struct Manner {
  std::vector<Cladding> claddings;
  std::vector<Glazing> glazings;
  std::vector<Dressing> dressings;
  std::vector<Feature> features;
  vec2 bay_m;
  vec2 window_share;  ///< Of the bay.
  vec2 roof_slope;    ///< 0 for a flat roof.
  float tallest_window_m = 2.3f;
  float sill_m = 0.8f;
};

const Manner& manner_of(BuildingUse use, bool is_period) {
  using enum Cladding;
  using enum Glazing;
  using enum Dressing;
  using enum Feature;
  static const Manner cottage{{brick, plaster, plaster, siding},
                              {sash, casement, cross},
                              {lintel, surround},
                              {none, none, shutters},
                              {2.6f, 3.2f},
                              {0.36f, 0.44f},
                              {0.6f, 0.85f}};
  static const Manner tenement{{plaster, plaster, plaster, plaster, brick, stone},
                               {cross, cross, casement, sash},
                               {lintel, arch, surround, hood, hood},
                               {none, none, juliets, iron_balconies, oriel},
                               {2.8f, 3.4f},
                               {0.42f, 0.5f},
                               {0.45f, 0.7f}};
  static const Manner slab{
      {plaster, brick, brick, concrete}, {plain}, {bare}, {none, panel_balconies}, {2.8f, 3.6f}, {0.55f, 0.75f}, {}};
  static const Manner curtain{
      {glass, concrete, stone, brick}, {plain}, {bare}, {none}, {2.4f, 3.2f}, {0.72f, 0.95f}, {}};
  static const Manner church{{brick, stone, plaster}, {industrial}, {arch}, {none}, {4.5f, 5.5f},
                             {0.3f, 0.36f},           {0.8f, 1.1f}, 6.5f,   3.0f};
  static const Manner works{
      {siding, concrete, brick}, {industrial}, {bare}, {none}, {5.0f, 6.5f}, {0.5f, 0.7f}, {}, 1.8f, 2.6f};
  switch (use) {
    case BuildingUse::house: return cottage;
    case BuildingUse::flats:
    case BuildingUse::shop: return is_period ? tenement : slab;
    case BuildingUse::office:
    case BuildingUse::civic: return is_period ? tenement : curtain;
    case BuildingUse::worship: return church;
    case BuildingUse::hall:
    case BuildingUse::shed:
    case BuildingUse::canopy: break;
  }
  return works;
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

Plan sample_plan(const MappedBuilding& building, BuildingUse use, const Manner& manner, Random& random) {
  constexpr std::array by_fabric{Cladding::brick,  Cladding::brick,    Cladding::plaster, Cladding::stone,
                                 Cladding::siding, Cladding::concrete, Cladding::glass};
  Plan plan{.width_m = 12.0f,
            .storeys = std::min(building.storeys, 4),
            .cladding = random.pick(manner.claddings),
            .glazing = random.pick(manner.glazings),
            .dressing = random.pick(manner.dressings),
            .feature = random.pick(manner.features)};
  if (building.fabric != WallFabric::unknown) plan.cladding = by_fabric.at(static_cast<std::size_t>(building.fabric));
  if (building.color && plan.cladding == Cladding::brick && building.fabric == WallFabric::unknown)
    plan.cladding = Cladding::plaster;
  if (use == BuildingUse::civic) plan.feature = Feature::none;
  // In a street of shops, the map seldom has them all.
  const bool has_room = building.height_m > 3.9f && use <= BuildingUse::office;
  if (use == BuildingUse::office) plan.entrance = Entrance::lobby;
  if (has_room && (building.has_shops || use == BuildingUse::shop)) plan.entrance = Entrance::shops;
  if (use == BuildingUse::hall || use == BuildingUse::shed) plan.entrance = Entrance::garage;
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

void shape_roof(MappedDesign& design, const Massing& massing, const Manner& manner, Random& random) {
  constexpr std::size_t most_slopes = 120;
  constexpr float longest_run_m = 6.0f;
  const MappedBuilding& building = *massing.source;
  float slope = random.uniform(manner.roof_slope.x, manner.roof_slope.y);
  if (building.roof > RoofShape::flat) slope = std::max(slope, 0.45f);
  if (building.roof == RoofShape::flat || massing.walls.size() > most_slopes || building.use == BuildingUse::canopy)
    slope = 0.0f;
  design.has_gables =
      building.roof == RoofShape::gabled || (random.chance(0.6f) && building.roof == RoofShape::unknown);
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
  constexpr float shop_storey_m = 4.25f;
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

void finish_materials(MappedDesign& design, const MappedBuilding& building, Random& random) {
  Blueprint& blueprint = design.blueprint;
  Materials& materials = blueprint.materials;
  if (building.color && blueprint.plan.cladding != Cladding::glass) {
    // People tag purer colours than any wall has.
    materials.wall.albedo = 0.7f * glm::mix(srgb(*building.color), vec3(0.45f), 0.3f);
    materials.wall.palette = Palette::none;
  }
  if (building.color || building.storeys < 3) blueprint.front.base = materials.wall;
  if (design.use != BuildingUse::house && random.chance(0.65f)) {
    const std::uint32_t sheet = random.pick(std::array{0x34363aU, 0x34363aU, 0x5c6064U, 0x6e3a30U, 0x587a68U});
    materials.tiles = {.albedo = srgb(sheet), .roughness = 0.55f, .surface = Surface::concrete};
  }
}

}  // namespace

std::string_view style_of(BuildingUse use, bool has_shops, int storeys) {
  if (use == BuildingUse::shop || (has_shops && storeys <= 3 && use <= BuildingUse::flats)) return "store";
  if (use == BuildingUse::house || use == BuildingUse::shed) return "house";
  if (use == BuildingUse::hall || use == BuildingUse::canopy) return "warehouse";
  return use == BuildingUse::flats ? "apartment" : "office";
}

MappedDesign sample_design(const Massing& massing, std::string_view style, std::uint64_t seed) {
  const MappedBuilding& building = *massing.source;
  Random random(seed, "mapped design", building.key);
  const BuildingUse use = use_in_style(building, style);
  const Manner& manner = manner_of(use, random.chance(period_share(building, use)));
  Plan plan = sample_plan(building, use, manner, random);
  MappedDesign design{.proportions = {.sill_m = manner.sill_m, .head_m = 0.55f},
                      .use = use,
                      .bay_m = random.uniform(manner.bay_m.x, manner.bay_m.y),
                      .tallest_window_m = manner.tallest_window_m};
  plan.window_m =
      design.bay_m *
      (plan.cladding == Cladding::glass ? 1.0f : random.uniform(manner.window_share.x, manner.window_share.y));
  design.blueprint = draw_up(plan, design.proportions, random.key());
  design.blueprint.party_walls = false;
  shape_roof(design, massing, manner, random);
  design.floors_m = share_out_storeys(design, massing);
  finish_materials(design, building, random);
  return design;
}

}  // namespace everstreet::buildings
