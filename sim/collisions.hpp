// Notices what the ego touches.
#pragma once

#include <span>
#include <vector>

#include "sim/agents/agent_state.hpp"

namespace everstreet {

/// Adds the ids of those whose footprints overlap the ego's to a list, which stays ascending and has none twice.
void note_collisions(const AgentState& ego, std::span<const AgentState> others, std::vector<std::uint64_t>& ids);

}  // namespace everstreet
