#include "scene/roads/street/side_street.hpp"

#include <utility>

#include "scene/roads/street/tile_parts.hpp"

namespace everstreet {
namespace {

/// Before the bend and after it. The line of sight that reaches deepest grazes the land's corner at the junction and
/// its corner inside the bend, and the street's end must lie beyond where that line leaves the far sidewalk.
std::pair<int, int> hiding_straights(const CrossSection& across) {
  const double half_m = tile_half_width_m(across);
  const double needed_m2 = 2 * half_m * (half_m + across.kerb_m() + across.setback_m());
  const auto run_m = [&](int straights) { return straights * double{place_style(across.locality).road.tile_m} + 1.5; };
  int count = 4;
  while (run_m(count / 2) * run_m(count - count / 2) < needed_m2) ++count;
  return {count / 2, count - count / 2};
}

/// From the junction outwards.
std::vector<TileShape> side_street_shapes(const TileShape& junction, int arm, int bend) {
  constexpr float slip_bend_radius_m = 45.0f;
  const CrossSection across = arm_section(junction, arm);
  const auto [before, after] = hiding_straights(across);
  const float radius_m = junction.junction.is_ramp() ? slip_bend_radius_m : usual_bend_radius_m;
  const int curves = curves_in_bend(across, radius_m);
  std::vector<TileShape> shapes(before, {.from = across});
  for (int curve = 0; curve < curves; ++curve) {
    shapes.push_back({.kind = TileKind::curve,
                      .from = across,
                      .turn = bend,
                      .radius_m = radius_m,
                      .begins_bend = curve == 0,
                      .ends_bend = curve + 1 == curves});
  }
  shapes.insert(shapes.end(), after, {.from = across});
  return shapes;
}

/// Where a design starts if it is to end at `end`.
LinePlace start_to_end_at(const TileDesign& design, const LinePlace& end) {
  const LinePlace& own = design.mouths[1];
  LinePlace start{{}, end.turned({own.direction.x, -own.direction.y})};
  start.position_m = end.position_m - start.turned(own.position_m);
  return start;
}

}  // namespace

std::vector<Tile> side_streets(const Tile& junction, int bend, TileDesigns& designs) {
  std::vector<Tile> tiles;
  for (int arm = 2; arm < std::ssize(junction.design->mouths); ++arm) {
    const bool is_reversed = runs_in(junction.design->shape, arm);
    LinePlace head = junction.mouth(arm);
    std::int64_t parent = junction.serial;
    double along_m = 0.0;
    for (TileShape shape : side_street_shapes(junction.design->shape, arm, bend)) {
      if (is_reversed) {
        shape.turn = -shape.turn;
        std::swap(shape.begins_bend, shape.ends_bend);
      }
      const auto design = designs.get(shape, [&] { return design_tile(shape); });
      const Tile& tile =
          tiles.emplace_back(Tile{.serial = junction.serial + 1 + std::ssize(tiles),
                                  .parent = parent,
                                  .design = design,
                                  .start = is_reversed ? start_to_end_at(*design, facing_back(head)) : head,
                                  .relief = junction.relief,
                                  .on_route = false,
                                  .route_index = junction.route_index,
                                  .stretch = -junction.stretch - 1,
                                  .start_m = is_reversed ? -along_m - design->length_m : along_m});
      head = tile.mouth(is_reversed ? 0 : 1);
      parent = tile.serial;
      along_m += design->length_m;
    }
  }
  return tiles;
}

}  // namespace everstreet
