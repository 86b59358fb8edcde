#include "scene/dressing/mapped/mapped_land.hpp"

#include <algorithm>
#include <map>

#include "scene/art/ground/ground_styles.hpp"
#include "scene/art/ground/seasons.hpp"
#include "scene/dressing/ground/drape.hpp"
#include "scene/dressing/site.hpp"
#include "scene/dressing/undergrowth.hpp"

namespace everstreet {
namespace {

/// Over the dresser's land, and under its sidewalks.
constexpr float mapped_ground_m = kerb_height_m - 0.002f;
constexpr float broadest_crown_m = 5.5f;

/// By use. They do not overlap.
using LandCover = std::map<LandUse, Region>;

void add_outlines(Region& region, const Region& added) { region.insert(region.end(), added.begin(), added.end()); }

/// In a town, what no map calls green is paved up to the walls.
Region forecourts_in(const MapBox& box, const MappedTown& mapped) {
  constexpr double urban_m = 16.0;
  constexpr double suburban_m = 3.0;
  Region region;
  for (const MappedBuilding* building : mapped.buildings_near(box.grown(urban_m))) {
    if (building->use == BuildingUse::house || building->use == BuildingUse::shed) continue;
    const bool is_urban = building->has_shops || building->storeys >= 4 || building->use == BuildingUse::hall;
    add_outlines(region, region_grown(building->footprint, is_urban ? urban_m : suburban_m));
  }
  return region;
}

/// What no area takes is left out.
LandCover share_out_land(const Region& open, const MapBox& box, const MappedTown& mapped) {
  LandCover cover;
  Region rest = open;
  Region paths;
  for (const MappedArea& area : mapped.features().areas) {
    if (!area.box.meets(box)) continue;
    if (area.use == LandUse::path) {
      add_outlines(paths, area.region);
    } else if (const Region taken = region_within(rest, area.region); !taken.empty()) {
      add_outlines(cover[area.use], taken);
      rest = region_without(rest, area.region);
    }
  }
  const Region paving = region_sum(cover[LandUse::paving], region_within(rest, forecourts_in(box, mapped)));
  paths = region_without(region_within(paths, open), paving);
  for (auto& [use, region] : cover) region = region_without(region, paths);
  cover[LandUse::paving] = paving;
  cover[LandUse::path] = paths;
  return cover;
}

/// Squares are large, and so are grey unless a stage asks for something else.
std::string_view paving_style(const Site& site) {
  Random random(site.order.seed, "mapped paving");
  const Population& population = site.picker.population();
  const auto asked = population.find(ClassId::sidewalk);
  if (asked == population.end() || asked->second.styles.empty()) return random.chance(0.5f) ? "slabs" : "pavers";
  return site.picker.style(ClassId::sidewalk, random)->name;
}

Material material_for(LandUse use, const Site& site) {
  Material green = ground_material(ClassId::terrain, park_style);
  switch (use) {
    case LandUse::paving: return ground_material(ClassId::sidewalk, paving_style(site));
    case LandUse::path:
      return {.albedo = srgb(0x8a857c), .roughness = 0.9f, .surface = Surface::asphalt, .label = ClassId::sidewalk};
    case LandUse::gravel:
      return {.albedo = srgb(0x6e6a62), .roughness = 0.95f, .surface = Surface::soil, .label = ClassId::terrain};
    case LandUse::water: return water();
    case LandUse::scrub:
    case LandUse::wood: green.albedo *= vec3(0.8f, 0.65f, 0.7f); break;
    case LandUse::lawn:
    case LandUse::park: break;
  }
  return green;
}

void spread(Site& site, const Region& region, const Material& material) {
  if (region.empty()) return;
  const dvec2 origin_m = site.survey.parcel.origin_m;
  const vec2 first_uv(wrapped_u_m(origin_m.x), wrapped_u_m(origin_m.y));
  site.bulk.paint(material);
  const auto vertex = [&](dvec2 point_m) {
    return site.bulk.vertex(vec3(site.local_m(point_m), mapped_ground_m), {0, 0, 1}, first_uv + site.local_m(point_m));
  };
  for (const std::array<dvec2, 3>& corners : triangulate(region)) {
    const std::array indices{vertex(corners[0]), vertex(corners[1]), vertex(corners[2])};
    site.bulk.triangle(indices[0], indices[1], indices[2]);
  }
}

/// How far a plant may spread: a little over a wall or a kerb. It is 0 where none can stand.
float room_at_m(dvec2 point_m, const Survey& survey, const MappedTown& mapped) {
  constexpr double trunk_m = 0.4;
  constexpr double over_kerb_m = 2.2;
  constexpr double over_wall_m = 0.8;
  const bool is_on_road = region_holds(survey.carriageway, point_m) && !region_holds(survey.islands, point_m);
  if (is_on_road || !is_clear_of(survey.walkways, point_m, 0.1)) return 0.0f;
  double room_m = broadest_crown_m;
  for (const Plot& kerb : survey.kerbs) room_m = std::min(room_m, kerb.distance_m(point_m) + over_kerb_m);
  for (const MappedBuilding* building : mapped.buildings_near(MapBox{point_m, point_m}.grown(broadest_crown_m))) {
    const double wall_m = distance_to_m(*building, point_m);
    room_m = wall_m < trunk_m ? 0.0 : std::min(room_m, std::max(wall_m + over_wall_m, over_kerb_m));
  }
  return static_cast<float>(room_m);
}

bool has_ids_left(const Site& site) { return 2 * site.objects.size() < site.order.id_count; }

void plant_mapped_trees(Site& site, TownCell cell, const MappedTown& mapped) {
  for (const int number : mapped.in(cell).trees) {
    const MappedTree& tree = mapped.features().trees[number];
    const float room_m = room_at_m(tree.position_m, site.survey, mapped);
    // Neighbours are mostly of one kind.
    Random kind =
        site.random("mapped species", Random(site.order.seed, "mapped stray", number).chance(0.2f) ? 1 + number : 0);
    const std::optional<std::uint32_t> model = site.picker.model(ClassId::tree, kind);
    if (room_m == 0.0f || !model || !has_ids_left(site)) continue;
    Random random = site.random("mapped tree", number);
    site.plant(*model, site.local_m(tree.position_m), room_m, random);
    if (tree.height_m > 0.0f)
      site.objects.back().scale.z = std::clamp(tree.height_m / site.picker[*model].bounds.high.z, 0.5f, 2.5f);
  }
}

/// One to a square, by chance.
void scatter(Site& site, TownCell cell, const MappedTown& mapped, const Region& region, ClassId class_id, float share) {
  constexpr int squares = 13;
  if (region.empty()) return;
  for (int square = 0; square < squares * squares && has_ids_left(site); ++square) {
    Random random = site.random("mapped scatter", square + squares * squares * static_cast<int>(class_id));
    const dvec2 stray{random.uniform(0.15f, 0.85f), random.uniform(0.15f, 0.85f)};
    const dvec2 point_m =
        cell.low_m() + TownCell::side_m / squares * (dvec2(ivec2(square % squares, square / squares)) + stray);
    if (!random.chance(share) || !region_holds(region, point_m)) continue;
    const float room_m = room_at_m(point_m, site.survey, mapped);
    const std::optional<std::uint32_t> model =
        class_id == ClassId::tree ? site.picker.model(class_id, random) : pick_shrub(site, "wild", random);
    if (!model || room_m == 0.0f) continue;
    if (class_id == ClassId::tree) {
      site.plant(*model, site.local_m(point_m), room_m, random);
    } else if (radius_of(site.picker[*model]) + 2.2f < room_m) {
      site.put(*model, site.local_m(point_m), kerb_height_m, direction_of(random.uniform(0.0f, math::tau)), random);
    }
  }
}

void plant_land(Site& site, TownCell cell, const MappedTown& mapped, LandCover& cover) {
  scatter(site, cell, mapped, cover[LandUse::scrub], ClassId::vegetation, 1.0f);
  if (site.picker.in(Place::high_street).mean_count(ClassId::tree) == 0.0f) return;
  plant_mapped_trees(site, cell, mapped);
  scatter(site, cell, mapped, cover[LandUse::wood], ClassId::tree, 0.95f);
  const auto is_in_park = [&](int tree) {
    return region_holds(cover[LandUse::park], mapped.features().trees[tree].position_m);
  };
  if (std::ranges::count_if(mapped.in(cell).trees, is_in_park) < 3)
    scatter(site, cell, mapped, cover[LandUse::park], ClassId::tree, 0.3f);
}

}  // namespace

Survey without_mapped_lots(Survey survey, const MappedTown& mapped) {
  const auto is_mapped = [&](const Plot& lot) {
    const Polyline line_m = lot.line_m();
    return std::ranges::any_of(line_m, [&](dvec2 end_m) { return mapped.speaks_for(end_m); }) ||
           !mapped.buildings_near(MapBox::around({line_m}).grown(lot.right_m.y)).empty();
  };
  std::erase_if(survey.lots, is_mapped);
  for (Stretch& stretch : survey.stretches) std::erase_if(stretch.lots, is_mapped);
  return survey;
}

bool gives_way(const Model& model, dvec2 position_m, const MappedTown& mapped) {
  if (model.class_id == ClassId::tree && mapped.speaks_for(position_m)) return true;
  if (model.class_id == ClassId::pole || has_trait(model.class_id, class_trait::hangs)) return false;
  const double reach_m = model.class_id == ClassId::streetlamp ? 0.3 : radius_of(model);
  return std::ranges::any_of(
      mapped.buildings_near(MapBox{position_m, position_m}.grown(reach_m)),
      [&](const MappedBuilding* building) { return distance_to_m(*building, position_m) < reach_m; });
}

Dressing dress_mapped_land(TownCell cell, const Survey& survey, const MappedTown& mapped, const Picker& picker,
                           const DressingOrder& order) {
  Site site{.survey = survey, .picker = picker, .order = order, .part = {survey.parcel.key}};
  const Region open =
      region_without(survey.parcel.with_seam(), region_sum(region_grown(survey.paved, -0.02), survey.carriageway));
  LandCover cover = share_out_land(open, MapBox{cell.low_m(), cell.high_m()}.grown(seam_m), mapped);
  Region covered;
  for (const auto& [use, region] : cover) {
    spread(site, region, material_for(use, site));
    add_outlines(covered, region);
  }
  // The dresser lays land only where there are roads.
  if (survey.parts.empty()) spread(site, region_without(open, covered), ground_material(ClassId::terrain, "urban"));
  plant_land(site, cell, mapped, cover);

  Dressing dressing{.origin_m = dvec3(survey.parcel.origin_m, 0.0),
                    .bulk = site.bulk.finish(),
                    .objects = std::move(site.objects),
                    .models = std::move(site.models)};
  for (PoseRecord& object : dressing.objects) object.next = object.now;
  fade(dressing.bulk, picker.season());
  drape(dressing.bulk, *order.relief, survey.parcel.origin_m);
  return dressing;
}

}  // namespace everstreet
