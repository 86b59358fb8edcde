#include "capture/stream/readback/readback_ring.hpp"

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

  int count() {
    const std::scoped_lock lock(mutex_);
    return static_cast<int>(slots_.size());
  }

 private:
  std::mutex mutex_;
  std::condition_variable given_;
  std::vector<int> slots_;
};

ReadbackRing::ReadbackRing(std::unique_ptr<ReadbackDriver> driver, int slots)
    : driver_(std::move(driver)), free_(std::make_shared<FreeSlots>()) {
  EVERSTREET_ASSERT(slots > 0);
  grow_to(slots);
}

void ReadbackRing::GiveBack::operator()() const { free->give(slot); }

void ReadbackRing::grow_to(int slots) {
  while (slots_ < slots) free_->give(slots_++);
  in_flight_.reserve(slots_);
}

bool ReadbackRing::wants_frames(int count) {
  return is_empty() || (free_->count() >= count && !driver_->has_passed(in_flight_.front().slot));
}

int ReadbackRing::push(unsigned gl_buffer, std::size_t first_byte, std::size_t bytes) {
  const int slot = free_->wait_for_one();
  in_flight_.push_back({slot, driver_->start_copy(slot, gl_buffer, first_byte, bytes)});
  return slot;
}

ReadbackRing::Loan ReadbackRing::take() {
  EVERSTREET_ASSERT(!is_empty());
  const Flight flight = in_flight_.front();
  driver_->wait(flight.slot);
  in_flight_.erase(in_flight_.begin());
  return {flight.bytes, {free_, flight.slot}};
}

}  // namespace everstreet
