// The height of the ground. It is made of flat facets, so that road, paint and wheels can all lie exactly on it.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "scene/roads/network/ground_grid.hpp"
#include "scene/types/ground_plane.hpp"

namespace everstreet {

/// A height along a line. It is straight between its points, and level beyond the first and the last.
class Elevation {
 public:
  /// Level at 0.
  Elevation() = default;
  Elevation(double along_m, double height_m) : points_m_{{along_m, height_m}} {}

  /// Goes on from the last point, with a grade that changes evenly from one value to another.
  void extend(double length_m, double grade_in, double grade_out);

  [[nodiscard]] double height_m(double along_m) const;
  /// Over a metre either way.
  [[nodiscard]] double grade(double along_m) const { return 0.5 * (height_m(along_m + 1) - height_m(along_m - 1)); }
  [[nodiscard]] double highest_m(double from_m, double to_m) const;
  /// Distance and height.
  [[nodiscard]] std::span<const dvec2> points_m() const { return points_m_; }
  /// Those strictly between two distances.
  [[nodiscard]] std::span<const dvec2> kinks_m(double from_m, double to_m) const;
  /// With far fewer points, and no more than `tolerance_m` away.
  [[nodiscard]] Elevation coarse(double tolerance_m) const;

 private:
  std::vector<dvec2> points_m_;
};

/// The length over which a road goes from level to a grade.
double vertical_curve_m(double grade);

/// The sum of two elevations. A road along either axis is level from side to side wherever the other one is level.
struct Relief {
  Elevation along_x;
  Elevation along_y;
  std::shared_ptr<const GroundGrid> grid{};  ///< Added to them, where a map's file has heights.

  [[nodiscard]] bool is_zero() const { return along_x.points_m().empty() && along_y.points_m().empty() && !grid; }
  [[nodiscard]] double height_m(dvec2 point_m) const {
    return along_x.height_m(point_m.x) + along_y.height_m(point_m.y) + (grid ? grid->height_m(point_m) : 0.0);
  }
  [[nodiscard]] GroundPlane plane_at(dvec2 point_m) const {
    const dvec2 slope(along_x.grade(point_m.x), along_y.grade(point_m.y));
    return {static_cast<float>(height_m(point_m)), vec2(grid ? slope + grid->slope(point_m) : slope)};
  }
  [[nodiscard]] double highest_m(dvec2 low_m, dvec2 high_m) const {
    return along_x.highest_m(low_m.x, high_m.x) + along_y.highest_m(low_m.y, high_m.y) +
           (grid ? grid->range_m(low_m, high_m).y : 0.0);
  }
  /// Whether a box lies on one facet.
  [[nodiscard]] bool is_flat_within(dvec2 low_m, dvec2 high_m) const {
    return along_x.kinks_m(low_m.x, high_m.x).empty() && along_y.kinks_m(low_m.y, high_m.y).empty() &&
           (!grid || grid->is_level_within(low_m, high_m));
  }
};

}  // namespace everstreet
