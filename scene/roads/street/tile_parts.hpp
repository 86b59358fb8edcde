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

}  // namespace everstreet
