// The room that a walker has: who is near, and where the walkway ends.
#pragma once

#include "sim/rules/occupancy.hpp"
#include "sim/rules/ranking.hpp"

namespace everstreet {

/// A disc near a walker, from its centre. Of two that are longer than discs, it is their nearest parts.
struct Neighbour {
  vec2 apart_m{};
  float touch_m = 0.0f;  ///< How near their centres may come.
  vec2 velocity_mps{};
  bool is_companion = false;

  /// How far the walker could go in a direction.
  [[nodiscard]] EVERSTREET_HD float free_m(vec2 direction, float margin_m) const {
    const float ahead_m = glm::dot(direction, apart_m);
    const float half_chord_squared = math::square(touch_m + margin_m) - math::square(cross(direction, apart_m));
    if (ahead_m <= 0.0f || half_chord_squared <= 0.0f) return endless_m;
    return math::max(0.0f, ahead_m - std::sqrt(half_chord_squared));
  }
};

/// From the nearest point of a walker's middle line to a point, which is given from its centre.
EVERSTREET_HD inline vec2 from_middle_line_m(const Walker& walker, vec2 point_m) {
  return point_m -
         math::clamp(glm::dot(point_m, walker.heading), -walker.half_length_m, walker.half_length_m) * walker.heading;
}

/// The shortest way from one's middle line to another's. They never cross, so it begins or ends at an end of one.
EVERSTREET_HD inline vec2 between_middle_lines_m(const Walker& me, const Walker& other, vec2 centers_m) {
  vec2 shortest_m = centers_m;
  for (int end = 0; end < 4; ++end) {
    const float sign = end % 2 == 0 ? 1.0f : -1.0f;
    const vec2 way_m = end < 2 ? from_middle_line_m(me, centers_m + sign * other.half_length_m * other.heading)
                               : -from_middle_line_m(other, sign * me.half_length_m * me.heading - centers_m);
    if (glm::dot(way_m, way_m) < glm::dot(shortest_m, shortest_m)) shortest_m = way_m;
  }
  return shortest_m;
}

template <class State, class Visit>
EVERSTREET_HD inline void for_neighbours(const State& state, const Walker& me, float reach_m, Visit visit) {
  for_walkers_near(state, me.center_m, reach_m, [&](const Walker& other) {
    const vec2 apart_m(other.center_m - me.center_m);
    if (&other == &me || glm::dot(apart_m, apart_m) > reach_m * reach_m) return;
    const bool are_discs = me.half_length_m + other.half_length_m == 0.0f;
    visit(Neighbour{are_discs ? apart_m : between_middle_lines_m(me, other, apart_m), me.radius_m + other.radius_m,
                    other.speed_mps * other.heading, other.party == me.party});
  });
  if (!state.focus[0].off_track.is_within(me.center_m, reach_m + max_occupant_radius_m)) return;
  for_occupants_near(state, GridLayer::off_track, me.center_m, vec2(reach_m), [&](const Occupant& other) {
    const vec2 apart_m = other.outline_from(me.center_m).nearest_m(vec2(0.0f));
    if (other.is_notice || glm::dot(apart_m, apart_m) > reach_m * reach_m) return;
    visit(Neighbour{from_middle_line_m(me, apart_m), me.radius_m + 0.1f, other.speed_mps * other.heading});
  });
}

/// Where a point is on a walkway.
struct Footing {
  float along_m = 0.0f;
  vec2 aside_m{};       ///< From the middle.
  float room_m = 0.0f;  ///< How far from the middle a walker's centre may be.

  [[nodiscard]] EVERSTREET_HD bool is_on() const { return glm::dot(aside_m, aside_m) <= room_m * room_m; }
};

template <class State>
EVERSTREET_HD inline Footing footing_on(const State& state, const Walker& me, LaneId id, dvec2 position_m,
                                        float guess_m) {
  const Lane& lane = state.lanes[id];
  const vec2 offset_m(position_m - lane.origin_m);
  const float along_m = abreast_m(lane, state.points, offset_m, guess_m);
  const LanePoint point = point_on(lane, state.points, along_m);
  // A long one that turns needs the middle of the way. Its ends are narrower than its radius.
  const float swung_m = math::max(0.0f, me.half_length_m * std::fabs(cross(me.heading, point.direction)) - 0.12f);
  return {along_m, offset_m - point.offset_m, math::max(0.1f, point.half_width_m - me.radius_m - swung_m)};
}

/// Whether a walker's pram, or the like, is out on the crossing that it has claimed. It then follows, whatever the
/// signal shows.
template <class State>
EVERSTREET_HD inline bool is_out_on_crossing(const State& state, const Walker& me) {
  return me.has_claim != 0 && me.half_length_m > 0.0f &&
         state.lanes[me.lane].length_m - me.along_m < me.half_length_m + 0.3f;
}

}  // namespace everstreet
