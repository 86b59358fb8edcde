// Where everyone is when a map is filled.
#pragma once

#include <functional>
#include <span>

#include "scene/dressing/picker.hpp"
#include "scene/roads/network/derive/map_network.hpp"
#include "scene/scenario/traffic_settings.hpp"
#include "sim/agents/commands.hpp"

namespace everstreet {

struct Filling {
  const MapNetwork& network;
  const TrafficSettings& traffic;
  const Picker& picker;
  std::uint64_t key = 0;
  dvec2 ego_m{};
  float ego_reach_m = 0.0f;  ///< No vehicle is put this near to the ego.
  /// Of the map's roads. People roam them all, so dogs are as common as in their mean.
  std::span<const Place> places{};
};

/// The ego included.
int vehicle_count(const MapNetwork& network, const TrafficSettings& traffic);
int pedestrian_count(const MapNetwork& network, const TrafficSettings& traffic);

/// A class's driver, scaled as the typical one differs from the usual.
Driver driver_like(Driver usual, const TypicalDriver& typical);

/// Each gives its agents, at rest and clear of each other, or throws InputError before the first if they do not fit.
void place_vehicles(const Filling& filling, const std::function<void(const Spawn&)>& take);
std::vector<Spawn> place_walkers(const Filling& filling);

}  // namespace everstreet
