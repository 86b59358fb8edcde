// The squares in which a town is dressed.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "scene/roads/maps/geometry/polyline.hpp"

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
  [[nodiscard]] bool holds(dvec2 point_m) const { return holding(point_m) == *this; }
  [[nodiscard]] double distance_m(dvec2 point_m) const {
    return glm::distance(point_m, glm::clamp(point_m, low_m(), high_m()));
  }
  [[nodiscard]] std::uint64_t key() const {
    return static_cast<std::uint64_t>(static_cast<std::uint32_t>(column)) << 32U | static_cast<std::uint32_t>(row);
  }

  /// The part of a span along a line that lies in the cell. A line along a border lies in one cell only.
  [[nodiscard]] std::optional<dvec2> clip(const LinePlace& line, dvec2 span_m) const {
    for (int axis = 0; axis < 2; ++axis) {
      const dvec2 borders_m = dvec2(low_m()[axis], high_m()[axis]) - line.position_m[axis];
      if (line.direction[axis] == 0.0) {
        if (borders_m.x > 0.0 || borders_m.y <= 0.0) return std::nullopt;
        continue;
      }
      const dvec2 along_m = borders_m / line.direction[axis];
      span_m = {math::max(span_m.x, math::min(along_m.x, along_m.y)),
                math::min(span_m.y, math::max(along_m.x, along_m.y))};
    }
    return span_m.x < span_m.y ? std::optional(span_m) : std::nullopt;
  }
};

}  // namespace everstreet
