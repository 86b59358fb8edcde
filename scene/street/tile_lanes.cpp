#include "scene/street/tile_lanes.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "scene/network/lane_shape.hpp"

namespace everstreet {
namespace {

/// From the kerb. People keep right, so those who walk with the traffic are the farther from it.
constexpr float walk_with_traffic_m = 3.1f;
constexpr float walk_against_traffic_m = 1.9f;

/// Where nobody parks, cyclists move this much towards the kerb, out of the sweep of long vehicles.
constexpr float cycle_swerve_m = 1.2f;
constexpr float swerve_length_m = 9.0f;

/// A line `right_m` beside a course, and `swerve_m` more away from its ends.
std::vector<vec2> shape_beside(const Course& course, float right_m, float swerve_m = 0.0f) {
  constexpr float spacing_m = 0.25f;
  const float length_m = course.length_m();
  const int spans = course.is_straight() && swerve_m == 0.0f ? 1 : static_cast<int>(length_m / spacing_m);
  std::vector<vec2> shape;
  for (int index = 0; index <= spans; ++index) {
    const float along_m = length_m * index / spans;
    const float swerve = glm::smoothstep(0.0f, swerve_length_m, std::min(along_m, length_m - along_m));
    shape.push_back(course.at(along_m).beside(right_m + swerve * swerve_m));
  }
  return shape;
}

Movement signalled(const Tile& tile, int from, std::uint64_t seed) {
  return {.signal = tile.signal(from, seed), .stop_line_m = tile.arm_m() - crossing::stop_line_m};
}

/// Arm by arm, so that a crossing's movements from one arm are neighbours.
void add_motor_lanes(NetworkPatch& patch, const Tile& tile, std::uint64_t seed) {
  for (int from = 0; from < tile.arm_count(); ++from) {
    for (int to = 0; to < tile.arm_count(); ++to) {
      if (to == from) continue;
      Lane& lane = add_lane(patch, tile.center_m, shape_beside(tile.course(from, to, cross_section::lane_center_m), 0));
      lane.on_route = tile.on_route && from == 0 && to == 1;
      if (tile.kind != TileKind::crossing) continue;
      constexpr std::uint32_t all_movements = 0b111111;
      constexpr std::uint32_t first_arm = 0b11;
      lane.movement = signalled(tile, from, seed);
      lane.movement.clear_m = lane.length_m - (tile.arm_m() - crossing::mouth_m);
      lane.movement.turn = tile.turn(from, to);
      lane.movement.first_rival = patch.first_lane;
      lane.movement.rivals = all_movements & ~(first_arm << (2 * from));
    }
  }
}

/// Cyclists and walkers follow the kerb round every corner, and so cross nobody's path.
void add_kerb_lanes(NetworkPatch& patch, const Tile& tile, int from, std::uint64_t seed) {
  const Course kerb = tile.kerb(from);
  const float swerve_m = tile.kind == TileKind::straight ? 0.0f : cycle_swerve_m;
  const float cycle_m = cross_section::cycle_center_m - cross_section::kerb_m;
  Lane& cycle_lane = add_lane(patch, tile.center_m, shape_beside(kerb, cycle_m, swerve_m));
  cycle_lane.use = LaneUse::cycle;
  if (tile.kind == TileKind::crossing) cycle_lane.movement = signalled(tile, from, seed);

  std::vector<vec2> against = shape_beside(kerb, walk_against_traffic_m);
  std::ranges::reverse(against);
  for (const std::vector<vec2>& shape : {shape_beside(kerb, walk_with_traffic_m), against}) {
    Lane& walkway = add_lane(patch, tile.center_m, shape);
    walkway.use = LaneUse::foot;
    walkway.height_m = cross_section::kerb_height_m;
  }
}

}  // namespace

NetworkPatch tile_lanes(const Tile& tile, int slot, std::uint64_t seed) {
  NetworkPatch patch{.first_lane = slot * lanes_per_tile, .first_point = slot * points_per_tile};
  add_motor_lanes(patch, tile, seed);
  for (int from = 0; from < tile.arm_count(); ++from) add_kerb_lanes(patch, tile, from, seed);
  EVERSTREET_ASSERT(patch.lanes.size() <= lanes_per_tile && patch.points.size() <= points_per_tile);
  std::uint64_t name = tile.serial * lanes_per_tile;
  for (Lane& lane : patch.lanes) lane.name = name++;
  return patch;
}

}  // namespace everstreet
