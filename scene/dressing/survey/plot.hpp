// Rectangles of ground, and the room that they leave along a line.
#pragma once

#include <span>

#include "scene/roads/geometry/polyline.hpp"

namespace everstreet {

struct Plot {
  LinePlace line;
  dvec2 along_m{};  ///< From and to.
  dvec2 right_m{};

  /// A segment with a margin all round.
  static Plot around(dvec2 from_m, dvec2 to_m, double side_m, double end_m);

  [[nodiscard]] double length_m() const { return along_m.y - along_m.x; }
  [[nodiscard]] Polyline line_m() const { return {line.at(along_m.x, 0.0), line.at(along_m.y, 0.0)}; }
  [[nodiscard]] double distance_m(dvec2 point_m) const;
};

/// Cuts out of the spans along a line wherever a plot reaches into the band `right_m` beside it.
void cut_spans(std::vector<dvec2>& spans_m, const LinePlace& line, dvec2 right_m, std::span<const Plot> plots);

/// Whether no plot comes within `reach_m` of a point.
bool is_clear_of(std::span<const Plot> plots, dvec2 point_m, double reach_m);

}  // namespace everstreet
