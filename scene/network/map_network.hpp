// A whole map as the flat lane graph that the simulation drives.
#pragma once

#include <memory>

#include "scene/network/lane.hpp"
#include "scene/network/road_map.hpp"

namespace everstreet {

/// Its lanes are the map's lanes, then its movements, then its walkways, each in the map's order.
struct MapNetwork {
  std::shared_ptr<const RoadMap> map;
  NetworkPatch patch;
  double car_lane_km = 0.0;
};

/// The same for every seed, so it is worth keeping.
std::shared_ptr<const MapNetwork> make_map_network(std::shared_ptr<const RoadMap> map);

}  // namespace everstreet
