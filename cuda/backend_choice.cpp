#include "cuda/backend_choice.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/machine.hpp"
#include "core/parallel.hpp"

namespace everstreet::cuda {

std::unique_ptr<Simulator> BackendChoice::make_simulator(const SimulatorSettings& settings) const {
  return cuda_device ? cuda::make_simulator(settings, *cuda_device) : make_cpu_simulator(settings, threads);
}

std::string BackendChoice::description() const {
  return fmt::format("{} on {}{}", backend_name(), device_name,
                     why_not_cuda.empty() ? "" : fmt::format(" (not on the GPU: {})", why_not_cuda));
}

BackendChoice choose_backend(const Hardware& hardware, int agents, const Survey& found) {
  if (hardware.backend == Backend::cuda && found.devices.empty()) {
    throw RunError(fmt::format("there is no CUDA device: {}. Or use --backend cpu", found.why_none));
  }
  const int threads = hardware.threads > 0 ? hardware.threads : available_cores();
  BackendChoice cpu{std::nullopt, threads, fmt::format("{} CPU thread{}", threads, threads == 1 ? "" : "s")};
  if (hardware.backend == Backend::cpu) return cpu;
  if (found.devices.empty()) {
    if (found.has_gpu) cpu.why_not_cuda = found.why_none;
    return cpu;
  }
  const int device = hardware.device.value_or(0);
  if (device >= std::ssize(found.devices)) {
    throw RunError(
        fmt::format("there is no CUDA device {}; they are numbered 0 to {}", device, found.devices.size() - 1));
  }
  if (hardware.backend == Backend::automatic && agents < fewest_agents_for_cuda) {
    cpu.why_not_cuda = "a CPU moves so few agents faster; --backend cuda overrides that";
    return cpu;
  }
  return {device, hardware.threads, found.devices[device]};
}

BackendChoice choose_backend(const Hardware& hardware, int agents) {
  return choose_backend(hardware, agents, survey_for(hardware));
}

Survey survey_for(const Hardware& hardware) {
  return hardware.backend == Backend::cpu ? Survey{.has_gpu = has_nvidia_driver()} : survey();
}

}  // namespace everstreet::cuda
