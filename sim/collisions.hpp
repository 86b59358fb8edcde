// Notices what the ego touches.
#pragma once

#include <span>
#include <vector>

#include "sim/agents/simulator.hpp"

namespace everstreet {

/// Adds the ids of those whose footprints overlap the ego's to a list, which stays ascending and has none twice.
void note_collisions(const AgentState& ego, std::span<const AgentState> others, std::vector<std::uint64_t>& ids);

/// The same for the present tick, which the probe does not show yet.
void note_present_collisions(const AgentState& ego, Simulator& simulator, std::vector<std::uint64_t>& ids);

}  // namespace everstreet
