// The square on which a plant's cutout picture is painted, in metres from its corner.
#pragma once

#include <algorithm>
#include <memory>

#include "scene/types/material.hpp"

namespace everstreet::trees {

/// Dark brown, once a leaf's green multiplies it. It passes under what is painted already.
inline constexpr vec3 twig_color{0.62f, 0.24f, 0.7f};
/// Holes take the leaves' mean colour, so that filtering leaves no dark fringe.
inline constexpr vec3 mean_leaf_color{0.56f, 0.58f, 0.53f};

inline vec2 swung(vec2 direction, float angle_deg) {
  const vec2 turn = direction_of(math::radians(angle_deg));
  return turn.x * direction + turn.y * left_of(direction);
}

class Card {
 public:
  static constexpr int picture_size = 512;

  explicit Card(float side_m) : side_m_(side_m), texture_{picture_size, picture_size} {
    texture_.rgba.resize(4 * picture_size * picture_size);
    for (int texel = 0; texel < picture_size * picture_size; ++texel) put(texel, mean_leaf_color, 0);
  }

  /// `widest_at` and `half_width` are shares of the length.
  void blade(vec2 base_m, vec2 direction, float length_m, float half_width, float widest_at, vec3 color) {
    stroke(base_m, direction, length_m, color, [&](float t) {
      const float from_widest = t < widest_at ? 1 - t / widest_at : (t - widest_at) / (1 - widest_at);
      const float round = 1 - from_widest * from_widest;
      return half_width * length_m *
             (t < widest_at || widest_at > 0.5f ? std::sqrt(round) : round * (1 - 0.3f * from_widest));
    });
  }

  /// Fills what is within `half_width_m(t)` of a line, for t from 0 to 1. One side is darker, as a folded leaf is.
  template <class Width>
  void stroke(vec2 base_m, vec2 direction, float length_m, vec3 color, Width half_width_m) {
    const float texel_m = side_m_ / picture_size;
    const vec2 tip_m = base_m + length_m * direction;
    const float margin_m = 1.3f * math::max(half_width_m(0.0f), half_width_m(0.4f)) + texel_m;
    const ivec2 low = glm::max(ivec2((glm::min(base_m, tip_m) - margin_m) / texel_m), 0);
    const ivec2 high = glm::min(ivec2((glm::max(base_m, tip_m) + margin_m) / texel_m), picture_size - 1);
    for (int row = low.y; row <= high.y; ++row) {
      for (int column = low.x; column <= high.x; ++column) {
        const vec2 offset_m = (vec2(column, row) + 0.5f) * texel_m - base_m;
        const float t = glm::dot(offset_m, direction) / length_m;
        const float across_m = cross(direction, offset_m);
        if (t < 0 || t > 1 || std::fabs(across_m) > half_width_m(t)) continue;
        const int texel = row * picture_size + column;
        if (color == twig_color && texture_.rgba[4 * texel + 3] > 0) continue;
        put(texel, color * (across_m > 0 ? 1.0f : 0.85f) * (0.88f + 0.12f * t), 255);
      }
    }
  }

  [[nodiscard]] bool is_painted(vec2 place_m) const {
    const ivec2 texel(place_m / side_m_ * float{picture_size});
    return texture_.rgba[4 * (texel.y * picture_size + texel.x) + 3] > 0;
  }

  [[nodiscard]] bool fits(vec2 center_m, float radius_m) const {
    return std::min({center_m.x, center_m.y, side_m_ - center_m.x, side_m_ - center_m.y}) > radius_m;
  }

  [[nodiscard]] float side_m() const { return side_m_; }
  Texture finish() { return std::move(texture_); }

 private:
  /// The square root stands in for the sRGB curve.
  void put(int texel, vec3 color, std::uint8_t alpha) {
    for (int channel = 0; channel < 3; ++channel) {
      texture_.rgba[4 * texel + channel] =
          static_cast<std::uint8_t>(255.0f * std::sqrt(std::min(color[channel], 1.0f)));
    }
    texture_.rgba[4 * texel + 3] = alpha;
  }

  float side_m_;
  Texture texture_;
};

}  // namespace everstreet::trees
