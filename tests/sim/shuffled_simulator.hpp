// A back end that runs every phase in a different random order. A rule that raced would change the result.
#pragma once

#include <numeric>
#include <random>

#include "sim/step/host_memory.hpp"
#include "sim/step/phased_simulator.hpp"

namespace everstreet {

class ShuffledDevice : public HostMemory {
 public:
  explicit ShuffledDevice(unsigned seed) : engine_(seed) {}

  /// Backwards or forwards from a random start, in strides of a large prime.
  template <class Function>
  void for_each(const char* /*phase*/, int count, const Function& function) {
    const std::uint64_t stride = engine_() % 2 == 0 ? 1000003 : count - 1;
    const std::uint64_t start = engine_();
    for (int turn = 0; turn < count; ++turn) function(static_cast<int>((start + turn * stride) % count));
  }

  static void sort_by_key(const char* /*phase*/, HostSpan<std::uint64_t> keys, HostSpan<int> values, int count) {
    std::vector<std::pair<std::uint64_t, int>> pairs(count);
    for (int index = 0; index < count; ++index) pairs[index] = {keys[index], values[index]};
    std::ranges::stable_sort(pairs, {}, &std::pair<std::uint64_t, int>::first);
    for (int index = 0; index < count; ++index) std::tie(keys[index], values[index]) = pairs[index];
  }

  template <class Predicate>
  static void select(int count, const Predicate& passes, HostSpan<int> out, HostSpan<int> out_count) {
    out_count[0] = 0;
    for (int index = 0; index < count; ++index) {
      if (passes(index)) out[out_count[0]++] = index;
    }
  }

 private:
  std::mt19937 engine_;
};

using ShuffledSimulator = PhasedSimulator<ShuffledDevice, HostSpan>;

}  // namespace everstreet
