#include "sim/step/checks.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include "core/error.hpp"
#include "sim/rules/grid.hpp"

namespace everstreet {
namespace {

bool grid_reaches(const Chassis& chassis) {
  return 0.5f * glm::length(vec2(chassis.length_m, chassis.width_m)) <= max_body_radius_m;
}

}  // namespace

void check_commands(const Commands& commands, const SimulatorSettings& settings) {
  for (const NetworkPatch& patch : commands.patches) {
    EVERSTREET_ASSERT(patch.first_lane + std::ssize(patch.lanes) <= settings.lanes);
    EVERSTREET_ASSERT(patch.first_point + std::ssize(patch.points) <= settings.lane_points);
  }
  for (const Placement& placement : commands.placements) {
    EVERSTREET_ASSERT(placement.index >= 0 && placement.index < settings.placed_bodies);
    EVERSTREET_ASSERT(grid_reaches(placement.traits.chassis));
  }
  for (const std::vector<Spawn>* spawns : {&commands.vehicles, &commands.pedestrians}) {
    for (const Spawn& spawn : *spawns) {
      EVERSTREET_ASSERT(spawn.lane >= 0 && spawn.lane < settings.lanes && grid_reaches(spawn.traits.chassis));
    }
  }
}

void check_overflow(const Overflow& overflow, const Limits& limits) {
  const auto check = [](bool outgrown, const char* what, const char* key, int limit) {
    if (outgrown) throw RunError(fmt::format("the street needs more than {} {}; raise limits.{}", limit, what, key));
  };
  check(overflow.vehicles, "vehicles", "vehicles", limits.vehicles);
  check(overflow.pedestrians, "pedestrians", "pedestrians", limits.pedestrians);
  check(overflow.drawn_agents, "agents drawn at once", "drawn_agents", limits.drawn_agents);
}

std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t so_far) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), so_far);
}

}  // namespace everstreet
