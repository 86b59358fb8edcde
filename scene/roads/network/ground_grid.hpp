// Ground of any shape, as heights at the corners of squares. Each square is two flat triangles, which meet along the
// diagonal that rises with both x and y.
#pragma once

#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

/// Beyond its edges it goes on as it is there.
struct GroundGrid {
  dvec2 origin_m{};
  double square_m = 1.0;
  ivec2 nodes{2};                ///< At least two each way.
  std::vector<float> heights_m;  ///< Row by row.

  [[nodiscard]] std::size_t index_of(ivec2 node) const { return static_cast<std::size_t>(node.y) * nodes.x + node.x; }
  [[nodiscard]] float& at(ivec2 node) { return heights_m[index_of(node)]; }
  [[nodiscard]] float at(ivec2 node) const { return heights_m[index_of(node)]; }
  [[nodiscard]] dvec2 position_m(ivec2 node) const { return origin_m + square_m * dvec2(node); }
  /// In squares from the origin, and kept within the grid.
  [[nodiscard]] dvec2 place_of(dvec2 point_m) const {
    return glm::clamp((point_m - origin_m) / square_m, dvec2(0.0), dvec2(nodes - 1));
  }

  /// Visits the corners of every square that a box reaches into.
  template <class Visit>
  void for_nodes(dvec2 low_m, dvec2 high_m, Visit visit) const {
    const ivec2 first(glm::floor(place_of(low_m)));
    const ivec2 last(glm::ceil(place_of(high_m)));
    for (int row = first.y; row <= last.y; ++row) {
      for (int column = first.x; column <= last.x; ++column) visit(ivec2(column, row));
    }
  }

  [[nodiscard]] double height_m(dvec2 point_m) const;
  /// Over a metre either way.
  [[nodiscard]] dvec2 slope(dvec2 point_m) const;
  /// Bounds on the lowest and the highest ground in a box.
  [[nodiscard]] dvec2 range_m(dvec2 low_m, dvec2 high_m) const;
  [[nodiscard]] bool is_level_within(dvec2 low_m, dvec2 high_m) const {
    const dvec2 both_m = range_m(low_m, high_m);
    return both_m.x == both_m.y;
  }

  /// A grid of few squares that is nowhere above this one.
  [[nodiscard]] GroundGrid underside() const;
};

}  // namespace everstreet
