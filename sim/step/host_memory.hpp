// The primitives of a Device (see phased_simulator.hpp) that only hold and move data, for the host's own memory.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "sim/agents/agent_state.hpp"

namespace everstreet {

template <class T>
class HostSpan {
 public:
  HostSpan() = default;
  explicit HostSpan(T* data) : data_(data) {}

  T& operator[](std::ptrdiff_t index) const { return data_[index]; }
  [[nodiscard]] T* data() const { return data_; }

 private:
  T* data_ = nullptr;
};

class HostMemory {
 public:
  template <class T>
  HostSpan<T> allocate(int count) {
    return HostSpan<T>(reinterpret_cast<T*>(arrays_.emplace_back(sizeof(T) * count).data()));
  }

  void zero_all() {
    for (std::vector<std::byte>& array : arrays_) std::ranges::fill(array, std::byte{});
  }

  template <class T>
  void upload(HostSpan<T> to, int first, std::span<const T> values) {
    std::ranges::copy(values, to.data() + first);
  }

  template <class T>
  void download(HostSpan<T> from, std::span<T> values) {
    std::copy_n(from.data(), values.size(), values.begin());
  }

  void post(HostSpan<Probe> probe) { posted_ = probe[0]; }
  [[nodiscard]] const Probe& collect() const { return posted_; }

 private:
  std::vector<std::vector<std::byte>> arrays_;
  Probe posted_;
};

}  // namespace everstreet
