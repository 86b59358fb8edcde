// Completes an imported town with what its file leaves unsaid: which roads are pairs, and where people walk and park.
#pragma once

#include "scene/roads/maps/geometry/polyline.hpp"
#include "scene/roads/maps/town.hpp"

namespace everstreet {

/// Gives each road its sides. `road_ends` holds the junctions at which each begins and ends.
void find_opposites(Town& town, const std::vector<ivec2>& road_ends);

/// A walkway that has no nodes yet.
struct Footpath {
  MapWalkway walkway;
  ivec2 junctions{};  ///< Where it begins and ends.
};

/// Makes walkways of footpaths, and joins those that end at one junction wherever no road lies between them. Each is
/// narrowed to keep off the roads. Returns how many could not be.
int lay_footpaths(Town& town, std::vector<Footpath> footpaths);

/// For a file that has no sidewalks: adds parking bays where there is room, and a walkway round every block.
void invent_roadsides(Town& town);

}  // namespace everstreet
