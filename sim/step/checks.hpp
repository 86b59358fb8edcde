// The host's share of the step that is the same for every back end.
#pragma once

#include <cstddef>

#include "sim/simulator.hpp"

namespace everstreet {

/// Asserts that commands stay inside the simulation's arrays and bodies within the grid's reach.
void check_commands(const Commands& commands, const SimulatorSettings& settings);

/// Throws a RunError that names the limit to raise.
void check_overflow(const Overflow& overflow, const Limits& limits);

std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t so_far);

}  // namespace everstreet
