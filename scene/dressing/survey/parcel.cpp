#include "scene/dressing/survey/parcel.hpp"

#include <algorithm>
#include <numeric>

namespace everstreet {
namespace {

bool is_within(const LinePlace& border, dvec2 point_m) {
  const double beyond_m = border.own_m(point_m).x;
  return beyond_m < 0.0 || (beyond_m == 0.0 && border.direction.x + border.direction.y < 0.0);
}

}  // namespace

Parcel Parcel::of_cell(TownCell cell) {
  return {
      .origin_m = cell.middle_m(),
      .outline_m = box_region(cell.low_m(), cell.high_m())[0],
      .borders = {{cell.low_m(), {-1, 0}}, {cell.low_m(), {0, -1}}, {cell.high_m(), {1, 0}}, {cell.high_m(), {0, 1}}},
      .key = cell.key()};
}

Parcel Parcel::of_tile(const TileDesign& design) {
  Parcel parcel{place_on(design.route.center_m, 0.5 * design.length_m).position_m, design.outline_m, design.mouths};
  const std::size_t count = design.outline_m.size();
  const auto corner_m = [&](std::size_t index) { return design.outline_m[index % count]; };
  const auto is_mouth = [&](std::size_t side) {
    return std::ranges::any_of(design.mouths, [&](const LinePlace& mouth) {
      return std::max(std::fabs(mouth.own_m(corner_m(side)).x), std::fabs(mouth.own_m(corner_m(side + 1)).x)) < 0.01;
    });
  };
  for (std::size_t first = 0; first < count; ++first) {
    if (!is_mouth(first) || is_mouth(first + 1)) continue;
    Polyline& hedge = parcel.hedges.emplace_back(1, corner_m(first + 1));
    for (std::size_t side = first + 1; !is_mouth(side); ++side) hedge.push_back(corner_m(side + 1));
  }
  return parcel;
}

dvec2 Parcel::low_m() const {
  return std::reduce(outline_m.begin(), outline_m.end(), outline_m[0], [](dvec2 a, dvec2 b) { return glm::min(a, b); });
}

dvec2 Parcel::high_m() const {
  return std::reduce(outline_m.begin(), outline_m.end(), outline_m[0], [](dvec2 a, dvec2 b) { return glm::max(a, b); });
}

bool Parcel::holds(dvec2 point_m) const {
  return std::ranges::all_of(borders, [&](const LinePlace& border) { return is_within(border, point_m); });
}

std::optional<dvec2> Parcel::clip(const LinePlace& line, dvec2 span_m, double margin_m) const {
  for (const LinePlace& border : borders) {
    const double outward = glm::dot(line.direction, border.direction);
    if (outward == 0.0) {
      if (!is_within(border, line.position_m)) return std::nullopt;
      continue;
    }
    const double crossing_m = (margin_m - border.own_m(line.position_m).x) / outward;
    span_m = outward > 0.0 ? dvec2(span_m.x, std::min(span_m.y, crossing_m))
                           : dvec2(std::max(span_m.x, crossing_m), span_m.y);
  }
  return span_m.x < span_m.y ? std::optional(span_m) : std::nullopt;
}

Polyline Parcel::edge(int side) const {
  const auto count = std::ssize(outline_m);
  // The corner of a mouth that lies farthest to its left or right, as one looks out of it.
  const auto corner_of = [&](const LinePlace& mouth, int left) {
    const auto reach_m = [&](dvec2 point_m) {
      const dvec2 own_m = mouth.own_m(point_m);
      return std::fabs(own_m.x) < 0.01 ? left * own_m.y : -1e9;
    };
    return std::ranges::max_element(outline_m, {}, reach_m) - outline_m.begin();
  };
  Polyline line_m;
  const auto last = corner_of(borders[1], side);
  for (auto corner = corner_of(borders[0], -side);; corner = (corner + count - side) % count) {
    line_m.push_back(outline_m[corner]);
    if (corner == last) return line_m;
  }
}

int Parcel::side_of(dvec2 point_m) const {
  const auto distance_m = [&](const Polyline& hedge) { return nearest_on(hedge, point_m).distance_m; };
  return static_cast<int>(std::ranges::min_element(hedges, {}, distance_m) - hedges.begin());
}

}  // namespace everstreet
