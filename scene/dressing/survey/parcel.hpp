// The ground that is dressed in one go: a cell of a town, or a tile of the endless street.
#pragma once

#include <optional>

#include "scene/dressing/survey/cell.hpp"
#include "scene/roads/geometry/region.hpp"
#include "scene/roads/street/tile_design.hpp"

namespace everstreet {

/// Ground runs this far into the next parcel, so that rounding opens no crack between the two.
inline constexpr double seam_m = 0.003;

struct Parcel {
  dvec2 origin_m{};
  Polyline outline_m;              ///< Anticlockwise.
  std::vector<LinePlace> borders;  ///< With other parcels, facing out.
  std::vector<Polyline> hedges;    ///< Along the rest of the outline, with the parcel on their left.
  std::uint64_t key = 0;

  static Parcel of_cell(TownCell cell);
  static Parcel of_tile(const TileDesign& design);

  /// A tile holds all that stands on it, and the counts under `objects` are for the whole of it.
  [[nodiscard]] bool is_tile() const { return !hedges.empty(); }
  [[nodiscard]] dvec2 low_m() const;
  [[nodiscard]] dvec2 high_m() const;
  [[nodiscard]] Region with_seam() const { return region_grown({outline_m}, seam_m); }

  /// Whether a point is within the borders. One that is on a border belongs to one parcel only.
  [[nodiscard]] bool holds(dvec2 point_m) const;
  /// The part of a span along a line that is within the borders, or no more than `margin_m` beyond them.
  [[nodiscard]] std::optional<dvec2> clip(const LinePlace& line, dvec2 span_m, double margin_m = 0.0) const;
  /// A tile's outline on the left (1) or the right (-1), from its first mouth to its second.
  [[nodiscard]] Polyline edge(int side) const;
  /// The roads cut a tile's land into pieces, each with its hedge. A cell has the one side 0.
  [[nodiscard]] int side_of(dvec2 point_m) const;
};

}  // namespace everstreet
