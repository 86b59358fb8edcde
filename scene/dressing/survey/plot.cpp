#include "scene/dressing/survey/plot.hpp"

#include <algorithm>
#include <array>

namespace everstreet {
namespace {

/// Along the line, and to its right.
dvec2 seen_from(const LinePlace& line, dvec2 point_m) {
  return {glm::dot(point_m - line.position_m, line.direction), wedge(point_m - line.position_m, line.direction)};
}

/// Backwards if the plot keeps out of the band.
dvec2 span_in_band(const Plot& plot, const LinePlace& line, dvec2 right_m) {
  const auto corner = [&](int end, int side) {
    return seen_from(line, plot.line.at(plot.along_m[end], -plot.right_m[side]));
  };
  const std::array corners{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
  dvec2 span_m(1e30, -1e30);
  const auto hold = [&](double along_m) { span_m = {std::min(span_m.x, along_m), std::max(span_m.y, along_m)}; };
  dvec2 from = corners.back();
  for (const dvec2 to : corners) {
    if (to.y > right_m.x && to.y < right_m.y) hold(to.x);
    for (const double edge_m : {right_m.x, right_m.y}) {
      if ((from.y < edge_m) != (to.y < edge_m)) hold(from.x + (to.x - from.x) * (edge_m - from.y) / (to.y - from.y));
    }
    from = to;
  }
  return span_m;
}

}  // namespace

Plot Plot::around(dvec2 from_m, dvec2 to_m, double side_m, double end_m) {
  const double length_m = glm::distance(from_m, to_m);
  return {{from_m, (to_m - from_m) / length_m}, {-end_m, length_m + end_m}, {-side_m, side_m}};
}

double Plot::distance_m(dvec2 point_m) const {
  const dvec2 seen_m = seen_from(line, point_m);
  return glm::distance(seen_m, glm::clamp(seen_m, dvec2(along_m.x, right_m.x), dvec2(along_m.y, right_m.y)));
}

void cut_spans(std::vector<dvec2>& spans_m, const LinePlace& line, dvec2 right_m, std::span<const Plot> plots) {
  for (const Plot& plot : plots) {
    if (spans_m.empty()) return;
    const dvec2 cut_m = span_in_band(plot, line, right_m);
    if (cut_m.x >= cut_m.y) continue;
    for (std::size_t span = spans_m.size(); span-- > 0;) {
      const dvec2 whole_m = spans_m[span];
      if (cut_m.x >= whole_m.y || cut_m.y <= whole_m.x) continue;
      spans_m.erase(spans_m.begin() + span);
      if (cut_m.x > whole_m.x) spans_m.emplace_back(whole_m.x, cut_m.x);
      if (cut_m.y < whole_m.y) spans_m.emplace_back(cut_m.y, whole_m.y);
    }
  }
}

bool is_clear_of(std::span<const Plot> plots, dvec2 point_m, double reach_m) {
  return std::ranges::all_of(plots, [&](const Plot& plot) { return plot.distance_m(point_m) > reach_m; });
}

}  // namespace everstreet
