// Random numbers as a pure function of seed, purpose, entity and tick (Philox 4x32, Salmon et al. 2011).
#pragma once

// Random123 would otherwise pull in the x86 intrinsics headers, which are slow to compile and unused here.
#define R123_USE_SSE 0
#define R123_USE_AES_NI 0
#define R123_USE_X86INTRIN_H 0
#include <Random123/philox.h>

#include <cstdint>
#include <iterator>
#include <string_view>

#include "core/math.hpp"

namespace everstreet {

/// FNV-1a, to use a name as an entity.
EVERSTREET_HD constexpr std::uint64_t name_key(std::string_view name) {
  std::uint64_t hash = 0xcbf29ce484222325ULL;
  for (const char letter : name) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3ULL;
  return hash;
}

/// What numbers are drawn for, written as a string literal. Different purposes share no numbers.
struct Purpose {
  consteval Purpose(const char* name) : key(name_key(name)) {}
  std::uint64_t key;
};

/// The numbers that belong to one key. Make one where it is needed; never keep or share it.
/// Draw in separate statements or inside braces: C++ leaves the order of a call's arguments open.
class Random {
 public:
  EVERSTREET_HD Random(std::uint64_t seed, Purpose purpose, std::uint64_t entity = 0, std::uint64_t tick = 0)
      : key_{{low(seed ^ purpose.key), high(seed ^ purpose.key)}},
        // The last word holds the top of a 40-bit tick above a 24-bit count of blocks.
        counter_{{low(entity), high(entity), low(tick), high(tick) << 24U}} {}

  EVERSTREET_HD std::uint32_t bits() {
    if (used_ == 4) {
      block_ = philox4x32_R(10, counter_, key_);
      ++counter_.v[3];
      used_ = 0;
    }
    return block_.v[used_++];
  }

  /// 64 bits, to serve as another seed or entity.
  EVERSTREET_HD std::uint64_t key() {
    const std::uint64_t first = bits();
    return first << 32U | bits();
  }

  /// In [0, 1).
  EVERSTREET_HD float uniform() { return static_cast<float>(bits() >> 8U) * 0x1p-24f; }
  EVERSTREET_HD float uniform(float from, float to) { return from + (to - from) * uniform(); }

  /// Both ends are included.
  EVERSTREET_HD int integer(int from, int to) {
    return from + static_cast<int>(static_cast<std::uint64_t>(to - from + 1) * bits() >> 32U);
  }

  EVERSTREET_HD bool chance(float probability) { return uniform() < probability; }

  /// Box and Muller's transform.
  EVERSTREET_HD float normal(float mean, float stddev) {
    const float radius = std::sqrt(-2.0f * math::log(1.0f - uniform()));
    return mean + stddev * radius * math::cos(math::tau * uniform());
  }

  /// One of the items, each as likely as the others.
  template <class Items>
  auto pick(const Items& items) {
    return items[integer(0, static_cast<int>(std::size(items)) - 1)];
  }

  /// An index, as likely as its weight; -1 if no weight is positive.
  template <class Weights>
  int weighted(const Weights& weights) {
    double total = 0.0;
    for (const auto weight : weights) total += weight;
    double rest = total * uniform();
    int chosen = -1;
    for (int index = 0; index < static_cast<int>(std::size(weights)) && rest >= 0.0; ++index) {
      if (weights[index] > 0) chosen = index;
      rest -= weights[index];
    }
    return chosen;
  }

 private:
  EVERSTREET_HD static constexpr std::uint32_t low(std::uint64_t word) { return static_cast<std::uint32_t>(word); }
  EVERSTREET_HD static constexpr std::uint32_t high(std::uint64_t word) { return low(word >> 32U); }

  philox4x32_key_t key_;
  philox4x32_ctr_t counter_;
  philox4x32_ctr_t block_{};
  int used_ = 4;
};

}  // namespace everstreet
