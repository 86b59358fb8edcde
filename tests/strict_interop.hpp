// CUDA's OpenGL interop as its documents describe it, over host memory.
#pragma once

#include <gtest/gtest.h>

#include <cstring>
#include <functional>
#include <vector>

#include "cuda/shared_poses.hpp"

namespace everstreet {

/// The OpenGL side of it.
struct SharedBuffer {
  bool is_shareable = true;
  std::function<std::size_t(unsigned)> size_of;
  std::function<void(unsigned, std::span<const std::byte>)> receive;  ///< When it is unmapped.
  std::function<void()> wait_for_opengl = [] {};
  bool is_registered = false;
  bool is_mapped = false;
  int registrations = 0;
  int mappings = 0;
};

/// A mapping is new memory that holds rubbish, and what is written reaches OpenGL only when it is unmapped.
class StrictInterop final : public cuda::Interop {
 public:
  explicit StrictInterop(SharedBuffer& buffer) : buffer_(buffer) {}

  PoseAddress allocate(int places, std::size_t place_bytes) override {
    ring_.resize(places * place_bytes);
    is_marked_.resize(places);
    return address_of(ring_);
  }

  void mark(int place) override { is_marked_.at(place) = 1; }

  bool register_buffer(unsigned gl_buffer) override {
    EXPECT_FALSE(buffer_.is_registered);
    name_ = gl_buffer;
    ++buffer_.registrations;
    return buffer_.is_registered = buffer_.is_shareable;
  }

  void unregister_buffer() noexcept override {
    EXPECT_TRUE(buffer_.is_registered && !buffer_.is_mapped);
    buffer_.is_registered = false;
  }

  Mapping map() override {
    EXPECT_TRUE(buffer_.is_registered && !buffer_.is_mapped);
    buffer_.wait_for_opengl();
    buffer_.is_mapped = true;
    ++buffer_.mappings;
    mapped_ = std::vector(buffer_.size_of(name_), std::byte{7});
    return {address_of(mapped_), mapped_.size()};
  }

  void copy_after(int place, PoseAddress to, PoseAddress from, std::size_t bytes) override {
    EXPECT_TRUE(buffer_.is_mapped && is_marked_.at(place) == 1);
    std::memcpy(reinterpret_cast<void*>(to), reinterpret_cast<const void*>(from), bytes);
  }

  void unmap() override {
    EXPECT_TRUE(buffer_.is_mapped);
    buffer_.is_mapped = false;
    buffer_.receive(name_, mapped_);
  }

 private:
  static PoseAddress address_of(std::vector<std::byte>& memory) {
    return PoseAddress{reinterpret_cast<std::uintptr_t>(memory.data())};
  }

  SharedBuffer& buffer_;
  unsigned name_ = 0;
  std::vector<std::byte> ring_;
  std::vector<char> is_marked_;
  std::vector<std::byte> mapped_;
};

}  // namespace everstreet
