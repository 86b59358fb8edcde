// A town's parts by place, so that dressing one cell costs the same in a map of any size.
#pragma once

#include <memory>
#include <span>

#include "scene/dressing/survey/cell.hpp"
#include "scene/roads/geometry/line_index.hpp"
#include "scene/roads/town/town.hpp"

namespace everstreet {

/// Indices into the town's lists, in rising order.
struct NearbyParts {
  std::vector<int> lanes;
  std::vector<int> movements;  ///< Those that have shapes.
  std::vector<int> aprons;
  std::vector<int> walkways;
  std::vector<int> roads;

  [[nodiscard]] bool empty() const { return lanes.empty() && movements.empty() && aprons.empty() && walkways.empty(); }
};

class TownIndex {
 public:
  /// Nothing farther than this from a parcel bears on it.
  static constexpr double reach_m = 47.0;

  /// It covers the cells within `margin_m` of the box round the roads.
  explicit TownIndex(std::shared_ptr<const Town> town, double margin_m = reach_m);

  [[nodiscard]] const Town& town() const { return *town_; }
  [[nodiscard]] NearbyParts near(dvec2 low_m, dvec2 high_m) const;
  /// The movements that leave a lane.
  [[nodiscard]] std::span<const int> exits(int lane) const;
  /// Whether any of those has a signal.
  [[nodiscard]] bool is_signalled(int lane) const;

  /// Whether a cell is among those round the town. The rest are empty.
  [[nodiscard]] bool covers(TownCell cell) const;
  /// The lowest and the highest corner of those cells.
  [[nodiscard]] std::array<dvec2, 2> corners_m() const { return {first_.low_m(), last_.high_m()}; }
  /// Counts those cells, from 0.
  [[nodiscard]] std::uint64_t number_of(TownCell cell) const;
  [[nodiscard]] std::uint64_t cell_count() const { return number_of(last_) + 1; }

 private:
  std::shared_ptr<const Town> town_;
  LineIndex parts_{TownCell::side_m / 2};
  std::vector<int> exits_;  ///< The movements, ordered by the lane that they leave.
  TownCell first_;
  TownCell last_;
};

}  // namespace everstreet
