// Samples the vehicles and people that enter the street.
#pragma once

#include "scene/dressing/picker.hpp"
#include "scene/roads/street/tile_ring.hpp"
#include "sim/agents/commands.hpp"

namespace everstreet {

struct TrafficSource {
  const LaidTile& laid;
  Picker picker;
  std::uint64_t seed = 0;
  std::uint32_t materials_off = 0;
  float ego_speed_mps = 0.0f;  ///< What it keeps to where it can.
};

/// Adds a tile's own share of agents, clear of each other. No vehicle starts inside a crossing.
void populate_tile(const TrafficSource& source, Commands& commands);

/// Perhaps adds one agent at the start of a lane that nothing leads into. Called every `interval_s`, this keeps the
/// street as busy as its tiles began, however long the ego waits.
void feed_lane(const TrafficSource& source, LaneId lane, float interval_s, float mean_tile_m, Commands& commands);

/// The ego, at the start of a straight tile.
Spawn ego_spawn(const LaidTile& laid, float speed_mps, std::uint64_t seed);

/// Not the short lanes that lie just before or after a junction.
bool takes_newcomers(const Lane& lane);

}  // namespace everstreet
