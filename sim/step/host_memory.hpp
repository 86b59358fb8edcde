// The primitives of a Device (see phased_simulator.hpp) that only hold and move data, for the host's own memory.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <deque>
#include <span>
#include <vector>

#include "sim/agents/agent_state.hpp"
#include "sim/step/zeroed_pages.hpp"

namespace everstreet {

template <class T>
class HostSpan {
 public:
  HostSpan() = default;
  explicit HostSpan(T* data) : data_(data) {}

  T& operator[](std::ptrdiff_t index) const { return data_[index]; }
  [[nodiscard]] T* data() const { return data_; }

  void prefetch(std::ptrdiff_t index) const {
    const auto* bytes = reinterpret_cast<const char*>(data_ + index);
    asm volatile("");  // Or the compiler takes a function of hints for one with no effect, and drops it.
    __builtin_prefetch(bytes);
    if constexpr (sizeof(T) > 64) {
      __builtin_prefetch(bytes + sizeof(T) / 2);
      __builtin_prefetch(bytes + sizeof(T) - 1);
    }
  }

  template <class Other>
  [[nodiscard]] HostSpan<Other> as() const {
    return HostSpan<Other>(reinterpret_cast<Other*>(data_));
  }

  template <class Function>
  T update(std::ptrdiff_t index, Function function) const {
    const std::atomic_ref<T> word(data_[index]);
    T old = word.load(std::memory_order_relaxed);
    while (!word.compare_exchange_weak(old, function(old), std::memory_order_relaxed)) {
    }
    return old;
  }

  T add(std::ptrdiff_t index, T value) const {
    return std::atomic_ref<T>(data_[index]).fetch_add(value, std::memory_order_relaxed);
  }

  T raise(std::ptrdiff_t index, T value) const {
    const std::atomic_ref<T> word(data_[index]);
    T old = word.load(std::memory_order_relaxed);
    while (old < value && !word.compare_exchange_weak(old, value, std::memory_order_relaxed)) {
    }
    return old;
  }

 private:
  T* data_ = nullptr;
};

class HostMemory {
 public:
  template <class T>
  HostSpan<T> allocate(int count) {
    return HostSpan<T>(reinterpret_cast<T*>(arrays_.emplace_back(sizeof(T) * count).data()));
  }

  void free_all() { arrays_.clear(); }

  void zero_all() {
    for (ZeroedPages& array : arrays_) array.zero();
  }

  template <class T>
  void upload(HostSpan<T> to, int first, std::span<const T> values) {
    std::ranges::copy(values, to.data() + first);
  }

  template <class T>
  void download(HostSpan<T> from, int first, std::span<T> values) {
    std::copy_n(from.data() + first, values.size(), values.begin());
  }

  static int at_most(HostSpan<int> count, int /*most*/) { return count[0]; }

  static void finish() {}
  /// Only the next step writes `around` again.
  void post(HostSpan<Probe> probe, HostSpan<Surroundings> around, int count) {
    posted_ = probe[0];
    posted_.around = std::span(around.data(), count);
  }
  [[nodiscard]] const Probe& collect() const { return posted_; }

 private:
  std::deque<ZeroedPages> arrays_;
  Probe posted_;
};

}  // namespace everstreet
