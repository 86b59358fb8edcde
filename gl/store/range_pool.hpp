// Lends runs of a fixed array's slots.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>

namespace everstreet::gl {

struct Range {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

class RangePool {
 public:
  explicit RangePool(Range whole = {}) : first_(whole.first), gaps_{{whole.first, whole.count}} {}

  /// From the first gap that is long enough, if there is one.
  std::optional<Range> take(std::uint32_t count) {
    if (count == 0) return Range{first_, 0};
    const auto gap = std::ranges::find_if(gaps_, [count](const auto& one) { return one.second >= count; });
    if (gap == gaps_.end()) return std::nullopt;
    const auto [start, length] = *gap;
    gaps_.erase(gap);
    if (length > count) gaps_.emplace(start + count, length - count);
    return Range{start, count};
  }

  void give_back(Range range) {
    if (range.count == 0) return;
    if (const auto after = gaps_.extract(range.first + range.count)) range.count += after.mapped();
    const auto next = gaps_.lower_bound(range.first);
    if (next != gaps_.begin() && std::prev(next)->first + std::prev(next)->second == range.first) {
      std::prev(next)->second += range.count;
    } else {
      gaps_.emplace(range.first, range.count);
    }
  }

 private:
  std::uint32_t first_;
  std::map<std::uint32_t, std::uint32_t> gaps_;  ///< Their lengths, by where they start. No two touch.
};

}  // namespace everstreet::gl
