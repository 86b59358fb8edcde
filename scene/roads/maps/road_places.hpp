// Tells from what a map's file says of a road which kind of place it runs through.
#pragma once

#include <string>

#include "scene/types/locality.hpp"

namespace everstreet {

struct RoadFacts {
  std::string type;  ///< As netconvert names OpenStreetMap's, such as "highway.residential". It may be empty.
  float speed_limit_mps = 0.0f;
  int car_lanes = 0;  ///< One way.
  bool has_sidewalk = false;
};

Place place_of(const RoadFacts& road);

/// Nobody walks beside the road there.
constexpr bool is_out_of_town(Place place) { return place == Place::motorway || place == Place::country_road; }

}  // namespace everstreet
