#include "sim/collisions.hpp"

#include <algorithm>

#include "scene/roads/network/rectangle.hpp"
#include "scene/roads/network/road_heights.hpp"

namespace everstreet {

void note_collisions(const AgentState& ego, std::span<const AgentState> others, std::vector<std::uint64_t>& ids) {
  const auto outline = [&](const AgentState& agent) {
    return Rectangle{vec2(agent.center_m - ego.center_m), agent.heading, 0.5f * vec2(agent.length_m, agent.width_m)};
  };
  for (const AgentState& other : others) {
    if (other.id == ego.id || std::fabs(other.ground.height_m - ego.ground.height_m) >= least_headroom_m ||
        !outline(ego).overlaps(outline(other)))
      continue;
    const auto place = std::ranges::lower_bound(ids, other.id);
    if (place == ids.end() || *place != other.id) ids.insert(place, other.id);
  }
}

}  // namespace everstreet
