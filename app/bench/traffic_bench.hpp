// Times the traffic's step alone.
#pragma once

#include "cuda/backend_choice.hpp"
#include "sim/map/map_traffic.hpp"

namespace everstreet {

struct BenchPlan {
  double step_s = 0.1;
  int steps = 100;
};

struct BenchResult {
  int vehicles = 0;
  int pedestrians = 0;
  double wall_ns = 0.0;  ///< These three are per agent and step.
  double cpu_ns = 0.0;   ///< Over all of the process's threads.
  std::vector<std::pair<std::string, double>> phase_ns;
  double real_time_factor = 0.0;
  double bytes_per_agent = 0.0;  ///< Of the simulator's arrays, the network's included.
  double peak_memory_mb = 0.0;   ///< Of the whole process so far.
  double mean_speed_mps = 0.0;
  std::uint64_t state_hash = 0;  ///< After the timed steps.
};

/// A signalised grid of 200 m blocks with one lane each way, at about 20 vehicles to a kilometre of lane.
MapTrafficOrder grid_traffic(int vehicles, std::uint64_t seed);

/// Fills the map, warms it up and takes the steps; then as many again, phase by phase.
BenchResult bench_traffic(const MapTrafficOrder& order, const Picker& picker, const cuda::BackendChoice& backend,
                          const BenchPlan& plan);

}  // namespace everstreet
