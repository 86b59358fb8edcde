// Finds the first body in an agent's way, along a corridor that follows its path.
#pragma once

#include "sim/rules/grid.hpp"
#include "sim/rules/path.hpp"

namespace everstreet {

/// A straight piece of a corridor.
struct Stretch {
  dvec2 center_m{};
  vec2 direction{};
  vec2 half_size_m{};  ///< Along and across.
};

/// Half the size, along and across `axis`, of the box that holds a turned rectangle.
EVERSTREET_HD inline vec2 half_extent(vec2 axis, vec2 heading, vec2 half_size_m) {
  const float cosine = std::fabs(glm::dot(axis, heading));
  const float sine = std::fabs(cross(axis, heading));
  return {cosine * half_size_m.x + sine * half_size_m.y, sine * half_size_m.x + cosine * half_size_m.y};
}

/// Whether a rectangle's own axes fail to separate it from another.
EVERSTREET_HD inline bool reaches(vec2 axis, vec2 half_size_m, vec2 apart_m, vec2 heading, vec2 other_half_m) {
  const vec2 reach_m = half_size_m + half_extent(axis, heading, other_half_m);
  return std::fabs(glm::dot(axis, apart_m)) <= reach_m.x && std::fabs(cross(axis, apart_m)) <= reach_m.y;
}

/// How far into the stretch the body begins; negative if it is not in it.
EVERSTREET_HD inline float depth_into(const Stretch& stretch, const Body& body) {
  const vec2 apart_m(body.center_m - stretch.center_m);
  if (!reaches(stretch.direction, stretch.half_size_m, apart_m, body.heading, body.half_size_m) ||
      !reaches(body.heading, body.half_size_m, apart_m, stretch.direction, stretch.half_size_m)) {
    return -1.0f;
  }
  const float extent_m = half_extent(stretch.direction, body.heading, body.half_size_m).x;
  return math::max(0.0f, stretch.half_size_m.x + glm::dot(stretch.direction, apart_m) - extent_m);
}

/// Calls `visit(stretch, metres to its start)` from the front bumper onwards, for as long as that returns true.
template <class State, class Visit>
EVERSTREET_HD void for_corridor(const State& state, int slot, float range_m, Visit visit) {
  constexpr float straight_stretch_m = 20.0f;
  constexpr float bent_stretch_m = 3.0f;
  constexpr float side_margin_m = 0.05f;
  const Traits& traits = state.agents.traits[slot];
  PathPlace place = ahead(state, traits, place_of(state, slot), traits.chassis.overhang_m());
  for (float start_m = 0.0f; place.lane != no_lane && start_m < range_m;) {
    const Lane& lane = state.lanes[place.lane];
    const float longest_m = math::min(lane.point_count == 2 ? straight_stretch_m : bent_stretch_m, range_m - start_m);
    const bool ends_lane = place.along_m + longest_m >= lane.length_m;
    const float length_m = ends_lane ? lane.length_m - place.along_m : longest_m;
    const PathPoint middle = path_point(state, traits, place.lane, place.along_m + 0.5f * length_m);
    const vec2 half_size_m(0.5f * length_m, 0.5f * traits.chassis.width_m + side_margin_m);
    if (!visit(Stretch{middle.position_m, middle.direction, half_size_m}, start_m)) return;
    start_m += length_m;
    place.along_m += length_m;
    if (ends_lane) place = next_lane(state, traits, place);
  }
}

struct Leader {
  std::uint64_t id = 0;  ///< 0 if the way is clear.
  float gap_m = 0.0f;
  float speed_mps = 0.0f;  ///< Along the corridor.
};

/// The nearest body in the corridor; ties go to the lower id.
template <class State>
EVERSTREET_HD Leader find_leader(const State& state, int slot, float range_m) {
  Leader leader;
  for_corridor(state, slot, range_m, [&](const Stretch& stretch, float start_m) {
    const vec2 box_m = half_extent({1.0f, 0.0f}, stretch.direction, stretch.half_size_m);
    for_bodies_near(state, stretch.center_m, box_m, [&](const Body& body) {
      const float depth_m = depth_into(stretch, body);
      if (depth_m < 0.0f || body.slot == slot) return;
      const float gap_m = start_m + depth_m;
      if (leader.id == 0 || gap_m < leader.gap_m || (gap_m == leader.gap_m && body.id < leader.id)) {
        leader = {body.id, gap_m, body.speed_mps * glm::dot(body.heading, stretch.direction)};
      }
    });
    return leader.id == 0;
  });
  return leader;
}

}  // namespace everstreet
