// Lends runs of a fixed array's slots.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace everstreet::gl {

struct Range {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

class RangePool {
 public:
  explicit RangePool(Range whole = {}) : first_(whole.first), gaps_{whole} {}

  /// From the first gap that is long enough, if there is one.
  std::optional<Range> take(std::uint32_t count) {
    if (count == 0) return Range{first_, 0};
    const auto gap = std::ranges::find_if(gaps_, [count](Range one) { return one.count >= count; });
    if (gap == gaps_.end()) return std::nullopt;
    const Range taken{gap->first, count};
    *gap = {gap->first + count, gap->count - count};
    if (gap->count == 0) gaps_.erase(gap);
    return taken;
  }

  void give_back(Range range) {
    if (range.count == 0) return;
    auto next = std::ranges::lower_bound(gaps_, range.first, {}, &Range::first);
    if (next != gaps_.end() && next->first == range.first + range.count) {
      range.count += next->count;
      next = gaps_.erase(next);
    }
    if (next != gaps_.begin() && next[-1].first + next[-1].count == range.first) {
      next[-1].count += range.count;
    } else {
      gaps_.insert(next, range);
    }
  }

 private:
  std::uint32_t first_;
  std::vector<Range> gaps_;  ///< In order. No two touch.
};

}  // namespace everstreet::gl
