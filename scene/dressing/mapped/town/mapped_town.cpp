#include "scene/dressing/mapped/town/mapped_town.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/roads/geometry/polyline.hpp"

namespace everstreet {

MappedTown::MappedTown(MapFeatures features) : features_(std::move(features)) {
  // The roads of an extract end at its edge, and so would be lined with made-up lots.
  constexpr double fringe_m = 40.0;
  constexpr double row_m = TownCell::side_m / 2;
  extent_ = region_grown(features_.extent, fringe_m);
  for (int index = 0; index < std::ssize(features_.buildings); ++index) {
    const MappedBuilding& building = features_.buildings[index];
    const MapBox& box = building.box;
    Cell& cell = cells_[TownCell::holding(box.middle_m())];
    cell.buildings.push_back(index);
    cell.built = {glm::min(cell.built.low_m, box.low_m), glm::max(cell.built.high_m, box.high_m)};
    cell.tallest_m = std::max(cell.tallest_m, building.height_m);
    for (int row = 0; box.low_m.y + (row - 1) * row_m < box.high_m.y; ++row) {
      const double y_m = box.low_m.y + row * row_m;
      index_.add(index, std::array{dvec2(box.low_m.x, y_m), dvec2(box.high_m.x, y_m)});
    }
  }
  index_.finish();
  for (int index = 0; const MappedTree& tree : features_.trees) {
    Cell& cell = cells_[TownCell::holding(tree.position_m)];
    cell.trees.push_back(index++);
    cell.tallest_m = std::max(cell.tallest_m, tree.height_m);
  }
}

const MappedTown::Cell& MappedTown::in(TownCell cell) const {
  static const Cell nothing;
  const auto found = cells_.find(cell);
  return found == cells_.end() ? nothing : found->second;
}

std::vector<const MappedBuilding*> MappedTown::buildings_near(const MapBox& box) const {
  std::vector<const MappedBuilding*> found;
  for (const int index : index_.near(box.low_m, box.high_m, 0.0)) {
    if (features_.buildings[index].box.meets(box)) found.push_back(&features_.buildings[index]);
  }
  return found;
}

double distance_to_m(const MappedBuilding& building, dvec2 point_m) {
  if (region_holds(building.footprint, point_m)) return 0.0;
  double least_m = 1e9;
  for (const Polyline& outline : building.footprint) {
    dvec2 from_m = outline.back();
    for (const dvec2 to_m : outline)
      least_m = std::min(least_m, segment_gap_m(std::exchange(from_m, to_m), to_m, point_m, point_m + 1e-6));
  }
  return least_m;
}

}  // namespace everstreet
