#include "scene/roads/maps/fit_ground.hpp"

#include <algorithm>
#include <array>

#include "scene/roads/town/levels.hpp"

namespace everstreet {
namespace {

constexpr float unknown_m = 1e30f;
/// The ground leaves a road where it would have to be steeper than this to reach a lower one.
constexpr double steepest_ground = 0.2;

std::vector<LevelPlace> all_level_places(const RoadMap& map) {
  std::vector<LevelPlace> places;
  for (const MapLane& lane : map.lanes) {
    std::ranges::copy(level_places(lane.shape_m, lane.heights), std::back_inserter(places));
  }
  for (const MapMovement& movement : map.movements) {
    std::ranges::copy(level_places(movement.shape_m, movement.heights), std::back_inserter(places));
  }
  return places;
}

GroundGrid unknown_grid(dvec2 origin_m, double square_m, ivec2 nodes) {
  return {origin_m, square_m, nodes, std::vector(static_cast<std::size_t>(nodes.x) * nodes.y, unknown_m)};
}

/// Its squares are 4 m wide, or wider on a map of over 8 km by 8.
GroundGrid grid_round(const std::vector<LevelPlace>& places) {
  constexpr double margin_m = 160.0;
  constexpr double most_nodes = 4e6;
  dvec2 low_m(1e30);
  dvec2 high_m(-1e30);
  for (const LevelPlace& level : places) {
    low_m = glm::min(low_m, level.place.position_m - margin_m);
    high_m = glm::max(high_m, level.place.position_m + margin_m);
  }
  const dvec2 size_m = high_m - low_m;
  const double square_m = std::max(4.0, std::ceil(std::sqrt(size_m.x * size_m.y / most_nodes)));
  return unknown_grid(square_m * glm::floor(low_m / square_m), square_m, ivec2(size_m / square_m) + 2);
}

/// The highest that the ground can be and still get down to every road: a distance transform, in two passes.
GroundGrid highest_ground(GroundGrid grid, const std::vector<LevelPlace>& places) {
  for (const LevelPlace& level : places) {
    const dvec2 point_m = level.place.position_m;
    grid.for_nodes(point_m, point_m, [&](ivec2 node) {
      const double climb_m = steepest_ground * glm::distance(point_m, grid.position_m(node));
      grid.at(node) = std::min(grid.at(node), static_cast<float>(level.height_m + climb_m));
    });
  }
  const auto count = std::ssize(grid.heights_m);
  for (const int way : {1, -1}) {
    for (std::ptrdiff_t visited = 0; visited < count; ++visited) {
      const std::ptrdiff_t index = way > 0 ? visited : count - 1 - visited;
      const ivec2 node(index % grid.nodes.x, index / grid.nodes.x);
      for (const ivec2 step : std::array<ivec2, 4>{{{-1, 0}, {-1, -1}, {0, -1}, {1, -1}}}) {
        const ivec2 other = glm::clamp(node + way * step, ivec2(0), grid.nodes - 1);
        const double climb_m = steepest_ground * grid.square_m * glm::length(dvec2(step));
        grid.at(node) = std::min(grid.at(node), static_cast<float>(grid.at(other) + climb_m));
      }
    }
  }
  return grid;
}

/// Under a road and its sidewalks the ground is level from side to side. The nearest road counts by far the most.
void lay_under_roads(GroundGrid& grid, const std::vector<LevelPlace>& places) {
  const double reach_m = 5.0 + grid.square_m;
  std::vector<dvec2> sums(grid.heights_m.size());
  for (const LevelPlace& level : places) {
    grid.for_nodes(level.place.position_m - reach_m, level.place.position_m + reach_m, [&](ivec2 node) {
      const dvec2 apart_m = level.place.own_m(grid.position_m(node));
      if (glm::length(apart_m) > reach_m) return;
      const double weight = 1.0 / math::square(math::square(4.0 + glm::dot(apart_m, apart_m)));
      sums[grid.index_of(node)] += weight * dvec2(level.height_m + level.grade * apart_m.x, 1.0);
    });
  }
  for (std::size_t index = 0; index < sums.size(); ++index) {
    if (sums[index].y > 0.0) grid.heights_m[index] = static_cast<float>(sums[index].x / sums[index].y);
  }
}

/// Stretches a membrane over the heights that are known: first on a coarser grid, whose answer is then relaxed.
void fill_between(GroundGrid& grid) {
  constexpr int relaxations = 24;
  std::vector<ivec2> open;
  GroundGrid coarse = unknown_grid(grid.origin_m, 2.0 * grid.square_m, grid.nodes / 2 + 1);
  std::vector<dvec2> sums(coarse.heights_m.size());
  dvec2 total{};
  grid.for_nodes(grid.origin_m, grid.position_m(grid.nodes), [&](ivec2 node) {
    if (grid.at(node) == unknown_m) return open.push_back(node);
    sums[coarse.index_of((node + 1) / 2)] += dvec2(grid.at(node), 1.0);
    total += dvec2(grid.at(node), 1.0);
  });
  if (open.empty()) return;
  const bool is_coarsest = coarse.nodes == grid.nodes;
  for (std::size_t index = 0; index < sums.size(); ++index) {
    const dvec2 sum = is_coarsest ? total : sums[index];
    if (sum.y > 0.0) coarse.heights_m[index] = static_cast<float>(sum.x / sum.y);
  }
  fill_between(coarse);
  for (const ivec2 node : open) grid.at(node) = static_cast<float>(coarse.height_m(grid.position_m(node)));
  for (int round = 0; round < relaxations; ++round) {
    for (const ivec2 node : open) {
      const auto beside_m = [&](ivec2 step) { return grid.at(glm::clamp(node + step, ivec2(0), grid.nodes - 1)); };
      grid.at(node) = 0.25f * ((beside_m({-1, 0}) + beside_m({1, 0})) + (beside_m({0, -1}) + beside_m({0, 1})));
    }
  }
}

}  // namespace

GroundGrid fit_ground(const RoadMap& map) {
  constexpr double tolerance_m = 0.2;
  std::vector<LevelPlace> places = all_level_places(map);
  GroundGrid ground = grid_round(places);
  const GroundGrid highest = highest_ground(ground, places);
  std::erase_if(places, [&](const LevelPlace& level) {
    return level.height_m > highest.height_m(level.place.position_m) + tolerance_m;
  });
  lay_under_roads(ground, places);
  fill_between(ground);
  // To the millimetre, so that what is level is exactly so and needs no cutting.
  for (float& height_m : ground.heights_m) height_m = std::round(1024.0f * height_m) / 1024.0f;
  return ground;
}

}  // namespace everstreet
