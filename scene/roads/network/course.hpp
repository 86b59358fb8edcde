// A line on the ground made of straights and arcs: a centre line, a kerb or a row of house fronts.
#pragma once

#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

/// A point on a course, and the way that the course runs there.
struct Station {
  vec2 position_m{};
  vec2 direction{1.0f, 0.0f};

  [[nodiscard]] vec2 beside(float right_m) const { return position_m - right_m * left_of(direction); }
};

class Course {
 public:
  explicit Course(Station start) : start_(start) {}

  /// Adds a piece. A positive curvature bends to the left.
  Course& then(float length_m, float curvature_per_m = 0.0f);

  [[nodiscard]] float length_m() const { return length_m_; }
  [[nodiscard]] bool is_straight() const;

  /// Goes on straight beyond both ends.
  [[nodiscard]] Station at(float along_m) const;
  [[nodiscard]] float curvature_per_m(float along_m) const;

  /// Distances from `from_m` to `to_m`, both included, between which the course is nearly straight.
  [[nodiscard]] std::vector<float> mesh_stops_m(float from_m, float to_m) const;

 private:
  struct Piece {
    float length_m;
    float curvature_per_m;
  };

  Station start_;
  std::vector<Piece> pieces_;
  float length_m_ = 0.0f;
};

}  // namespace everstreet
