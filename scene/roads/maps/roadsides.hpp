// Completes an imported town with what its file leaves unsaid: which roads are pairs, and where people walk and park.
#pragma once

#include "scene/roads/geometry/polyline.hpp"
#include "scene/roads/town/town.hpp"

namespace everstreet {

/// A walkway that has no nodes yet.
struct Footpath {
  MapWalkway walkway;
  ivec2 junctions{};  ///< Where it begins and ends.
  int beside = -1;    ///< The carriageway whose sidewalk it is, if any.
};

/// Makes roads of the carriageways, of two where they are a pair. `ends` holds the junctions at which each begins and
/// ends. Each gets a parking strip where there is room, and its sidewalk is led round that.
void add_surveyed_roads(Town& town, const std::vector<ivec2>& ends, std::vector<Footpath>& footpaths);

/// Makes walkways of footpaths, and joins those that end at one junction wherever no road lies between them. Each is
/// narrowed to keep off the roads. Returns how many could not be.
int lay_footpaths(Town& town, std::vector<Footpath> footpaths);

/// For a file that has no sidewalks: adds a walkway round every block.
void invent_sidewalks(Town& town);

}  // namespace everstreet
