// The uniform grid of what the tracks do not tell: the placed bodies, the vehicles that have left their lanes to pass
// one, and the ordinary vehicles near those. It is filled anew before everyone senses.
//
// Each cell is a linked list, which takes no sorting and has no capacity. Its order depends on the threads, so a reader
// may only take a minimum or the like, and breaks ties by index.
#pragma once

#include "scene/roads/network/rectangle.hpp"
#include "scene/roads/network/road_heights.hpp"
#include "sim/rules/marks.hpp"
#include "sim/rules/path.hpp"
#include "sim/rules/ranking.hpp"

namespace everstreet {

/// No point of a placed body is farther than this from its centre.
inline constexpr float max_body_radius_m = 6.5f;
/// Nor of any occupant.
inline constexpr float max_occupant_radius_m = 8.0f;

inline constexpr double occupancy_cell_m = 16.0;
inline constexpr int occupancy_side = 64;
inline constexpr int occupancy_cells = occupancy_side * occupancy_side;

/// Most drivers read only the first, which is nearly empty.
enum class GridLayer : std::uint8_t { off_track, on_track };

/// Item 2 i is the body of the agent at index i. Item 2 i + 1 is its notice: the ground that it wants others to keep
/// off, so that it can pass.
struct Occupant {
  int index = 0;
  bool is_notice = false;
  dvec2 center_m{};
  vec2 heading{};
  vec2 half_size_m{};
  float speed_mps = 0.0f;
  float height_m = 0.0f;

  [[nodiscard]] EVERSTREET_HD Rectangle outline_from(dvec2 origin_m) const {
    return {vec2(center_m - origin_m), heading, half_size_m};
  }
  [[nodiscard]] EVERSTREET_HD bool is_on_level(float other_m) const {
    return std::fabs(height_m - other_m) < least_headroom_m;
  }
};

/// While it changes lane, it takes up the ground as far as the new one.
template <class State>
EVERSTREET_HD Occupant vehicle_occupant(const State& state, int index) {
  const Motion& motion = state.motions[index];
  const Stance& stance = state.stances[index];
  const float rest_m = motion.is_changing ? state.changes[index].to_left_m - stance.left_m : 0.0f;
  const PathPoint axle = path_point(state, {motion.lane, motion.along_m}, stance.left_m + 0.5f * rest_m);
  return {.index = index,
          .center_m = axle.position_m - dvec2((0.5f * motion.length_m - motion.overhang_m) * stance.heading),
          .heading = stance.heading,
          .half_size_m = 0.5f * vec2(motion.length_m, state.identities[index].chassis.width_m + std::fabs(rest_m)),
          .speed_mps = motion.speed_mps,
          .height_m = axle.height_m};
}

/// Those who come the other way wait even if they would clear a passing vehicle by this much, since its nose swings
/// out.
inline constexpr float oncoming_margin_m = 0.9f;

/// From the front axle to where those who come the other way must wait.
EVERSTREET_HD inline float oncoming_notice_m(const Motion& motion, const Detour& detour) {
  constexpr float beyond_m = 3.0f;
  return detour.rest_m() + motion.length_m + beyond_m;
}

/// For those who come the other way it is a line across the road, beyond the end of the detour. For those who come from
/// behind it is the vehicle itself, as if it had moved over already.
template <class State>
EVERSTREET_HD Occupant notice_of(const State& state, int index, const Detour& detour) {
  constexpr float half_line_m = 0.3f;
  const Motion& motion = state.motions[index];
  const float home_m = state.stances[index].left_m - detour.aside_m(detour.done_m);
  const float half_width_m = 0.5f * state.identities[index].chassis.width_m;
  if (detour.meets_oncoming != 0) {
    const PathPlace end = place_ahead(state, motion, oncoming_notice_m(motion, detour));
    const PathPoint line = path_point(state, end, home_m + 0.5f * detour.shift_m);
    const vec2 half_size_m(half_line_m, half_width_m + 0.5f * std::fabs(detour.shift_m) + oncoming_margin_m);
    return {index, true, line.position_m, line.direction, half_size_m, 0.0f, line.height_m};
  }
  const PathPoint axle = path_point(state, {motion.lane, motion.along_m}, home_m + detour.shift_m);
  const dvec2 center_m = axle.position_m - dvec2((0.5f * motion.length_m - motion.overhang_m) * axle.direction);
  return {index,        true, center_m, axle.direction, {0.5f * motion.length_m, half_width_m}, motion.speed_mps,
          axle.height_m};
}

template <class State>
EVERSTREET_HD Occupant occupant_of(const State& state, int item) {
  const int index = item / 2;
  if (index < state.first_walker()) {
    return item % 2 == 0 ? vehicle_occupant(state, index) : notice_of(state, index, state.detours[index]);
  }
  const PlacedBody& body = state.placed[index - state.first_placed()];
  return {index, false, body.center_m, body.heading, body.half_size_m, body.speed_mps, body.ground.height_m};
}

EVERSTREET_HD inline std::int64_t occupancy_coordinate(double position_m) {
  return static_cast<std::int64_t>(std::floor(position_m * (1.0 / occupancy_cell_m)));
}

/// A cell's word holds its first item below the number of the filling, so none needs clearing.
template <class State>
EVERSTREET_HD inline int first_item(const State& state, std::uint64_t word) {
  return word >> 32U == state.occupancy.filling ? static_cast<int>(static_cast<std::uint32_t>(word)) : -1;
}

template <class State>
EVERSTREET_HD void occupy(const State& state, GridLayer layer, int item) {
  const dvec2 center_m = occupant_of(state, item).center_m;
  const int cell = cell_at(occupancy_side, occupancy_coordinate(center_m.x), occupancy_coordinate(center_m.y));
  const std::uint64_t word = std::uint64_t{state.occupancy.filling} << 32U | static_cast<std::uint32_t>(item);
  state.occupancy.next[item] =
      first_item(state, state.occupancy.cells.update(static_cast<int>(layer) * occupancy_cells + cell,
                                                     [=](std::uint64_t) { return word; }));
}

/// Visits, once each, at least the occupants of the layers up to `last` that reach into a box round a point.
template <class State, class Visit>
EVERSTREET_HD inline void for_occupants_near(const State& state, GridLayer last, dvec2 center_m, vec2 reach_m,
                                             Visit visit) {
  const dvec2 low_m = center_m - dvec2(reach_m + max_occupant_radius_m);
  const dvec2 high_m = center_m + dvec2(reach_m + max_occupant_radius_m);
  const std::int64_t first_column = occupancy_coordinate(low_m.x);
  const std::int64_t first_row = occupancy_coordinate(low_m.y);
  const auto columns = static_cast<int>(occupancy_coordinate(high_m.x) - first_column) + 1;
  const auto rows = static_cast<int>(occupancy_coordinate(high_m.y) - first_row) + 1;
  for (int layer = 0; layer <= static_cast<int>(last); ++layer) {
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        const int cell = layer * occupancy_cells + cell_at(occupancy_side, first_column + column, first_row + row);
        for (int item = first_item(state, state.occupancy.cells[cell]); item >= 0; item = state.occupancy.next[item]) {
          visit(occupant_of(state, item));
        }
      }
    }
  }
}

