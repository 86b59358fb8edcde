// What the roads of every kind of tile are made from.
#pragma once

#include "scene/roads/network/lane.hpp"
#include "scene/roads/street/tile_roads.hpp"

namespace everstreet {

/// How far a tile's roads run on beyond its mouths.
inline constexpr double stub_m = 40.0;
inline constexpr double room_step_m = 6.0;
/// Between the points of a line that tapers or bends.
inline constexpr double close_spacing_m = 2.0;
inline constexpr double quarter_turn_rad = math::pi_double / 2;

inline LinePlace facing_back(const LinePlace& place) { return {place.position_m, -place.direction}; }

inline std::shared_ptr<const Profile> even_profile(const CrossSection& across) {
  return make_profile(std::array{PlacedSection{0.0, across}});
}

/// Returns its carriageways.
inline std::array<int, 2> add_street(Town& town, Road road) {
  return town.add_road(std::move(road), {"along", "against"}, open_road_mps).carriageways;
}

inline void add_sidewalk(RoadMap& map, Polyline shape_m, float width_m) {
  const int node = 2 * static_cast<int>(map.walkways.size());
  map.walkways.push_back({"sidewalk", node, node + 1, std::move(shape_m), width_m, kerb_height_m});
}

struct LaneOf {
  int carriageway = 0;
  int number = 0;  ///< From the kerb.
};

/// Returns the new movement.
inline int add_lane_link(RoadMap& map, LaneOf from, LaneOf to) {
  map.movements.push_back({.from_lane = map.carriageways[from.carriageway].first_lane + from.number,
                           .to_lane = map.carriageways[to.carriageway].first_lane + to.number,
                           .speed_limit_mps = open_road_mps});
  return static_cast<int>(map.movements.size()) - 1;
}

/// It has no width yet.
inline void insert_strip(Profile& profile, int at, Strip strip) {
  profile.strips.insert(profile.strips.begin() + at, strip);
  for (Section& section : profile.sections) section.edges_m.insert(section.edges_m.begin() + at, section.edges_m[at]);
}

/// It pushes the strips on its left aside by `left_share` of what it gains, and those on its right by the rest.
inline void widen_strip(Section& section, int strip, float more_m, float left_share) {
  for (int edge = 0; float& edge_m : section.edges_m) edge_m += more_m * ((edge++ > strip ? 1.0f : 0.0f) - left_share);
}

}  // namespace everstreet
