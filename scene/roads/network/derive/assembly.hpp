// The steps that turn a finished layout into a network's arrays, in the order that they are taken.
#pragma once

#include "scene/roads/network/derive/footways.hpp"

namespace everstreet {

struct Assembly {
  const Layout& layout;
  MapNetwork& network;
  std::vector<LaneId> lane_of;                    ///< By rest or passage.
  std::vector<std::array<LaneId, 2>> directions;  ///< By crossing.

  [[nodiscard]] Lane& lane(int way) const { return network.patch.lanes[lane_of[way]]; }
};

/// Rests and passages, track by track. A passage that has no signal, no rival and no alternative is left ungated.
void add_tracks(Assembly& assembly);
/// Each in both directions.
void add_footways(Assembly& assembly, std::span<const Footway> footways);
/// Who must keep clear of whom, who goes first, and how those who leave by one gate follow each other.
void add_conflicts(Assembly& assembly);
/// Where drivers may change lane.
void add_sides(Assembly& assembly);
/// How far drivers may swing out to pass an obstacle.
void add_breadths(Assembly& assembly);
/// Closes the turns that would trap a kind of vehicle, weighs the others, and lists where trips may start.
void add_berths(Assembly& assembly);

}  // namespace everstreet
