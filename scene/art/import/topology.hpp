// Finds what loose triangles have in common: equal values, and connected pieces.
#pragma once

#include <meshoptimizer.h>

#include <cstdint>
#include <numeric>
#include <vector>

#include "scene/art/import/raw_model.hpp"

namespace everstreet {

/// For each value, a number that it shares with those of equal bytes. They count from 0, in order of first use.
template <typename Value>
std::vector<std::uint32_t> number_equal_values(const std::vector<Value>& values) {
  std::vector<std::uint32_t> numbers(values.size());
  meshopt_generateVertexRemap(numbers.data(), nullptr, values.size(), values.data(), values.size(), sizeof(Value));
  return numbers;
}

/// The triangles over shared points. Corner c is corner c % 3 of triangle c / 3.
struct WeldedPoints {
  std::vector<vec3> positions;
  std::vector<std::uint32_t> point_of_corner;
  std::vector<std::vector<std::uint32_t>> corners_of_point;

  explicit WeldedPoints(const std::vector<RawTriangle>& triangles);
};

/// Union-find. A piece is named by its lowest member.
class Pieces {
 public:
  explicit Pieces(std::size_t members) : parents_(members) { std::iota(parents_.begin(), parents_.end(), 0U); }

  std::uint32_t piece_of(std::uint32_t member);
  void join(std::uint32_t a, std::uint32_t b);

 private:
  std::vector<std::uint32_t> parents_;
};

/// Gives a unit normal to every corner that lacks one: smooth within a smoothing group, and else across shallow edges.
void complete_normals(std::vector<RawTriangle>& triangles);

/// Clears `two_sided` on closed pieces that face outwards, whose backs cannot be seen.
void drop_hidden_backs(std::vector<RawTriangle>& triangles);

}  // namespace everstreet
