// The step built for the device.

#include "cuda/cuda_backend.hpp"
#include "cuda/cuda_device.cuh"
#include "sim/step/phased_simulator.hpp"

namespace everstreet::cuda {

std::unique_ptr<Simulator> make_simulator(const SimulatorSettings& settings, int device) {
  return std::make_unique<PhasedSimulator<CudaDevice, DeviceSpan>>(settings, device);
}

}  // namespace everstreet::cuda
