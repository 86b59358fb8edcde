#include "capture/readback/readback_ring.hpp"

#include <condition_variable>
#include <mutex>

#include "core/error.hpp"

namespace everstreet {

class ReadbackRing::FreeSlots {
 public:
  void give(int slot) {
    const std::scoped_lock lock(mutex_);
    slots_.push_back(slot);
    given_.notify_one();
  }

  /// The one used last, whose memory is the most likely to be allocated and cached.
  int wait_for_one() {
    std::unique_lock lock(mutex_);
    given_.wait(lock, [&] { return !slots_.empty(); });
    const int slot = slots_.back();
    slots_.pop_back();
    return slot;
  }

  bool any() {
    const std::scoped_lock lock(mutex_);
    return !slots_.empty();
  }

 private:
  std::mutex mutex_;
  std::condition_variable given_;
  std::vector<int> slots_;
};

ReadbackRing::ReadbackRing(std::unique_ptr<ReadbackDriver> driver, int slots)
    : driver_(std::move(driver)), free_(std::make_shared<FreeSlots>()) {
  EVERSTREET_ASSERT(slots > 0);
  for (int slot = 0; slot < slots; ++slot) free_->give(slot);
}

bool ReadbackRing::wants_frame() {
  return is_empty() || (free_->any() && !driver_->has_passed(in_flight_.front().slot));
}

void ReadbackRing::push(unsigned gl_buffer, std::size_t bytes) {
  const int slot = free_->wait_for_one();
  in_flight_.push_back({slot, driver_->start_copy(slot, gl_buffer, bytes)});
}

ReadbackRing::Loan ReadbackRing::take() {
  EVERSTREET_ASSERT(!is_empty());
  const Flight flight = in_flight_.front();
  driver_->wait(flight.slot);
  in_flight_.pop_front();
  return {flight.bytes,
          std::shared_ptr<void>(free_.get(), [free = free_, slot = flight.slot](void*) { free->give(slot); })};
}

}  // namespace everstreet
