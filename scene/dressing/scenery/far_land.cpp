#include "scene/dressing/scenery/far_land.hpp"

#include <algorithm>

#include "scene/art/ground/seasons.hpp"
#include "scene/dressing/land/land_side.hpp"

namespace everstreet {
namespace {

void add_ridge(MeshBuilder& hills, const Ridge& ridge, dvec3 origin_m, const Landscape& landscape) {
  constexpr double step_m = 200.0;
  // How far back each row lies, and its share of the height. The last goes down again, for a camera in the air.
  constexpr std::array<dvec2, 6> rows{{{0, 0}, {300, 0.3}, {600, 0.5}, {1000, 0.8}, {1500, 1}, {2400, 0}}};
  const auto point = [&](int step, std::size_t row) {
    const dvec2 at_m = ridge.foot.at(step * step_m, rows.at(row).x);
    const double top_m =
        15.0 + 170.0 * math::square(landscape.noise(at_m / 1700.0, 4)) + 50.0 * landscape.noise(at_m / 450.0, 5);
    return vec3(dvec3(at_m, rows.at(row).y * top_m - 1.0) - origin_m);
  };
  for (auto step = static_cast<int>(std::floor(ridge.span_m.x / step_m)); step * step_m < ridge.span_m.y; ++step) {
    for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
      const Field field = landscape.field(glm::floor(ridge.foot.at(step * step_m, rows.at(row).x) / step_m));
      hills.paint(field.is_wood ? far_wood(landscape.season) : field.ground).shade(field.is_wood ? 0.6f : 0.8f);
      const auto vertex = [&](int ahead, std::size_t back) {
        return hills.vertex(point(step + ahead, row + back), {0, 0, 1}, step_m * dvec2(ahead, back));
      };
      const std::array corners{vertex(0, 0), vertex(1, 0), vertex(1, 1), vertex(0, 1)};
      hills.triangle(corners[0], corners[1], corners[2]);
      hills.triangle(corners[0], corners[2], corners[3]);
    }
  }
}

}  // namespace

bool has_woods(const Picker& picker) {
  return picker.mean_count(ClassId::tree) > 0.0f && picker.is_present(ClassId::vegetation);
}

Chunk dress_hills(std::span<const Ridge> ridges, dvec3 origin_m, std::uint64_t seed, const Picker& picker) {
  MeshBuilder hills;
  for (const Ridge& ridge : ridges)
    add_ridge(hills, ridge, origin_m, {seed, has_woods(picker) ? 0.65f : 0.0f, picker.season()});
  fade(hills.mesh(), picker.season());
  return {origin_m, hills.finish()};
}

Chunk dress_hills_round(const TownIndex& town, dvec3 origin_m, std::uint64_t seed, const Picker& picker) {
  constexpr double apart_m = 700.0;
  constexpr double sight_m = 6000.0;
  constexpr double past_corner_m = 1500.0;
  const dvec2 low_m = town.corners_m()[0] - apart_m;
  const dvec2 high_m = town.corners_m()[1] + apart_m;
  const std::array<dvec2, 5> corners_m{{low_m, {low_m.x, high_m.y}, high_m, {high_m.x, low_m.y}, low_m}};
  std::vector<Ridge> ridges;
  for (std::size_t side = 1; side < corners_m.size(); ++side) {
    const dvec2 side_m = corners_m.at(side) - corners_m.at(side - 1);
    const LinePlace foot{corners_m.at(side - 1), glm::normalize(side_m)};
    const dvec2 eye_m = foot.own_m(origin_m);
    if (eye_m.y < -sight_m) continue;
    ridges.push_back({foot,
                      {std::max(-past_corner_m, eye_m.x - sight_m),
                       std::min(glm::length(side_m) + past_corner_m, eye_m.x + sight_m)}});
  }
  Chunk hills = dress_hills(ridges, origin_m, seed, picker);
  for (Vertex& vertex : hills.ground.vertices) {
    vertex.position_m.z += static_cast<float>(town.town().map.relief.height_m(origin_m + dvec3(vertex.position_m)));
  }
  return hills;
}

Chunk dress_beyond(const Tile& tile, int mouth, const Picker& picker, std::uint64_t seed) {
  const OpenLand& land = *tile.land;
  const LinePlace end = tile.mouth(mouth);
  const LinePlace main{{}, land.axis};
  const LandAxes axes{main.own_m(end.position_m), land.axis};
  const Landscape landscape{
      seed, picker.mean_count(ClassId::tree) > 0.0f ? place_style(picker.locality()).roadside.yard_tree_share : 0.0f,
      picker.season()};
  const int way = mouth == 0 ? -1 : 1;
  const double half_m = tile_half_width_m(mouth == 0 ? tile.design->shape.from : tile.design->shape.to);
  MeshBuilder ground;
  for (const int side : {1, -1}) {
    // The two sides meet at the first line between fields.
    Polyline edge_m{main.own_m(end.at(0.0, way * side * half_m))};
    const double first_m = field_m.x * std::round(axes.origin_m.x / field_m.x + way * 0.8);
    for (int row = 0; row * field_m.x < LandSide::beyond_m - field_m.x; ++row)
      edge_m.emplace_back(first_m + way * row * field_m.x, axes.origin_m.y);
    if (way < 0) std::ranges::reverse(edge_m);
    const LandSide beyond({landscape, land, std::move(edge_m), side, false, axes.origin_m.x});
    beyond.draw(ground, axes);
    if (has_woods(picker)) beyond.draw_canopy(ground, axes, 20.0);
  }
  const auto corner = [&](dvec2 at_m) { return axes.at({at_m, land.road_m.height_m(at_m.x) - 0.5}); };
  const dvec2 tip_m(field_m.x * std::round(axes.origin_m.x / field_m.x + way * 0.8), axes.origin_m.y);
  ground.paint(rough_grass())
      .face({corner(main.own_m(end.at(0.0, half_m))), corner(main.own_m(end.at(0.0, -half_m))), corner(tip_m)});
  fade(ground.mesh(), picker.season());
  return {dvec3(end.position_m, 0.0), ground.finish()};
}

}  // namespace everstreet
