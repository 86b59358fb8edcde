// The stop lines of one gated lane, from a map's signal programmes.
#pragma once

#include <span>

#include "scene/roads/network/lane.hpp"
#include "scene/roads/network/road_map.hpp"

namespace everstreet {

/// A signal this near behind a gate is treated as standing at it. Nobody should have to wait between the two.
inline constexpr float at_gate_m = 12.0f;

/// One entry for each time in the cycle that the link is not red, and none if it never is red.
void add_stop_line(std::vector<StopLine>& lines, const RoadMap& map, SignalLink signal, float at_m);

/// Whether the first signals of two lanes are ever green at once. No signal is always green.
bool are_green_together(std::span<const StopLine> first, std::span<const StopLine> second);

/// Whether all the signals that stand at a lane's gate are ever green at once, with those beyond it green soon after.
bool can_open(std::span<const StopLine> lines);

}  // namespace everstreet
