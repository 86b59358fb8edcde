#include "cuda/shared_poses.hpp"

#include <utility>

#include "core/error.hpp"

namespace everstreet::cuda {

std::unique_ptr<SharedPoses> SharedPoses::share(std::unique_ptr<Interop> interop, unsigned gl_buffer) {
  if (!interop->register_buffer(gl_buffer)) return nullptr;
  return std::unique_ptr<SharedPoses>(new SharedPoses(std::move(interop)));
}

SharedPoses::~SharedPoses() {
  try {
    hand_over();
  } catch (const RunError& error) {
    warn(error.what());
  }
  interop_->unregister_buffer();
}

void SharedPoses::write(Simulator& simulator, int frame) {
  // The address may differ from one mapping to the next.
  if (!mapping_) mapping_ = interop_->map();
  const std::size_t frame_bytes = simulator.settings().limits.drawn_agents * sizeof(PoseRecord);
  EVERSTREET_ASSERT(mapping_->bytes >= (frame + 1) * frame_bytes);
  simulator.write_poses(PoseAddress{static_cast<std::uintptr_t>(mapping_->address) + frame * frame_bytes});
}

void SharedPoses::hand_over() {
  if (std::exchange(mapping_, std::nullopt)) interop_->unmap();
}

}  // namespace everstreet::cuda
