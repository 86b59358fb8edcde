// Finds the lines that pass near a place, at a cost that does not grow with their number.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

class LineIndex {
 public:
  explicit LineIndex(double square_m) : square_m_(square_m) {}

  /// Lists an item wherever its line passes.
  void add(int item, std::span<const dvec2> line_m);
  /// After the last `add`.
  void finish();

  /// In rising order: all the items that come within `reach_m` of the box with these corners, and some more.
  [[nodiscard]] std::vector<int> near(dvec2 a_m, dvec2 b_m, double reach_m) const;

 private:
  struct Entry {
    int column;
    int row;
    int item;

    auto operator<=>(const Entry&) const = default;
  };

  [[nodiscard]] ivec2 square_of(dvec2 point_m) const { return {glm::floor(point_m / square_m_)}; }

  double square_m_;
  std::vector<Entry> entries_;
};

}  // namespace everstreet
