// A picture of a world's lanes and agents from above.
#pragma once

#include <span>

#include "capture/image/rgb_image.hpp"
#include "sim/agents/agent_state.hpp"
#include "sim/world/world.hpp"

namespace everstreet {

/// North is up. Vehicles go from red at rest to green at 10 m/s, people are blue, and the ego is ringed.
RgbImage draw_road_plan(const World& world, std::span<const AgentState> agents);

}  // namespace everstreet
