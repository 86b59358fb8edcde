// What a SUMO lane is for, from the vehicle classes that it allows.
#pragma once

#include <string_view>

#include "scene/roads/network/road_map.hpp"

namespace everstreet {

struct LaneRole {
  Permits permits = 0;
  bool is_footpath = false;
  std::string_view description;  ///< Of lanes that are neither, in the plural.
};

LaneRole role_of_lane(std::string_view allow, std::string_view disallow);

}  // namespace everstreet
