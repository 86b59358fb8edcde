#include "scene/roads/geometry/line_index.hpp"

#include <algorithm>

namespace everstreet {

void LineIndex::add(int item, std::span<const dvec2> line_m) {
  for (std::size_t end = 1; end < line_m.size(); ++end) {
    const int steps = 1 + static_cast<int>(glm::distance(line_m[end - 1], line_m[end]) / square_m_);
    const auto square_at = [&](int step) {
      return square_of(glm::mix(line_m[end - 1], line_m[end], static_cast<double>(step) / steps));
    };
    for (int step = 0; step < steps; ++step) {
      const ivec2 low = glm::min(square_at(step), square_at(step + 1));
      const ivec2 high = glm::max(square_at(step), square_at(step + 1));
      for (int column = low.x; column <= high.x; ++column) {
        for (int row = low.y; row <= high.y; ++row) {
          const Entry entry{column, row, item};
          if (entries_.empty() || entries_.back() != entry) entries_.push_back(entry);
        }
      }
    }
  }
}

void LineIndex::finish() {
  std::sort(entries_.begin(), entries_.end());
  entries_.erase(std::unique(entries_.begin(), entries_.end()), entries_.end());
  entries_.shrink_to_fit();
}

std::vector<int> LineIndex::near(dvec2 a_m, dvec2 b_m, double reach_m) const {
  const ivec2 low = square_of(glm::min(a_m, b_m) - reach_m);
  const ivec2 high = square_of(glm::max(a_m, b_m) + reach_m);
  std::vector<int> items;
  for (int column = low.x; column <= high.x; ++column) {
    auto entry = std::lower_bound(entries_.begin(), entries_.end(), Entry{column, low.y, 0});
    for (; entry != entries_.end() && entry->column == column && entry->row <= high.y; ++entry) {
      items.push_back(entry->item);
    }
  }
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return items;
}

}  // namespace everstreet
