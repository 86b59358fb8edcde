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

  /// Goes straight on from the last point to a height.
  void extend_to(double length_m, double height_m) { points_m_.emplace_back(points_m_.back().x + length_m, height_m); }

  [[nodiscard]] double height_m(double along_m) const;
  /// Over a metre either way.
  [[nodiscard]] double grade(double along_m) const { return 0.5 * (height_m(along_m + 1) - height_m(along_m - 1)); }
  [[nodiscard]] double highest_m(double from_m, double to_m) const;
  /// Distance and height.
  [[nodiscard]] std::span<const dvec2> points_m() const { return points_m_; }
  /// Those strictly between two distances.
  [[nodiscard]] std::span<const dvec2> kinks_m(double from_m, double to_m) const;
  /// The same between two distances, which are then counted from `origin_m`.
  [[nodiscard]] Elevation part(double from_m, double to_m, double origin_m = 0.0) const;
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
  dvec2 x_axis{1.0, 0.0};

  /// A point in the axes of the two elevations.
  [[nodiscard]] dvec2 own_m(dvec2 point_m) const {
    return {glm::dot(point_m, x_axis), x_axis.x * point_m.y - x_axis.y * point_m.x};
  }
  [[nodiscard]] bool is_zero() const { return along_x.points_m().empty() && along_y.points_m().empty() && !grid; }
  [[nodiscard]] double height_m(dvec2 point_m) const {
    return along_x.height_m(own_m(point_m).x) + along_y.height_m(own_m(point_m).y) +
           (grid ? grid->height_m(point_m) : 0.0);
  }
  [[nodiscard]] GroundPlane plane_at(dvec2 point_m) const;
  [[nodiscard]] double highest_m(dvec2 low_m, dvec2 high_m) const;
  /// Whether a box lies on one facet.
  [[nodiscard]] bool is_flat_within(dvec2 low_m, dvec2 high_m) const;
};

}  // namespace everstreet
