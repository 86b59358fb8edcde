// A smooth function given by a few landmarks.
#pragma once

#include <initializer_list>

#include "core/vectors.hpp"

namespace everstreet {

/// Passes through `keys`, which are (x, value) pairs in rising x, is level at their peaks and troughs, and is constant
/// beyond the ends. Slopes are the harmonic means of Fritsch and Butland (1984), which never overshoot.
inline float curve_through(std::initializer_list<vec2> keys, float x) {
  const vec2* key = keys.begin();
  const int last = static_cast<int>(keys.size()) - 1;
  if (x <= key[0].x) return key[0].y;
  if (x >= key[last].x) return key[last].y;
  const auto secant = [&](int from) { return (key[from + 1].y - key[from].y) / (key[from + 1].x - key[from].x); };
  const auto slope = [&](int at) {
    const float before = secant(math::max(at - 1, 0));
    const float after = secant(math::min(at, last - 1));
    return before * after > 0.0f ? 2.0f * before * after / (before + after) : 0.0f;
  };
  int from = 0;
  while (key[from + 1].x < x) ++from;
  const float width = key[from + 1].x - key[from].x;
  const float t = (x - key[from].x) / width;
  return glm::mix(key[from].y, key[from + 1].y, t * t * (3.0f - 2.0f * t)) +
         width * t * (1.0f - t) * (slope(from) * (1.0f - t) - slope(from + 1) * t);
}

}  // namespace everstreet
