#include "cuda/shared_poses.hpp"

#include "core/error.hpp"

namespace everstreet::cuda {

std::unique_ptr<SharedPoses> SharedPoses::share(std::unique_ptr<Interop> interop, unsigned gl_buffer) {
  if (!interop->register_buffer(gl_buffer)) return nullptr;
  return std::unique_ptr<SharedPoses>(new SharedPoses(std::move(interop)));
}

void SharedPoses::write(Simulator& simulator) {
  // The address may differ from one mapping to the next.
  const Interop::Mapping mapping = interop_->map();
  try {
    EVERSTREET_ASSERT(mapping.bytes >= simulator.settings().limits.drawn_agents * sizeof(PoseRecord));
    simulator.write_poses(mapping.address);
  } catch (...) {
    interop_->unmap();
    throw;
  }
  interop_->unmap();
}

}  // namespace everstreet::cuda
