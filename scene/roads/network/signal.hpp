// A fixed-time traffic signal. Its aspect is a function of time, so the rules and the renderer need share no state.
#pragma once

#include <cstdint>

#include "core/math.hpp"

namespace everstreet {

enum class Aspect : std::uint8_t { green, amber, red };

struct Signal {
  float cycle_s = 0.0f;  ///< 0 where there is no signal.
  float green_from_s = 0.0f;
  float green_s = 0.0f;
  float amber_s = 0.0f;

  [[nodiscard]] EVERSTREET_HD bool exists() const { return cycle_s > 0.0f; }

  /// Not positive while it is red.
  [[nodiscard]] EVERSTREET_HD float until_red_s(double time_s) const {
    const double since_s = time_s - green_from_s;
    return green_s + amber_s - static_cast<float>(since_s - cycle_s * std::floor(since_s / cycle_s));
  }

  [[nodiscard]] EVERSTREET_HD Aspect aspect(double time_s) const {
    const float left_s = until_red_s(time_s);
    if (left_s <= 0.0f) return Aspect::red;
    return left_s <= amber_s ? Aspect::amber : Aspect::green;
  }
};

}  // namespace everstreet
