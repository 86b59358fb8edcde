// Turns the user's choice of back end and device into a simulator.
#pragma once

#include <optional>

#include "cuda/cuda_backend.hpp"
#include "sim/agents/backend.hpp"

namespace everstreet::cuda {

/// Where a simulation runs.
struct BackendChoice {
  std::optional<int> cuda_device;  ///< Empty for the CPU.
  int threads = 0;
  std::string device_name;
  std::string why_not_cuda;  ///< Where `auto` has left a GPU unused.

  [[nodiscard]] std::string backend_name() const { return cuda_device ? "cuda" : "cpu"; }
  /// As in "cpu on 2 CPU threads", with the reason if a GPU is unused.
  [[nodiscard]] std::string description() const;
  [[nodiscard]] std::unique_ptr<Simulator> make_simulator(const SimulatorSettings& settings) const;
};

/// A step on a device takes some twenty kernels and a wait, however few they move. That is estimated at 0.3 ms, in
/// which one core moves about this many.
inline constexpr int fewest_agents_for_cuda = 2000;

/// `automatic` takes CUDA where there is a device, and enough agents. Throws RunError if
/// what was asked for is absent.
BackendChoice choose_backend(const Hardware& hardware, int agents, const Survey& found);

/// The same among this machine's devices.
BackendChoice choose_backend(const Hardware& hardware, int agents);

/// It leaves CUDA's driver unopened where the CPU is asked for.
Survey survey_for(const Hardware& hardware);

}  // namespace everstreet::cuda
