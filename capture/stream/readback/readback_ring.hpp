// A ring of pixel buffers with fences, so that drawing the next frames overlaps reading back and encoding the last.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace everstreet {

/// The graphics driver's share of the protocol, and nothing else. Called only on the drawing thread.
class ReadbackDriver {
 public:
  virtual ~ReadbackDriver() = default;

  /// Queues a copy of part of a GL buffer into a slot, with a fence behind it. The bytes mean nothing until that has
  /// passed.
  virtual std::span<const std::byte> start_copy(int slot, unsigned gl_buffer, std::size_t first_byte,
                                                std::size_t bytes) = 0;
  virtual bool has_passed(int slot) = 0;
  virtual void wait(int slot) = 0;
};

/// On the current OpenGL context.
std::unique_ptr<ReadbackDriver> make_gl_readback();

/// A slot is free, then in flight, then lent out, then free again.
class ReadbackRing {
 public:
  class FreeSlots;

  /// Frees a slot, on any thread.
  struct GiveBack {
    std::shared_ptr<FreeSlots> free;
    int slot = 0;

    void operator()() const;
  };

  struct Loan {
    std::span<const std::byte> bytes;
    GiveBack give_back;  ///< To be called once.
  };

  ReadbackRing(std::unique_ptr<ReadbackDriver> driver, int slots);

  /// Adds slots until there are this many.
  void grow_to(int slots);

  [[nodiscard]] bool is_empty() const { return in_flight_.empty(); }

  /// Whether to draw so many more frames before taking one: there is none to take, or taking would stall and they have
  /// free slots.
  [[nodiscard]] bool wants_frames(int count);

  /// Waits until a slot is free, which is how slow encoders or a slow disk hold the drawing back. Returns the slot.
  int push(unsigned gl_buffer, std::size_t first_byte, std::size_t bytes);
  /// The oldest frame in flight, once its fence has passed.
  Loan take();

 private:
  struct Flight {
    int slot;
    std::span<const std::byte> bytes;
  };

  std::unique_ptr<ReadbackDriver> driver_;
  std::shared_ptr<FreeSlots> free_;
  int slots_ = 0;
  std::vector<Flight> in_flight_;
};

}  // namespace everstreet
