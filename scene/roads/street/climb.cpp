#include "scene/roads/street/climb.hpp"

#include <algorithm>

#include "scene/roads/street/tile_roads.hpp"

namespace everstreet {

Relief Climb::level() const {
  constexpr double far_behind_m = -1e6;
  return height_m_ == 0.0 ? Relief{} : Relief{Elevation(far_behind_m, height_m_)};
}

double Climb::next_grade(double length_m, double steepest, Random& random) const {
  constexpr double top_m = 14.0;
  const auto has_room = [&](double grade) {
    const double run_m = length_m + std::max(length_m, double{straight_tile_m});
    if (grade < 0.0) return height_m_ + std::min(grade, grade_) * run_m >= 0.0;
    // One who has no room to go down may always go up.
    return height_m_ + grade * run_m <= top_m || height_m_ < grade * run_m;
  };
  if (grade_ != 0.0) return has_room(std::copysign(steepest, grade_)) ? std::copysign(steepest, grade_) : 0.0;
  const double drawn = random.chance(0.5f) ? steepest : -steepest;
  return has_room(drawn) ? drawn : -drawn;
}

Relief Climb::next_straight(double length_m, double steepest, bool ends_level, Random random) {
  // It goes on beyond both ends, for whatever stands across them.
  constexpr double margin_m = 8.0;
  const double grade = next_grade(length_m, steepest, random);
  if (grade == 0.0 && grade_ == 0.0) return level();
  Elevation elevation(-margin_m, height_m_ - margin_m * grade_);
  elevation.extend(margin_m, grade_, grade_);
  const double change = std::max(std::fabs(grade), std::fabs(grade_));
  const double in_m = grade == grade_ ? 0.0 : std::min(vertical_curve_m(change), length_m / (ends_level ? 2 : 1));
  const double out_m = ends_level && grade != 0.0 ? std::min(vertical_curve_m(grade), length_m - in_m) : 0.0;
  elevation.extend(in_m, grade_, grade);
  elevation.extend(length_m - in_m - out_m, grade, grade);
  elevation.extend(out_m, grade, 0.0);
  height_m_ = elevation.points_m().back().y;
  grade_ = ends_level ? 0.0 : grade;
  elevation.extend(margin_m, grade_, grade_);
  return {elevation};
}

}  // namespace everstreet
