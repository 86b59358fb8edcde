#include "sim/step/checks.hpp"

#include <xxhash.h>

#include <algorithm>
#include <bitset>

#include "core/error.hpp"
#include "sim/rules/occupancy.hpp"

namespace everstreet {
namespace {

void check_patch(const NetworkPatch& patch, const NetworkSize& size) {
  EVERSTREET_ASSERT(patch.first_lane + std::ssize(patch.lanes) <= size.lanes);
  EVERSTREET_ASSERT(patch.first_point + std::ssize(patch.points) <= size.points);
  EVERSTREET_ASSERT(patch.first_line + std::ssize(patch.lines) <= size.lines);
  EVERSTREET_ASSERT(patch.first_conflict + std::ssize(patch.conflicts) <= size.conflicts);
  EVERSTREET_ASSERT(patch.first_side + std::ssize(patch.sides) <= size.sides &&
                    std::ssize(patch.berths) <= size.berths);
  for (const Lane& lane : patch.lanes) EVERSTREET_ASSERT(lane.track < size.tracks);
}

}  // namespace

void check_commands(const Commands& commands, const SimulatorSettings& settings) {
  if (commands.whole_map != nullptr) check_patch(*commands.whole_map, settings.network);
  for (const NetworkPatch& patch : commands.patches) check_patch(patch, settings.network);
  for (const Obstacle& obstacle : commands.obstacles) {
    EVERSTREET_ASSERT(obstacle.radius_m > 0.0f && obstacle.radius_m <= Obstacle::max_radius_m);
  }
  EVERSTREET_ASSERT(!commands.ego_turns || std::ssize(commands.ego_turns->lanes) <= EgoTurns::most);
  EVERSTREET_ASSERT(commands.ego_restart.value_or(no_lane) < settings.network.lanes);
  for (const Placement& placement : commands.placements) {
    const Chassis& chassis = placement.traits.chassis;
    EVERSTREET_ASSERT(placement.index >= 0 && placement.index < settings.placed_bodies);
    EVERSTREET_ASSERT(0.5f * glm::length(vec2(chassis.length_m, chassis.width_m)) <= max_body_radius_m);
  }
  for (const std::vector<Spawn>* spawns : {&commands.vehicles, &commands.pedestrians}) {
    for (const Spawn& spawn : *spawns) EVERSTREET_ASSERT(spawn.lane >= 0 && spawn.lane < settings.network.lanes);
  }
}

std::size_t distinct_bodies(std::span<const Placement> placements, std::size_t most) {
  // Two that share a bit only end the batch early.
  std::bitset<4096> is_named;
  std::size_t count = 0;
  for (; count < std::min(most, placements.size()); ++count) {
    const std::size_t bit = placements[count].index % is_named.size();
    if (is_named[bit]) break;
    is_named[bit] = true;
  }
  return count;
}

void count_vehicles(std::span<const Motion> motions, Census& census) {
  for (const Motion& motion : motions) {
    if (motion.lane == no_lane) continue;
    ++census.vehicles;
    census.mean_speed_mps += motion.speed_mps;
  }
}

void count_walkers(std::span<const Walker> walkers, Census& census) {
  for (const Walker& walker : walkers) census.pedestrians += walker.lane != no_lane ? 1 : 0;
}

void sort_by_slot(std::vector<AgentState>& agents, int slots) {
  std::vector<std::pair<std::uint64_t, std::size_t>> order;
  order.reserve(agents.size());
  for (const AgentState& agent : agents) order.emplace_back(agent.id / 4 % slots, order.size());
  std::ranges::sort(order);
  std::vector<AgentState> sorted;
  sorted.reserve(agents.size());
  for (const auto& entry : order) sorted.push_back(agents[entry.second]);
  agents = std::move(sorted);
}

void add_time(std::vector<PhaseTime>& times, const char* phase, double seconds) {
  const auto found = std::ranges::find(times, phase, &PhaseTime::name);
  (found == times.end() ? times.emplace_back(phase) : *found).seconds += seconds;
}

std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t so_far) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), so_far);
}

}  // namespace everstreet
