// Which parts of a map's roads stand above the ground.
#pragma once

#include "scene/roads/geometry/polyline.hpp"

namespace everstreet {

/// A place on a line that has heights.
struct LevelPlace {
  LinePlace place;
  float height_m = 0.0f;
  float grade = 0.0f;
};

/// At both ends, and evenly between them about every 2 m. Empty without heights.
std::vector<LevelPlace> level_places(const Polyline& line_m, const Heights& heights);

/// The most that a line stands above the ground.
float highest_rise_m(const Polyline& line_m, const Heights& heights, const Relief& relief);

}  // namespace everstreet
