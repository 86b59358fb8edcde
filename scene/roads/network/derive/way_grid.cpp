#include "scene/roads/network/derive/way_grid.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace everstreet {

template <class Visit>
void WayGrid::for_cells(dvec2 origin_m, const Extent& extent, Visit visit) const {
  constexpr double cell_m = 64.0;
  const glm::vec<2, std::int64_t> low(glm::floor((origin_m + dvec2(extent.low_m)) / cell_m));
  const glm::vec<2, std::int64_t> high(glm::floor((origin_m + dvec2(extent.high_m)) / cell_m));
  for (std::int64_t row = low.y; row <= std::min(high.y, low.y + side_ - 1); ++row) {
    for (std::int64_t column = low.x; column <= std::min(high.x, low.x + side_ - 1); ++column) {
      visit((row & (side_ - 1)) * side_ + (column & (side_ - 1)));
    }
  }
}

WayGrid::WayGrid(const Layout& layout)
    : layout_(&layout),
      side_(std::int64_t{2} << std::bit_width(layout.ways.size()) / 2),
      first_(side_ * side_ + 2),
      seen_in_(layout.ways.size()) {
  for (const Way& way : layout.ways) {
    for_cells(way.origin_m, layout.shapes[way.shape].extent, [&](std::int64_t cell) { ++first_[cell + 2]; });
  }
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  ways_.resize(first_.back());
  for (int index = 0; index < std::ssize(layout.ways); ++index) {
    const Way& way = layout.ways[index];
    for_cells(way.origin_m, layout.shapes[way.shape].extent,
              [&](std::int64_t cell) { ways_[first_[cell + 1]++] = index; });
  }
}

const std::vector<int>& WayGrid::near(dvec2 origin_m, const Extent& extent) {
  found_.clear();
  ++query_;
  for_cells(origin_m, extent, [&](std::int64_t cell) {
    for (int at = first_[cell]; at < first_[cell + 1]; ++at) {
      const int index = ways_[at];
      if (seen_in_[index] == query_) continue;
      seen_in_[index] = query_;
      const Way& way = layout_->ways[index];
      if (extent.meets(layout_->shapes[way.shape].extent, vec2(way.origin_m - origin_m))) found_.push_back(index);
    }
  });
  return found_;
}

}  // namespace everstreet
