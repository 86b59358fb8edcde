#include "cuda/backend_choice.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/parallel.hpp"

namespace everstreet::cuda {

std::unique_ptr<Simulator> BackendChoice::make_simulator(const SimulatorSettings& settings) const {
  return cuda_device ? cuda::make_simulator(settings, *cuda_device) : make_cpu_simulator(settings, threads);
}

BackendChoice choose_backend(const Hardware& hardware, const Survey& found) {
  if (hardware.backend == Backend::cuda && found.devices.empty()) {
    throw RunError(fmt::format("there is no CUDA device: {}. Use --backend cpu", found.why_none));
  }
  if (hardware.backend == Backend::cpu || found.devices.empty()) {
    const int threads = hardware.threads > 0 ? hardware.threads : available_cores();
    return {std::nullopt, threads, fmt::format("{} CPU thread{}", threads, threads == 1 ? "" : "s")};
  }
  const int device = hardware.device.value_or(0);
  if (device >= std::ssize(found.devices)) {
    throw RunError(
        fmt::format("there is no CUDA device {}; they are numbered 0 to {}", device, found.devices.size() - 1));
  }
  return {device, hardware.threads, found.devices[device]};
}

BackendChoice choose_backend(const Hardware& hardware) {
  return choose_backend(hardware, hardware.backend == Backend::cpu ? Survey{} : survey());
}

}  // namespace everstreet::cuda
