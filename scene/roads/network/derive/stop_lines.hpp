// The stop lines of one gated lane, from a map's signal programmes.
#pragma once

#include <span>

#include "scene/roads/network/lane.hpp"
#include "scene/roads/network/road_map.hpp"

namespace everstreet {

/// One entry for each time in the cycle that the link is not red, and none if it never is red.
void add_stop_line(std::vector<StopLine>& lines, const RoadMap& map, SignalLink signal, float at_m);

/// Whether the first signals of two lanes are ever green at once. No signal is always green.
bool are_green_together(std::span<const StopLine> first, std::span<const StopLine> second);

}  // namespace everstreet
