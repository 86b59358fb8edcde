#include "scene/roads/network/relief.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace everstreet {
namespace {

double distance_along(dvec2 point_m) { return point_m.x; }

/// The lowest and the highest corner of a box that holds another, in a relief's own axes.
std::array<dvec2, 2> own_box_m(const Relief& relief, dvec2 low_m, dvec2 high_m) {
  std::array box_m{relief.own_m(low_m), relief.own_m(low_m)};
  for (const dvec2 corner_m : {high_m, dvec2(low_m.x, high_m.y), dvec2(high_m.x, low_m.y)}) {
    box_m = {glm::min(box_m[0], relief.own_m(corner_m)), glm::max(box_m[1], relief.own_m(corner_m))};
  }
  return box_m;
}

}  // namespace

void Elevation::extend(double length_m, double grade_in, double grade_out) {
  // A wheel between two samples of its lane is then within 5 mm of the ground.
  constexpr double most_kink = 0.02;
  if (length_m <= 0.0) return;
  const int chords = std::max(1, static_cast<int>(std::ceil(std::fabs(grade_out - grade_in) / most_kink - 1e-9)));
  for (int chord = 0; chord < chords; ++chord) {
    const double grade = glm::mix(grade_in, grade_out, (chord + 0.5) / chords);
    points_m_.push_back(points_m_.back() + length_m / chords * dvec2(1.0, grade));
  }
}

double Elevation::height_m(double along_m) const {
  if (points_m_.empty()) return 0.0;
  const auto after = std::ranges::upper_bound(points_m_, along_m, {}, distance_along);
  if (after == points_m_.begin()) return after->y;
  const dvec2 before = after[-1];
  if (after == points_m_.end()) return before.y;
  return before.y + (after->y - before.y) * (along_m - before.x) / (after->x - before.x);
}

double Elevation::highest_m(double from_m, double to_m) const {
  double most_m = std::max(height_m(from_m), height_m(to_m));
  for (const dvec2 kink_m : kinks_m(from_m, to_m)) most_m = std::max(most_m, kink_m.y);
  return most_m;
}

std::span<const dvec2> Elevation::kinks_m(double from_m, double to_m) const {
  const auto first = std::ranges::upper_bound(points_m_, from_m, {}, distance_along);
  return {first, std::ranges::lower_bound(first, points_m_.end(), to_m, {}, distance_along)};
}

Elevation Elevation::part(double from_m, double to_m, double origin_m) const {
  Elevation own(from_m - origin_m, height_m(from_m));
  for (const dvec2 kink_m : kinks_m(from_m, to_m)) own.points_m_.emplace_back(kink_m.x - origin_m, kink_m.y);
  own.points_m_.emplace_back(to_m - origin_m, height_m(to_m));
  return own;
}

Elevation Elevation::coarse(double tolerance_m) const {
  Elevation kept;
  for (std::size_t first = 0, last = 0; last < points_m_.size(); ++last) {
    const auto strays = [&](dvec2 point_m) {
      const dvec2 chord_m = points_m_[last + 1] - points_m_[first];
      const dvec2 offset_m = point_m - points_m_[first];
      return std::fabs(offset_m.y - offset_m.x * chord_m.y / chord_m.x) > tolerance_m;
    };
    const bool is_end = last == 0 || last + 1 == points_m_.size();
    if (!is_end && std::ranges::none_of(points_m().subspan(first, last + 1 - first), strays)) continue;
    kept.points_m_.push_back(points_m_[last]);
    first = last;
  }
  return kept;
}

GroundPlane Relief::plane_at(dvec2 point_m) const {
  const dvec2 at_m = own_m(point_m);
  const dvec2 slope = along_x.grade(at_m.x) * x_axis + along_y.grade(at_m.y) * dvec2(-x_axis.y, x_axis.x);
  return {static_cast<float>(height_m(point_m)), vec2(grid ? slope + grid->slope(point_m) : slope)};
}

double Relief::highest_m(dvec2 low_m, dvec2 high_m) const {
  const auto [from_m, to_m] = own_box_m(*this, low_m, high_m);
  return along_x.highest_m(from_m.x, to_m.x) + along_y.highest_m(from_m.y, to_m.y) +
         (grid ? grid->range_m(low_m, high_m).y : 0.0);
}

bool Relief::is_flat_within(dvec2 low_m, dvec2 high_m) const {
  const auto [from_m, to_m] = own_box_m(*this, low_m, high_m);
  return along_x.kinks_m(from_m.x, to_m.x).empty() && along_y.kinks_m(from_m.y, to_m.y).empty() &&
         (!grid || grid->is_level_within(low_m, high_m));
}

double vertical_curve_m(double grade) {
  constexpr double radius_m = 150.0;
  return std::clamp(radius_m * std::fabs(grade), 8.0, 20.0);
}

}  // namespace everstreet
