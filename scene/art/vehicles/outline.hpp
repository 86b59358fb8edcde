// A convex flat shape, such as a window or a lamp, to be laid on a hull.
#pragma once

#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

class Outline {
 public:
  /// The inside is where `dot(inwards, point) >= offset`.
  struct Edge {
    vec2 inwards{};
    float offset = 0.0f;

    [[nodiscard]] float depth(vec2 point) const { return glm::dot(inwards, point) - offset; }
  };

  /// The convex hull of the points, with its corners cut back by `rounding`.
  explicit Outline(std::vector<vec2> points, float rounding = 0.0f);

  static Outline box(vec2 corner, vec2 opposite, float rounding = 0.0f);
  static Outline oval(vec2 center, vec2 radii, int sides = 8);
  static Outline stroke(vec2 from, vec2 to, float width);

  /// A negative margin grows the shape.
  [[nodiscard]] Outline inset(float margin) const;
  [[nodiscard]] Outline operator&(const Outline& other) const;
  /// The part within a range of the first or of the second coordinate.
  [[nodiscard]] Outline columns(float from, float to) const;
  [[nodiscard]] Outline rows(float from, float to) const;

  [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }

 private:
  [[nodiscard]] Outline slab(vec2 axis, float from, float to) const;

  std::vector<Edge> edges_;
};

}  // namespace everstreet
