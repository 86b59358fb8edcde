// Stands in for the .cu files where the program is built without the CUDA toolkit.

#include "core/error.hpp"
#include "cuda/cuda_backend.hpp"

namespace everstreet::cuda {

Survey survey() { return {.why_none = "this program was built without the CUDA toolkit (12 or newer)"}; }

std::unique_ptr<Simulator> make_simulator(const SimulatorSettings& /*settings*/, int /*device*/) {
  throw RunError(survey().why_none);
}

std::unique_ptr<Interop> make_interop() { throw RunError(survey().why_none); }

}  // namespace everstreet::cuda
