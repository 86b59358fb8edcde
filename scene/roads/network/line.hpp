// A polyline that is measured along its length.
#pragma once

#include <span>
#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

/// A point on a line, and the way that the line runs there.
struct Station {
  vec2 position_m{};
  vec2 direction{1.0f, 0.0f};

  [[nodiscard]] vec2 beside(float right_m) const { return position_m - right_m * left_of(direction); }
};

class Line {
 public:
  /// Points within a millimetre of the one before are skipped. What is left of no length runs 0.1 m along +x.
  explicit Line(std::span<const vec2> points_m);

  [[nodiscard]] float length_m() const { return along_m_.back(); }
  [[nodiscard]] const std::vector<vec2>& points_m() const { return points_m_; }

  /// Goes on straight beyond both ends.
  [[nodiscard]] Station at(float along_m) const;
  /// How far along it the nearest point is.
  [[nodiscard]] float nearest_m(vec2 point_m) const;

  /// Adds a part of it, moved by `offset_m`, to a list of points.
  void append_to(std::vector<vec2>& points_m, float from_m, float to_m, vec2 offset_m) const;

  /// With its corners rounded over about a metre and its ends kept. A straight line comes back as two points.
  [[nodiscard]] Line smoothed() const;

 private:
  std::vector<vec2> points_m_;
  std::vector<float> along_m_;
};

}  // namespace everstreet
