#include "capture/stream/readback/readback_ring.hpp"

#include <gtest/gtest.h>

#include <map>
#include <thread>

namespace everstreet {
namespace {

/// A GPU that finishes a copy only when `lag` more have been queued, or when it is waited for. Until then the slot
/// holds rubbish. The buffer's name plus the first byte stand for its contents.
class LateFences final : public ReadbackDriver {
 public:
  LateFences(int lag, int& stalls) : lag_(lag), stalls_(stalls) {}

  std::span<const std::byte> start_copy(int slot, unsigned gl_buffer, std::size_t first_byte,
                                        std::size_t /*bytes*/) override {
    Copy& copy = copies_[slot];
    EXPECT_TRUE(copy.is_done) << "a slot in flight was written again";
    copy = {std::byte{255}, static_cast<std::byte>(gl_buffer + first_byte), ++queued_, false};
    return {&copy.memory, 1};
  }

  bool has_passed(int slot) override { return queued_ - copies_.at(slot).number >= lag_; }

  void wait(int slot) override {
    stalls_ += has_passed(slot) ? 0 : 1;
    Copy& copy = copies_.at(slot);
    copy.memory = copy.value;
    copy.is_done = true;
  }

 private:
  struct Copy {
    std::byte memory{};
    std::byte value{};
    int number = 0;
    bool is_done = true;
  };

  int lag_;
  int& stalls_;
  int queued_ = 0;
  std::map<int, Copy> copies_;
};

/// Runs 100 frames through a ring as the stream does, and returns how often it stalled.
template <class Consume>
int stalls_of(int slots, int lag, Consume consume, int batch = 1) {
  int stalls = 0;
  ReadbackRing ring(std::make_unique<LateFences>(lag, stalls), slots);
  unsigned drawn = 0;
  for (int frame = 0; frame < 100; ++frame) {
    for (; ring.wants_frames(batch); drawn += batch) {
      for (int place = 0; place < batch; ++place) ring.push(drawn, place, 1);
    }
    consume(frame, ring.take());
  }
  return stalls;
}

void expect_frame(int frame, const ReadbackRing::Loan& loan) {
  EXPECT_EQ(static_cast<int>(loan.bytes[0]), frame);
  loan.give_back();
}

TEST(ReadbackRing, NeverStallsOnFencesThatAreLateByLessThanItsLength) {
  for (int lag = 0; lag < 4; ++lag) EXPECT_EQ(stalls_of(4, lag, expect_frame), 0) << lag;
}

TEST(ReadbackRing, WithRoomForTwoBatchesNeverStallsOnFencesThatAreABatchLate) {
  EXPECT_EQ(stalls_of(16, 8, expect_frame, 8), 0);
  EXPECT_GT(stalls_of(15, 8, expect_frame, 8), 0);
}

TEST(ReadbackRing, WaitsForLaterFencesAndStillGivesEveryFrameInOrder) {
  EXPECT_EQ(stalls_of(3, 10, expect_frame), 100);
}

TEST(ReadbackRing, ASlowConsumerHoldsDrawingBackAndKeepsItsPixels) {
  std::vector<std::jthread> encoders;
  stalls_of(3, 1, [&](int frame, ReadbackRing::Loan loan) {
    encoders.emplace_back([frame, held = std::move(loan)] {
      std::this_thread::sleep_for(std::chrono::milliseconds(frame % 3));
      expect_frame(frame, held);
    });
    if (frame == 99) encoders.clear();
  });
}

}  // namespace
}  // namespace everstreet
