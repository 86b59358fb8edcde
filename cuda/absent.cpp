// Stands in for the .cu files where the program is built without the CUDA toolkit.

#include "core/error.hpp"
#include "core/machine.hpp"
#include "cuda/cuda_backend.hpp"

namespace everstreet::cuda {

DriverReport ask_driver() { return {.has_kernel_driver = has_nvidia_driver()}; }

std::unique_ptr<Simulator> make_simulator(const SimulatorSettings& /*settings*/, int /*device*/) {
  throw RunError(survey().why_none);
}

std::unique_ptr<Interop> make_interop(int /*device*/) { throw RunError(survey().why_none); }

}  // namespace everstreet::cuda
