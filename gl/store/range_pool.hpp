// Lends runs of a fixed array's slots.
#pragma once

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
  explicit RangePool(Range whole = {}) : whole_(whole) {}

  /// The first gap that is long enough, if there is one.
  std::optional<Range> take(std::uint32_t count) {
    if (count == 0) return Range{whole_.first, 0};
    std::uint32_t start = whole_.first;
    for (const auto& [first, length] : taken_) {
      if (first - start >= count) break;
      start = first + length;
    }
    if (count > whole_.first + whole_.count - start) return std::nullopt;
    taken_[start] = count;
    return Range{start, count};
  }

  void give_back(Range range) {
    if (range.count > 0) taken_.erase(range.first);
  }

 private:
  Range whole_;
  std::map<std::uint32_t, std::uint32_t> taken_;
};

}  // namespace everstreet::gl
