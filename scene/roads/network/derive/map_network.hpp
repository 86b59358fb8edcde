// A whole map as the flat lane graph that the simulation drives.
#pragma once

#include <memory>

#include "scene/roads/network/lane.hpp"
#include "scene/roads/network/road_map.hpp"

namespace everstreet {

/// One of a map's lanes, movements or walkways, numbered in that order.
using MapElement = int;

/// What of a map the traffic cannot use as it was drawn.
struct MapLosses {
  int movements = 0;           ///< Turns too tight for a car, or that lead nowhere, or whose signal is never green.
  int walkways = 0;            ///< Those that vehicles sweep over.
  bool long_vehicles = false;  ///< Whether the lanes or the turns are too tight for them everywhere.
};

/// The map's lanes are cut where they pass too near others, and junctions with no room for a car between them are
/// joined, so a lane here may cover several elements, or a part of one.
struct MapNetwork {
  struct Span {
    MapElement element;
    float until_m;
  };

  std::shared_ptr<const RoadMap> map;
  NetworkPatch patch;
  int tracks = 0;
  bool keeps_left = false;
  std::vector<MapObstacle> obstacles;
  double car_lane_km = 0.0;
  MapLosses losses;

  std::vector<int> first_span;  ///< By lane, and one more.
  std::vector<Span> spans;

  [[nodiscard]] MapElement element_at(LaneId lane, float along_m) const;
  [[nodiscard]] const std::string& name_of(MapElement element) const;
  /// -1 unless the element is a lane.
  [[nodiscard]] int road_of(MapElement element) const;
};

/// The same for every seed, so it is worth keeping.
std::shared_ptr<const MapNetwork> make_map_network(std::shared_ptr<const RoadMap> map);

}  // namespace everstreet
