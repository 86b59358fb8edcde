// Words that many agents write in one phase and read in a later one. Each write is a maximum or a sum of integers, so
// their order cannot matter, and each word bears its tick, so none needs clearing.
#pragma once

#include <cstdint>

#include "core/math.hpp"

namespace everstreet {

inline constexpr unsigned mark_bits = 40;
inline constexpr std::uint64_t greatest_mark = (1ULL << mark_bits) - 1;

/// 0 if nobody wrote for this tick.
EVERSTREET_HD inline std::uint64_t read_mark(std::uint64_t word, std::int64_t tick) {
  const std::uint64_t value = word ^ (static_cast<std::uint64_t>(tick) << mark_bits);
  return value <= greatest_mark ? value : 0;
}

template <class Words>
EVERSTREET_HD inline void mark_most(const Words& words, int index, std::int64_t tick, std::uint64_t value) {
  words.update(index, [=](std::uint64_t word) {
    return static_cast<std::uint64_t>(tick) << mark_bits | math::max(read_mark(word, tick), value);
  });
}

template <class Words>
EVERSTREET_HD inline void mark_sum(const Words& words, int index, std::int64_t tick, std::uint64_t value) {
  words.update(index, [=](std::uint64_t word) {
    return static_cast<std::uint64_t>(tick) << mark_bits | (read_mark(word, tick) + value);
  });
}

/// Lengths are marked in whole centimetres.
EVERSTREET_HD inline std::uint64_t to_mark(float length_m) {
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(100.0f * length_m) + 1);
}
EVERSTREET_HD inline float marked_m(std::uint64_t mark) {
  return 0.01f * static_cast<float>(static_cast<std::int64_t>(mark));
}

}  // namespace everstreet
