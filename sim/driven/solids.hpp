// What a driven car can run into, as upright boxes.
#pragma once

#include <span>

#include "scene/art/catalogue/catalogue.hpp"
#include "scene/types/chunk.hpp"
#include "sim/agents/agent_state.hpp"

namespace everstreet {

using Scenery = std::span<const std::shared_ptr<const Chunk>>;

struct Solid {
  std::uint64_t id = 0;
  dvec2 center_m{};
  vec2 heading{1.0f, 0.0f};
  vec2 half_size_m{};
  vec2 velocity_mps{};
};

/// Adds at least what stands within `reach_m` of a car's centre, at the height of its body.
void add_solids(std::vector<Solid>& solids, const AgentState& car, float reach_m, Scenery scenery,
                const Catalogue& catalogue);

/// The same for vehicles and people. The car itself may be among them.
void add_solids(std::vector<Solid>& solids, const AgentState& car, float reach_m, std::span<const AgentState> agents);

}  // namespace everstreet
