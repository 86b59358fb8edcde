// Roads and the junctions between them. The endless street, the city and an imported map each make nothing else.
#pragma once

#include "scene/roads/town/road.hpp"

namespace everstreet {

/// From a surveyed lane's edge to the kerb, where nothing else says.
inline constexpr float gutter_m = 0.3f;
/// A parking strip beside a lane, and the least that holds a car.
inline constexpr float parking_bay_m = 2.7f;
inline constexpr float least_parking_m = 2.05f;

struct Town {
  std::vector<Road> roads;
  /// The roads' lanes; and the junctions' turns, signals and walkways.
  RoadMap map;
  std::vector<int> road_of;       ///< By carriageway.
  std::vector<Polyline> aprons;   ///< Outlines of the junctions' asphalt, anticlockwise.
  std::vector<Polyline> islands;  ///< Raised ground within those, likewise.
  float kerb_radius_m = 1.2f;     ///< The least, at corners. A gap under twice as wide is paved over.
  /// From the kerb to the back of the sidewalk and to the fronts of buildings, wherever no strip says more.
  float sidewalk_m = 4.4f;
  float setback_m = 4.4f;
  /// By apron, where roads differ in those two: the outlines of a junction with its sidewalks, and up to its fronts.
  std::array<std::vector<Polyline>, 2> surrounds;
  WorldRegion region = WorldRegion::europe;

  /// 1 if the kerb is to a driver's left, and -1 if to the right.
  [[nodiscard]] double kerb_side() const { return map.keeps_left ? 1.0 : -1.0; }

  [[nodiscard]] bool is_surveyed() const { return !roads.empty() && roads[0].is_surveyed; }

  /// Adds a road, and a lane for each strip that has traffic. The carriageways take these names, along and against.
  const Road& add_road(Road road, const std::array<std::string, 2>& names, float speed_limit_mps);
  /// Adds one whose carriageways are in the map already.
  const Road& add_road(Road road);

  /// The map's lane on a strip, or -1.
  [[nodiscard]] int lane_on(const Road& road, int strip) const;
  [[nodiscard]] const Road& road_with(int lane) const { return roads[road_of[map.lanes[lane].road]]; }
  [[nodiscard]] int strip_of(int lane) const;
};

/// The line that a strip is measured from. It runs the way of the road.
struct Guide {
  Polyline line_m;
  float place_m = 0.0f;  ///< Where it lies in the profile.
};

Guide guide_of(const Town& town, const Road& road, int strip);

}  // namespace everstreet
