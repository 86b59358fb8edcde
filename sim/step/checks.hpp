// The host's share of the step that is the same for every back end.
#pragma once

#include <cstddef>

#include "sim/agents/columns.hpp"

namespace everstreet {

/// Asserts that commands stay inside the simulation's arrays and that no body is larger than the rules allow for.
void check_commands(const Commands& commands, const SimulatorSettings& settings);

std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t so_far);

/// These add to a census, whose mean speed is a sum meanwhile.
/// How many placements from the start, up to `most`, can be carried out at once because no two name the same body.
std::size_t distinct_bodies(std::span<const Placement> placements, std::size_t most);

void count_vehicles(std::span<const Motion> motions, Census& census);
void count_walkers(std::span<const Walker> walkers, Census& census);

void sort_by_slot(std::vector<AgentState>& agents, int slots);
void add_time(std::vector<PhaseTime>& times, const char* phase, double seconds);

}  // namespace everstreet
