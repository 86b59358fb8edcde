// The squares in which a town is dressed.
#pragma once

#include <compare>
#include <cstdint>

#include "core/vectors.hpp"

namespace everstreet {

struct TownCell {
  static constexpr double side_m = 96.0;

  int column = 0;
  int row = 0;

  static TownCell holding(dvec2 point_m) {
    const ivec2 place(glm::floor(point_m / side_m));
    return {place.x, place.y};
  }

  auto operator<=>(const TownCell&) const = default;

  [[nodiscard]] dvec2 low_m() const { return side_m * dvec2(column, row); }
  [[nodiscard]] dvec2 high_m() const { return low_m() + side_m; }
  [[nodiscard]] dvec2 middle_m() const { return low_m() + 0.5 * side_m; }
  [[nodiscard]] double distance_m(dvec2 point_m) const {
    return glm::distance(point_m, glm::clamp(point_m, low_m(), high_m()));
  }
  [[nodiscard]] std::uint64_t key() const {
    return static_cast<std::uint64_t>(static_cast<std::uint32_t>(column)) << 32U | static_cast<std::uint32_t>(row);
  }
};

}  // namespace everstreet
