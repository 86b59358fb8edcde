#include "cuda/shared_poses.hpp"

#include <utility>

#include "core/error.hpp"

namespace everstreet::cuda {

SharedPoses::SharedPoses(std::unique_ptr<Interop> interop, int places, int capacity)
    : interop_(std::move(interop)),
      frame_bytes_(capacity * sizeof(PoseRecord)),
      ring_(interop_->allocate(places, frame_bytes_)) {}

PoseAddress SharedPoses::frame_at(PoseAddress first, int frame) const {
  return PoseAddress{static_cast<std::uintptr_t>(first) + frame * frame_bytes_};
}

void SharedPoses::write(Simulator& simulator, int place) {
  EVERSTREET_ASSERT(simulator.settings().limits.drawn_agents * sizeof(PoseRecord) == frame_bytes_);
  simulator.write_poses(frame_at(ring_, place));
  interop_->mark(place);
}

bool SharedPoses::attach(unsigned gl_buffer) {
  detach();
  return is_attached_ = interop_->register_buffer(gl_buffer);
}

void SharedPoses::detach() noexcept {
  try {
    hand_over();
  } catch (const RunError& error) {
    warn(error.what());
  }
  if (std::exchange(is_attached_, false)) interop_->unregister_buffer();
}

void SharedPoses::show(int place, int frame) {
  // The address may differ from one mapping to the next.
  if (!mapping_) mapping_ = interop_->map();
  EVERSTREET_ASSERT(mapping_->bytes >= (frame + 1) * frame_bytes_);
  interop_->copy_after(place, frame_at(mapping_->address, frame), frame_at(ring_, place), frame_bytes_);
}

void SharedPoses::hand_over() {
  if (std::exchange(mapping_, std::nullopt)) interop_->unmap();
}

}  // namespace everstreet::cuda
