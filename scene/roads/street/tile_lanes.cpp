#include "scene/roads/street/tile_lanes.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "scene/roads/network/lane_shape.hpp"
#include "scene/roads/network/line.hpp"

namespace everstreet {
namespace {

/// The clear part of the sidewalk: its middle, from the kerb, and half its width.
constexpr float walkway_m = 2.5f;
constexpr float walkway_half_m = 1.1f;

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

LaneId next_id(const NetworkPatch& patch) { return patch.first_lane + static_cast<int>(patch.lanes.size()); }

/// A lane up to an arm's stop line, and from there a gated lane for each of the shapes.
void add_gate(NetworkPatch& patch, const Tile& tile, int from, LaneUse use,
              std::span<const std::vector<vec2>> shapes_m) {
  const float line_m = tile.arm_m() - crossing::stop_line_m;
  const auto add_part = [&](const Line& line, float from_m, float to_m) -> Lane& {
    std::vector<vec2> part_m;
    line.append_to(part_m, from_m, to_m, vec2(0.0f));
    Lane& lane = add_lane(patch, tile.center_m, part_m);
    lane.use = use;
    return lane;
  };
  const LaneId approach = next_id(patch);
  Lane& before = add_part(Line(shapes_m[0]), 0.0f, line_m);
  before.first_exit = approach + 1;
  before.exit_count = static_cast<std::uint8_t>(shapes_m.size());
  before.ends_at_gate = true;
  for (const std::vector<vec2>& shape_m : shapes_m) {
    const Line line(shape_m);
    Lane& lane = add_part(line, line_m, line.length_m());
    lane.gated = true;
    lane.track = approach;
    lane.track_m = patch.lanes[approach - patch.first_lane].length_m;
    lane.first_line = patch.first_line + from;
    lane.line_count = 1;
  }
}

/// One arm is open at a time, so a driver waits for everyone from the other arms to be through.
void add_rivals(NetworkPatch& patch, const Tile& tile, std::span<const int> to_of) {
  const float mouth_m = tile.arm_m() - crossing::mouth_m;
  for (int ours = 0; ours < std::ssize(to_of); ++ours) {
    Lane& lane = patch.lanes[ours];
    lane.first_conflict = patch.first_conflict + static_cast<int>(patch.conflicts.size());
    for (int theirs = 0; theirs < std::ssize(to_of) && lane.gated; ++theirs) {
      const Lane& other = patch.lanes[theirs];
      if (!other.gated || other.track == lane.track) continue;
      const float clear_m = to_of[ours] == to_of[theirs] ? endless_m : other.length_m - mouth_m;
      patch.conflicts.push_back({theirs - ours, 0, {clear_m, clear_m, clear_m, clear_m}});
      ++lane.conflict_count;
    }
  }
}

void add_crossing_lanes(NetworkPatch& patch, const Tile& tile, std::uint64_t seed) {
  constexpr float parted_m = 22.0f;
  std::vector<int> to_of;
  for (int from = 0; from < tile.arm_count(); ++from) {
    patch.lines.push_back({0.0f, tile.signal(from, seed)});
    std::vector<std::vector<vec2>> shapes_m;
    const std::size_t approach = to_of.size();
    to_of.push_back(from);
    for (int to = 0; to < tile.arm_count(); ++to) {
      if (to == from) continue;
      shapes_m.push_back(shape_beside(tile.course(from, to, cross_section::lane_center_m), 0));
      to_of.push_back(to);
    }
    add_gate(patch, tile, from, LaneUse::motor, shapes_m);
    for (std::size_t index = approach; index < to_of.size(); ++index) {
      Lane& lane = patch.lanes[index];
      lane.on_route = tile.on_route && from == 0 && to_of[index] <= 1;
      lane.turn = static_cast<std::int8_t>(lane.gated ? tile.turn(from, to_of[index]) : 0);
      lane.parted_m = parted_m;
      lane.slack_m = {0.5f, 1.5f};
    }
  }
  add_rivals(patch, tile, to_of);
}

/// Cyclists and walkers follow the kerb round every corner, and so cross nobody's path.
void add_kerb_lanes(NetworkPatch& patch, const Tile& tile, int from) {
  const Course kerb = tile.kerb(from);
  const float swerve_m = tile.kind == TileKind::straight ? 0.0f : cycle_swerve_m;
  const std::array cycle_m{shape_beside(kerb, cross_section::cycle_center_m - cross_section::kerb_m, swerve_m)};
  if (tile.kind == TileKind::crossing) {
    add_gate(patch, tile, from, LaneUse::cycle, cycle_m);
  } else {
    add_lane(patch, tile.center_m, cycle_m[0]).use = LaneUse::cycle;
  }

  std::vector<vec2> shape_m = shape_beside(kerb, walkway_m);
  const LaneId first = next_id(patch);
  for (const LaneId opposite : {first + 1, first}) {
    Lane& walkway = add_lane(patch, tile.center_m, shape_m);
    walkway.use = LaneUse::foot;
    walkway.opposite = opposite;
    for (LanePoint& point : std::span(patch.points).last(walkway.point_count)) {
      point.half_width_m = walkway_half_m;
      point.height_m = cross_section::kerb_height_m;
    }
    std::ranges::reverse(shape_m);
  }
}

}  // namespace

NetworkPatch tile_lanes(const Tile& tile, int slot, std::uint64_t seed) {
  NetworkPatch patch{.first_lane = slot * tile_room.lanes,
                     .first_point = slot * tile_room.points,
                     .first_line = slot * tile_room.lines,
                     .first_conflict = slot * tile_room.conflicts};
  if (tile.kind == TileKind::crossing) {
    add_crossing_lanes(patch, tile, seed);
  } else {
    for (int from = 0; from < 2; ++from) {
      const Course course = tile.course(from, 1 - from, cross_section::lane_center_m);
      add_lane(patch, tile.center_m, shape_beside(course, 0)).on_route = tile.on_route && from == 0;
    }
  }
  for (int from = 0; from < tile.arm_count(); ++from) add_kerb_lanes(patch, tile, from);
  EVERSTREET_ASSERT(std::ssize(patch.lanes) <= tile_room.lanes && std::ssize(patch.points) <= tile_room.points);
  return patch;
}

}  // namespace everstreet
