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

void note_present_collisions(const AgentState& ego, Simulator& simulator, std::vector<std::uint64_t>& ids) {
  constexpr float margin_m = 0.5f;
  if (simulator.tick() == 0) return;
  // Describing every agent is slow, so a guess from the probe comes first.
  std::vector<std::uint64_t> likely;
  const Probe& probe = simulator.probe();
  for (AgentState other : std::span(probe.neighbours).first(probe.neighbour_count)) {
    other.center_m += simulator.settings().step_s * dvec2(other.velocity_mps);
    other.length_m += 2.0f * margin_m;
    other.width_m += 2.0f * margin_m;
    note_collisions(ego, std::span(&other, 1), likely);
  }
  if (!likely.empty()) note_collisions(ego, simulator.download_agents(), ids);
}

}  // namespace everstreet