/// Visits the occupants that overlap a rectangle, which is given from `origin_m`, on a road at `height_m`.
template <class State, class Visit>
EVERSTREET_HD inline void for_occupants_of(const State& state, GridLayer last, dvec2 origin_m, const Rectangle& ground,
                                           float height_m, Visit visit) {
  const vec2 reach_m = half_extent({1.0f, 0.0f}, ground.heading, ground.half_size_m);
  for_occupants_near(state, last, origin_m + dvec2(ground.center_m), reach_m, [&](const Occupant& other) {
    if (ground.overlaps(other.outline_from(origin_m)) && other.is_on_level(height_m)) visit(other);
  });
}

/// Added to a coordinate in metres, it gives a mark.
inline constexpr double marked_ground_m = 1e11;

/// For the next tick: the ground within `reach_m` of a point may hold something that is off its track.
template <class State>
EVERSTREET_HD void mark_passed_ground(const State& state, dvec2 center_m, float reach_m) {
  for (int side = 0; side < 4; ++side) {
    const double edge_m = (side < 2 ? 1.0 : -1.0) * (side % 2 == 0 ? center_m.x : center_m.y) + reach_m;
    mark_most(state.marks.passed_ground, side, state.tick + 1, static_cast<std::uint64_t>(marked_ground_m + edge_m));
  }
}

/// It is inside out if nobody has marked any.
template <class State>
EVERSTREET_HD GroundBox passed_ground(const State& state) {
  const auto edge_m = [&](int side) {
    return static_cast<double>(read_mark(state.marks.passed_ground[side], state.tick)) - marked_ground_m;
  };
  return {{-edge_m(2), -edge_m(3)}, {edge_m(0), edge_m(1)}};
}

/// For each placed body.
struct EnterPlaced {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int body) const {
    if (state.placed[body].is_present) occupy(state, GridLayer::off_track, 2 * (state.first_placed() + body));
  }
};

/// For each vehicle, after FindFocus.
struct EnterVehicle {
  template <class State>
  EVERSTREET_HD void operator()(const State& state, int index) const {
    constexpr float near_m = 100.0f;
    const Motion& motion = state.motions[index];
    if (motion.lane == no_lane || !may_be_near(state.lanes[motion.lane], state.focus[0].off_track, near_m)) return;
    if (motion.is_ego && state.driven_ego.is_aside) return;
    occupy(state, motion.is_passing ? GridLayer::off_track : GridLayer::on_track, 2 * index);
    if (!motion.is_passing && !motion.is_asking) return;
    const Detour& detour = state.detours[index];
    if (detour.meets_oncoming != 0 || detour.done_m < detour.out_m + motion.length_m) {
      occupy(state, GridLayer::off_track, 2 * index + 1);
    }
  }
};

/// Tells the host that a placed body has kept someone waiting for too long.
template <class State>
EVERSTREET_HD void complain_of(const State& state, int index) {
  mark_most(state.marks.complaints, index - state.first_placed(), state.tick, 1);
}

}  // namespace everstreet
