#include "app/bench/traffic_bench.hpp"

#include <chrono>
#include <ctime>

#include "core/machine.hpp"
#include "scene/roads/maps/city/city.hpp"

namespace everstreet {

MapTrafficOrder grid_traffic(int vehicles, std::uint64_t seed) {
  constexpr double vehicles_per_block = 14.5;
  const int blocks = std::max(2, static_cast<int>(std::sqrt(vehicles / vehicles_per_block)));
  auto map = std::make_shared<const RoadMap>(std::move(make_city(signalised_grid(blocks), seed).map));
  return {make_map_network(std::move(map)), {.vehicles = vehicles, .pedestrians = 0}, seed};
}

BenchResult bench_traffic(const MapTrafficOrder& order, const Picker& picker, const cuda::BackendChoice& backend,
                          const BenchPlan& plan) {
  const std::unique_ptr<Simulator> simulator =
      backend.make_simulator(map_simulator_settings(*order.network, order.traffic, plan.step_s));
  MapTraffic traffic(order, picker, *simulator);
  simulator->finish();
  const std::clock_t cpu_start = std::clock();
  const auto start = std::chrono::steady_clock::now();
  for (int step = 0; step < plan.steps; ++step) traffic.step();
  simulator->finish();
  const double wall_s = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  const double cpu_s = static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC;

  const Census census = simulator->census();
  const double agents = census.vehicles + census.pedestrians;
  const double to_ns = 1e9 / (agents * plan.steps);
  BenchResult result{.vehicles = census.vehicles,
                     .pedestrians = census.pedestrians,
                     .wall_ns = wall_s * to_ns,
                     .cpu_ns = cpu_s * to_ns,
                     .real_time_factor = plan.steps * plan.step_s / wall_s,
                     .bytes_per_agent = static_cast<double>(simulator->bytes()) / agents,
                     .mean_speed_mps = census.mean_speed_mps,
                     .state_hash = simulator->state_hash()};
  for (const PhaseTime& phase : simulator->time_phases(plan.steps)) {
    result.phase_ns.emplace_back(phase.name, phase.seconds * to_ns);
  }
  result.peak_memory_mb = peak_memory_mb();
  return result;
}

}  // namespace everstreet
