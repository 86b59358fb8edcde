// The ways on from the end of a lane, those that take a change of lane included.
#pragma once

#include "scene/roads/network/lane.hpp"

namespace everstreet {

/// Sides are 0 for the right and 1 for the left.
inline constexpr int side_count = 2;

/// The least distance in which the front wheels move over by a lane.
EVERSTREET_HD inline float shortest_change_m(Permits needs) {
  return allows(needs, permit::long_vehicle) ? 30.0f : 12.0f;
}

/// The same, until the largest of that size has wholly left the old lane.
EVERSTREET_HD inline float change_room_m(Permits needs) {
  return shortest_change_m(needs) + (allows(needs, permit::long_vehicle) ? 13.0f : 6.5f);
}

struct Exit {
  LaneId lane = no_lane;
  int side = 0;
  int changes = 0;  ///< How many lanes over it starts.
};

/// Visits the exits of `end` that a vehicle may take, and then those of the lanes beside it that it has room to reach.
template <class Lanes, class Sides, class Visit>
EVERSTREET_HD inline void for_exits(const Lanes& lanes, const Sides& sides, LaneId end, Permits needs, Visit visit) {
  const auto visit_those_of = [&](const Lane& lane, int side, int changes) {
    for (LaneId exit = lane.first_exit; lane.leads_to(exit); ++exit) {
      if (allows(lanes[exit].permits, needs)) visit(Exit{exit, side, changes});
    }
  };
  visit_those_of(lanes[end], 0, 0);
  for (int side = 0; side < side_count && lanes[end].first_side >= 0; ++side) {
    float head_m = 0.0f;
    float tail_m = 0.0f;
    const Lane* lane = &lanes[end];
    for (int changes = 1; lane->first_side >= 0; ++changes) {
      const Sideways& over = sides[lane->first_side + side];
      if (over.lane == no_lane) break;
      head_m = math::max(head_m, over.from_m);
      tail_m = math::max(tail_m, lane->length_m - over.to_m);
      const float usable_m = lane->length_m - head_m - tail_m;
      lane = &lanes[over.lane];
      const bool has_room = usable_m >= (static_cast<float>(changes) + 0.7f) * change_room_m(needs);
      if (!has_room || lane->track_end != over.lane || !allows(lane->permits, needs)) break;
      visit_those_of(*lane, side, changes);
    }
  }
}

}  // namespace everstreet
