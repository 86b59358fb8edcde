// What each layer of a parcel's groundwork is made of, and which of them its streets have.

#include "scene/art/ground/ground_styles.hpp"
#include "scene/dressing/road_parts.hpp"
#include "scene/dressing/site.hpp"
#include "scene/dressing/tramway.hpp"
#include "scene/dressing/undergrowth.hpp"

namespace everstreet {
namespace {

Material drawn_paving(const Site& site, ClassId class_id, Place place, std::uint64_t key) {
  Random random(site.order.seed, "paving", site.order.stretch + key, static_cast<std::uint64_t>(class_id));
  return ground_material(class_id, site.picker.in(place).style(class_id, random)->name);
}

Material road_material(const Site& site, const LayerKind& kind) {
  // The junctions and most streets are paved alike.
  const bool is_repaved = Random(site.order.seed, "repaved", kind.key).chance(0.4f);
  Material road = drawn_paving(site, ClassId::road, kind.place, is_repaved ? kind.key : 0);
  road.albedo *= Random(site.order.seed, "road's tone").uniform(0.8f, 1.15f);
  road.layout = kind.layout;
  return road;
}

/// The class of what carries or covers the road here, if there is anything.
std::optional<ClassId> structure_of(const Site& site) {
  const Works works = site.order.land != nullptr ? site.order.land->works : Works::level;
  const ClassId class_id = works == Works::tunnel ? ClassId::tunnel : ClassId::bridge;
  const bool is_built = works == Works::tunnel || works == Works::viaduct;
  return is_built && site.picker.is_present(class_id) ? std::optional(class_id) : std::nullopt;
}

Material land_material(const Site& site, const LayerKind& kind) {
  if (const std::optional<ClassId> structure = structure_of(site)) return bare_concrete(*structure);
  const Population& asked = site.picker.population();
  const bool is_usual = !asked.contains(ClassId::terrain) || asked.at(ClassId::terrain).styles.empty();
  if (is_usual && kind.key != median_key &&
      place_style({kind.place, site.picker.locality().region}).roadside.is_paved) {
    return drawn_paving(site, ClassId::sidewalk, kind.place, 0);
  }
  return ground_material(ClassId::terrain, site.terrain_style(kind.key));
}

Material tinted_paint(std::uint32_t color, ClassId label = ClassId::road_marking) {
  Material paint = white_paint();
  paint.albedo = srgb(color);
  paint.label = label;
  return paint;
}

std::optional<Material> marking_material(const Site& site, const LayerKind& kind) {
  constexpr std::uint32_t kerb_yellow = 0xd6b23a;
  const MarkingStyle& style = place_style({kind.place, site.picker.locality().region}).markings;
  const auto street_has = [&](Purpose purpose, float share) {
    return Random(site.order.seed, purpose, site.order.stretch + kind.key).chance(share);
  };
  const auto only_if = [](bool is_there, const Material& material) {
    return is_there ? std::optional(material) : std::nullopt;
  };
  const bool is_marked = street_has("marked", style.center_share);
  const bool is_doubled = street_has("double line", style.double_center_share);
  switch (kind.cover) {
    case Cover::center_paint: return tinted_paint(style.center_color);
    case Cover::off_side_line: return tinted_paint(style.off_side_color);
    case Cover::bus_surface: return tinted_paint(style.bus_color, ClassId::road);
    case Cover::bay_line: return only_if(is_marked, white_paint());
    case Cover::center_line: return only_if(is_marked && !is_doubled, tinted_paint(style.center_color));
    case Cover::double_center_line: return only_if(is_marked && is_doubled, tinted_paint(style.center_color));
    case Cover::edge_line: return only_if(street_has("edge line", style.edge_line_share), white_paint());
    case Cover::kerb_lines: return only_if(street_has("kerb lines", 0.85f), tinted_paint(kerb_yellow));
    case Cover::symbols: return only_if(!site.survey.parcel.is_tile() || site.order.serial % 3 == 0, white_paint());
    case Cover::cycle_surface:
      return only_if(street_has("cycle lane", style.coloured_cycle_share),
                     tinted_paint(style.cycle_color, ClassId::road));
    case Cover::rails:
      // They go on from one street of a drive to the next.
      return only_if(
          has_rails(site.picker.in(kind.place), site.order.seed, kind.key),
          {.albedo = vec3(0.1f, 0.09f, 0.085f), .roughness = 0.35f, .metallic = 0.7f, .label = ClassId::road});
    default: return white_paint();
  }
}

std::optional<Material> barrier_material(const Site& site, const LayerKind& kind) {
  const std::string_view barrier = barrier_of(site, kind.place, kind.key);
  Random random = site.street_random("barrier's looks", kind.key);
  if (kind.cover == Cover::guard_rail && (barrier == "guard_rail" || barrier == "noise_wall")) {
    const bool is_painted = site.picker.locality().region == WorldRegion::japan;
    return Material{.albedo = vec3(is_painted ? 0.72f : 0.42f),
                    .roughness = 0.55f,
                    .metallic = is_painted ? 0.0f : 0.35f,
                    .surface = Surface::worn_metal,
                    .label = ClassId::guard_rail};
  }
  if (kind.cover == Cover::noise_wall && barrier == "noise_wall") {
    constexpr std::array colors{0x9b9a94U, 0x6f7f6aU, 0x7d6650U, 0xa9aeb0U};
    return Material{.albedo = srgb(random.pick(colors)), .surface = Surface::siding, .label = ClassId::wall};
  }
  if (kind.cover == Cover::stone_wall && barrier == "stone_wall") {
    return Material{.albedo = srgb(0x7f7a6e), .roughness = 0.95f, .surface = Surface::cobbles, .label = ClassId::wall};
  }
  return kind.cover == Cover::hedge && barrier == "hedge" ? std::optional(leafy_mass()) : std::nullopt;
}

std::optional<Material> material_of(const Site& site, const LayerKind& kind) {
  switch (kind.cover) {
    case Cover::road: return road_material(site, kind);
    case Cover::sidewalk: return drawn_paving(site, ClassId::sidewalk, kind.place, kind.key);
    case Cover::land: return land_material(site, kind);
    case Cover::bridge: return bare_concrete(ClassId::bridge);
    case Cover::kerb: return kerb_stone();
    case Cover::soil: return structure_of(site) ? land_material(site, kind) : bare_soil();
    default: return kind.cover < Cover::guard_rail ? marking_material(site, kind) : barrier_material(site, kind);
  }
}

}  // namespace

std::string_view barrier_of(const Site& site, Place place, std::uint64_t side) {
  const Works works = site.order.land != nullptr ? site.order.land->works : Works::level;
  if (side == median_key || works >= Works::embankment) return "guard_rail";
  const ivec2 district(glm::floor(site.survey.parcel.origin_m / (3 * TownCell::side_m)));
  const std::uint64_t stretch =
      site.survey.parcel.is_tile() ? site.order.stretch : TownCell{district.x, district.y}.key();
  Random random(site.order.seed, "barrier", stretch, side);
  return draw_name(place_style({place, site.picker.locality().region}).roadside.barriers, random);
}

void cover_ground(Site& site, const Groundwork& groundwork) {
  const DressingOrder& order = site.order;
  std::map<ClassId, Mesh> barriers;
  for (const auto& [kind, layer] : groundwork) {
    const std::optional<Material> material = material_of(site, kind);
    if (!material || !site.picker.is_present(material->label)) continue;
    vec2 shift_m(wrapped_u_m(order.along_m), 0.0f);
    if (kind.u_axis) {
      const dvec2 from_origin_m =
          LinePlace{{}, order.axes.turned(*kind.u_axis)}.own_m(order.axes.at(site.survey.parcel.origin_m));
      shift_m = {wrapped_u_m(from_origin_m.x), wrapped_u_m(from_origin_m.y)};
    }
    Mesh covered = layer;
    covered.materials = {*material};
    const bool is_in_tunnel = structure_of(site) == ClassId::tunnel;
    for (Vertex& vertex : covered.vertices) {
      vertex.uv += shift_m;
      if (is_in_tunnel) vertex.shade *= 0.6f;
    }
    if (kind.cover == Cover::hedge) {
      ruffle(covered, {order.axes.at(site.survey.parcel.origin_m), order.axes.direction});
      fringe_with_leaves(site, covered, site.random("hedge leaves", kind.key));
    }
    append_mesh(kind.cover >= Cover::guard_rail ? barriers[material->label]
                                                : (kind.cover < Cover::kerb ? site.bulk : site.detail).mesh(),
                covered);
  }
  for (auto& [class_id, mesh] : barriers) site.raise_on_ground(class_id, "roadside", std::move(mesh));
}

}  // namespace everstreet
