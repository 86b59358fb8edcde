// What a parcel's ground is made of, and the hedges round a tile.

#include "scene/art/ground/ground_styles.hpp"
#include "scene/dressing/road_parts.hpp"
#include "scene/dressing/site.hpp"

namespace everstreet {
namespace {

Material drawn_paving(const Site& site, ClassId class_id, std::uint64_t key) {
  Random random(site.order.seed, "paving", site.order.stretch + key, static_cast<std::uint64_t>(class_id));
  return ground_material(class_id, site.picker.style(class_id, random)->name);
}

Material material_of(const Site& site, const LayerKind& kind) {
  switch (kind.cover) {
    case Cover::sidewalk: return drawn_paving(site, ClassId::sidewalk, kind.key);
    case Cover::land: return ground_material(ClassId::terrain, site.terrain_style(kind.key));
    case Cover::kerb: return kerb_stone();
    case Cover::paint: return white_paint();
    case Cover::bridge: return {.albedo = srgb(0x9a9890), .surface = Surface::concrete, .label = ClassId::bridge};
    case Cover::road: break;
  }
  // The junctions and most streets are paved alike.
  const bool is_repaved = Random(site.order.seed, "repaved", kind.key).chance(0.4f);
  Material road = drawn_paving(site, ClassId::road, is_repaved ? kind.key : 0);
  road.layout = kind.layout;
  return road;
}

/// Sweeps an outline of distances to the right and heights along a line, in pieces of about `piece_m`.
void loft_along(MeshBuilder& ground, const Line& line, std::span<const vec2> outline_m, float piece_m,
                const std::function<float()>& growth) {
  const int pieces = std::max(1, static_cast<int>(line.length_m() / piece_m));
  LoftRows rows(outline_m.size());
  for (int piece = pieces; piece >= 0; --piece) {
    // The ends keep the plain outline, and reach a little into the next tile's.
    const bool is_end = piece == 0 || piece == pieces;
    const Station station = line.at((line.length_m() + 0.1f) * piece / pieces - 0.05f);
    const float scale = is_end ? 1.0f : growth();
    for (std::size_t row = 0; row < rows.size(); ++row) {
      rows[row].emplace_back(station.beside(outline_m[row].x), outline_m[row].y * scale);
    }
  }
  ground.loft(rows, false);
}

}  // namespace

void cover_ground(Site& site, const Groundwork& groundwork) {
  const DressingOrder& order = site.order;
  for (const auto& [kind, layer] : groundwork) {
    if (kind.cover == Cover::bridge && !site.picker.is_present(ClassId::bridge)) continue;
    vec2 shift_m(wrapped_u_m(order.along_m), 0.0f);
    if (kind.u_axis) {
      const dvec2 from_origin_m =
          LinePlace{{}, order.axes.turned(*kind.u_axis)}.own_m(order.axes.at(site.survey.parcel.origin_m));
      shift_m = {wrapped_u_m(from_origin_m.x), wrapped_u_m(from_origin_m.y)};
    }
    Mesh covered = layer;
    covered.materials = {material_of(site, kind)};
    for (Vertex& vertex : covered.vertices) vertex.uv += shift_m;
    append_mesh((kind.cover == Cover::kerb || kind.cover == Cover::paint ? site.detail : site.bulk).mesh(), covered);
  }
}

void grow_hedges(Site& site) {
  constexpr float half_m = 0.5f;
  constexpr float bush_m = 3.3f;
  constexpr std::array<vec2, 5> hedge_m{
      {{-half_m, -0.1f}, {-half_m, 3.3f}, {0.0f, 4.2f}, {half_m, 3.3f}, {half_m, -0.1f}}};
  const Parcel& parcel = site.survey.parcel;
  // A tile that lies above the plain stands on a bank.
  const auto top_m = static_cast<float>(site.order.relief->highest_m(parcel.low_m(), parcel.high_m()));
  const std::array<vec2, 2> bank_m{{{0.0f, 0.5f}, {0.7f * (top_m + 1.0f), -top_m - 0.5f}}};
  for (std::uint64_t side = 0; side < parcel.hedges.size(); ++side) {
    const Line line = site.local_line(shifted_line(parcel.hedges[side], half_m));
    Random random = site.random("hedge", side);
    site.bulk.paint(
        {.albedo = srgb(0x435c2c), .roughness = 0.85f, .surface = Surface::hedge, .label = ClassId::terrain});
    loft_along(site.bulk, line, hedge_m, bush_m, [&] { return random.uniform(0.94f, 1.2f); });
    if (top_m > 0.0f) loft_along(site.bulk, line, bank_m, bush_m, [] { return 1.0f; });
  }
}

}  // namespace everstreet
