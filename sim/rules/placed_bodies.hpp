// Finds the placed bodies in a vehicle's way, along a corridor that follows its path. They keep to no lane.
#pragma once

#include "scene/roads/network/rectangle.hpp"
#include "scene/roads/network/road_heights.hpp"
#include "sim/rules/leaders.hpp"

namespace everstreet {

/// No point of a placed body is farther than this from its centre.
inline constexpr float max_body_radius_m = 6.5f;

EVERSTREET_HD inline Rectangle footprint_from(const PlacedBody& body, dvec2 origin_m) {
  return {vec2(body.center_m - origin_m), body.heading, body.half_size_m};
}

EVERSTREET_HD inline bool is_on_level_of(const PlacedBody& body, float height_m) {
  return std::fabs(body.ground.height_m - height_m) < least_headroom_m;
}

template <class State>
EVERSTREET_HD void follow_placed(const State& state, Outlook& outlook, int index, float range_m) {
  constexpr float straight_stretch_m = 20.0f;
  constexpr float bent_stretch_m = 2.0f;
  constexpr float side_margin_m = 0.15f;
  const Motion& me = outlook.me;
  const float left_m = state.stances[index].left_m;
  // While changing lane, the corridor takes in both.
  const float swept_m = me.is_changing ? state.changes[index].to_left_m - left_m : 0.0f;
  const float half_width_m = 0.5f * (state.identities[index].chassis.width_m + std::fabs(swept_m)) + side_margin_m;
  PathPlace place = place_ahead(state, me, me.overhang_m);
  bool is_found = false;
  for (float start_m = 0.0f; place.lane != no_lane && start_m < range_m && !is_found;) {
    const Lane& lane = state.lanes[place.lane];
    const float longest_m = lane.point_count == 2 ? straight_stretch_m : bent_stretch_m;
    const float length_m = math::clamp(lane.length_m - place.along_m, 0.0f, longest_m);
    const PathPoint middle = path_point(state, {place.lane, place.along_m + 0.5f * length_m}, left_m + 0.5f * swept_m);
    const Rectangle stretch{vec2(0.0f), middle.direction, {0.5f * length_m, half_width_m}};
    for (int body = 0; body < placed_bodies; ++body) {
      const PlacedBody& other = state.placed[body];
      if (!other.is_present) continue;
      const Rectangle footprint = footprint_from(other, middle.position_m);
      if (!stretch.overlaps(footprint) || !is_on_level_of(other, middle.height_m)) continue;
      const float depth_m = 0.5f * length_m + glm::dot(stretch.heading, footprint.center_m) -
                            half_extent(stretch.heading, other.heading, other.half_size_m).x;
      const float ahead_mps = other.speed_mps * glm::dot(other.heading, stretch.heading);
      outlook.follow({start_m + math::max(0.0f, depth_m), ahead_mps}, 0.0f, no_lane);
      is_found = true;
    }
    start_m += length_m;
    place = length_m < longest_m ? PathPlace{next_lane(state, me, place.lane)}
                                 : PathPlace{place.lane, place.along_m + length_m};
  }
}

}  // namespace everstreet
