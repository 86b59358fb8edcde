// Turns the user's choice of back end and device into a simulator.
#pragma once

#include <optional>

#include "cuda/cuda_backend.hpp"
#include "sim/backend.hpp"

namespace everstreet::cuda {

/// Where a simulation runs.
struct BackendChoice {
  std::optional<int> cuda_device;  ///< Empty for the CPU.
  int threads = 0;
  std::string device_name;

  [[nodiscard]] std::string backend_name() const { return cuda_device ? "cuda" : "cpu"; }
  [[nodiscard]] std::unique_ptr<Simulator> make_simulator(const SimulatorSettings& settings) const;
};

/// `automatic` takes CUDA where there is a device. Throws RunError if what was asked for is absent.
BackendChoice choose_backend(const Hardware& hardware, const Survey& found);

/// The same among this machine's devices.
BackendChoice choose_backend(const Hardware& hardware);

}  // namespace everstreet::cuda
