// Completes an imported town with what its file leaves unsaid: which roads are pairs, and where people walk and park.
#pragma once

#include <optional>

#include "scene/roads/geometry/polyline.hpp"
#include "scene/roads/geometry/region.hpp"
#include "scene/roads/maps/road_places.hpp"
#include "scene/roads/town/town.hpp"

namespace everstreet {

/// A walkway that has no nodes yet.
struct Footpath {
  MapWalkway walkway;
  ivec2 junctions{};  ///< Where it begins and ends.
  int beside = -1;    ///< The carriageway whose sidewalk it is, if any.
  Heights heights{};
};

/// A map as its file has it.
struct BareMap {
  RoadMap map;
  std::vector<ivec2> ends;       ///< By carriageway: the junctions at which it begins and ends.
  std::vector<RoadFacts> facts;  ///< By carriageway.
  std::vector<Footpath> footpaths;
  std::vector<Region> footprints{};  ///< Of its real buildings, if they are known.
};

struct CompletedTown {
  Town town;
  int paths_on_roads = 0;  ///< They are left out.
};

/// Makes roads of the carriageways, of two where they are a pair, each in its own place unless one is given for all.
/// A road in town gets a parking strip where there is room, and a sidewalk if the file has none at all. A road out of
/// town has no sidewalk, and a motorway no cyclists.
CompletedTown complete_town(BareMap bare, std::optional<Place> place, WorldRegion region);

/// Makes walkways of footpaths, and joins those that end at one junction wherever no road lies between them. Each is
/// narrowed to keep off the roads. Returns how many could not be.
int lay_footpaths(Town& town, std::vector<Footpath> footpaths);

}  // namespace everstreet
