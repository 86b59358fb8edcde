// What closes the land of a tile in town, behind its lots.

#include "scene/art/ground/ground_styles.hpp"
#include "scene/dressing/road_parts.hpp"
#include "scene/dressing/site.hpp"
#include "scene/dressing/undergrowth.hpp"

namespace everstreet {
namespace {

/// Sweeps an outline of distances to the right and heights along a line, in pieces of about `piece_m`.
void loft_along(MeshBuilder& builder, const Line& line, std::span<const vec2> outline_m, float piece_m) {
  const int pieces = std::max(1, static_cast<int>(line.length_m() / piece_m));
  LoftRows rows(outline_m.size());
  for (int piece = pieces; piece >= 0; --piece) {
    // The ends reach a little into the next tile's.
    const Station station = line.at((line.length_m() + 0.1f) * piece / pieces - 0.05f);
    for (std::size_t row = 0; row < rows.size(); ++row)
      rows[row].emplace_back(station.beside(outline_m[row].x), outline_m[row].y);
  }
  builder.loft(rows, false);
}

void build_back_wall(Site& site, const Line& line, Random& random) {
  constexpr std::array<vec2, 4> wall_m{{{-0.15f, 0.0f}, {-0.15f, 2.6f}, {0.15f, 2.6f}, {0.15f, 0.0f}}};
  const bool is_brick = random.chance(site.picker.locality().region == WorldRegion::britain ? 0.9f : 0.3f);
  MeshBuilder wall;
  wall.paint({.albedo = srgb(is_brick ? 0x84574a : 0x9a958a), .surface = is_brick ? Surface::brick : Surface::plaster});
  for (std::size_t face = 0; face + 1 < wall_m.size(); ++face)
    loft_along(wall, line, std::span(wall_m).subspan(face, 2), 3.0f);
  site.raise_on_ground(ClassId::wall, "boundary", wall.finish());
  overgrow(site, {line, {0.0f, line.length_m()}, 0.0f, wall_m[2].x, wall_m[2].y},
           site.random("wall's ivy", random.key()));
}

void grow_shrubs(Site& site, const Line& line) {
  constexpr std::array<vec2, 6> shrubs_m{
      {{-0.4f, 0.0f}, {-0.6f, 1.3f}, {-0.3f, 2.5f}, {0.3f, 2.9f}, {1.0f, 2.0f}, {1.0f, 0.0f}}};
  MeshBuilder shrubs;
  loft_along(shrubs.paint(leafy_mass()), line, shrubs_m, 1.8f);
  ruffle(shrubs.mesh(), {site.order.axes.at(site.survey.parcel.origin_m), site.order.axes.direction});
  site.raise_on_ground(ClassId::vegetation, "boundary", shrubs.finish());
}

}  // namespace

void close_off_tile(Site& site) {
  const Parcel& parcel = site.survey.parcel;
  // A tile that lies above the plain stands on a bank.
  const auto top_m = static_cast<float>(site.order.relief->highest_m(parcel.low_m(), parcel.high_m()));
  const vec2 foot_m(4.0f + 0.7f * top_m, -top_m - 0.5f);
  for (std::uint64_t side = 0; side < parcel.hedges.size(); ++side) {
    const Line line = site.local_line(shifted_line(parcel.hedges[side], 0.3));
    Random random = site.street_random("backdrop", side);
    // Walls and shrubs belong to the buildings' yards.
    const std::string_view backdrop = site.picker.mean_count(ClassId::building) > 0.0f
                                          ? std::string_view(draw_name(site.style().roadside.backdrops, random))
                                          : "bank";
    std::vector<vec2> bank_m{{0.0f, kerb_height_m - 0.02f}, foot_m};
    if (backdrop == "wall" && site.picker.is_present(ClassId::wall)) {
      build_back_wall(site, line, random);
    } else if (backdrop == "shrubs" && site.picker.is_present(ClassId::vegetation)) {
      grow_shrubs(site, line);
    } else {
      bank_m = {{-0.5f, 0.0f}, {1.0f, 2.2f}, {1.8f, 2.5f}, {2.6f, 2.0f}, foot_m};
    }
    loft_along(site.bulk.paint(ground_material(ClassId::terrain, "urban")), line, bank_m, 3.3f);
  }
}

}  // namespace everstreet
