// The wrapping sheet on which a surface is painted before it is packed into maps.
#pragma once

#include <vector>

#include "core/random.hpp"
#include "scene/art/materials/surfaces/noise.hpp"

namespace everstreet::surfaces {

struct Texel {
  vec3 color{1.0f};  ///< Only ratios matter, since packing scales each channel's mean to 1.
  float roughness = 1.0f;
  float height_m = 0.0f;
  float metallic = 1.0f;
};

/// A factor on colour that leans to red where `amount` is positive and to blue where it is negative.
inline vec3 warmth(float amount) { return {1.0f + amount, 1.0f, 1.0f - amount}; }

/// An ellipse on a canvas.
struct Dab {
  vec2 center_m{};
  vec2 radii_m{};
  vec2 axis{1, 0};  ///< The direction of the first radius.
};

class Canvas {
 public:
  /// `paint(index, position_m)` gives each texel.
  template <class Paint>
  Canvas(float period_m, Paint paint) : period_m_(period_m) {
    texels_.reserve(map_size * map_size);
    for (int y = 0; y < map_size; ++y) {
      for (int x = 0; x < map_size; ++x) {
        texels_.push_back(paint(texel_index(x, y), vec2(x + 0.5f, y + 0.5f) * texel_m()));
      }
    }
  }

  /// Calls `touch(texel, offset)` within the dab. `offset` is along its axes, and 1 long at its rim.
  template <class Touch>
  void dab(const Dab& shape, Touch touch) {
    const vec2 center = shape.center_m / texel_m();
    const vec2 radii = shape.radii_m / texel_m();
    const vec2 reach = glm::abs(shape.axis) * radii.x + glm::abs(left_of(shape.axis)) * radii.y;
    const vec2 along = shape.axis / radii.x;
    const vec2 across = left_of(shape.axis) / radii.y;
    const ivec2 low = glm::ceil(center - reach);
    const ivec2 high = glm::floor(center + reach);
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const vec2 from_center = vec2(x, y) - center;
        const vec2 offset(glm::dot(from_center, along), glm::dot(from_center, across));
        if (glm::dot(offset, offset) < 1.0f) touch(texels_[texel_index(x, y)], offset);
      }
    }
  }

  /// Calls `touch(texel, index)` everywhere.
  template <class Touch>
  void wash(Touch touch) {
    for (int index = 0; index < map_size * map_size; ++index) touch(texels_[index], index);
  }

  /// A dab anywhere, at any angle, of between half these radii and the whole of them.
  [[nodiscard]] Dab random_dab(Random& random, vec2 radii_m) const;

  /// Scatters soft-edged marks that multiply the colour by up to `factor`.
  void stain(Random& random, int count, vec2 radii_m, vec3 factor);

  /// Scatters dark, wandering hairlines.
  void crack(Random& random, int count, float length_m);

  /// Takes out the changes of tone that are as long as the canvas, since they would show where it repeats.
  void even_out();

  [[nodiscard]] SurfaceMaps pack() const;

 private:
  [[nodiscard]] float texel_m() const { return period_m_ / map_size; }

  float period_m_;
  std::vector<Texel> texels_;
};

}  // namespace everstreet::surfaces
