#include "sim/step/nearly_sorted.hpp"

#include <algorithm>

namespace everstreet {

void NearlySorted::sort(std::span<std::uint64_t> keys, std::span<int> values) {
  strays_.clear();
  places_.resize(std::max(places_.size(), keys.size()));
  int kept = 0;
  for (int place = 0; place < std::ssize(keys); ++place) {
    if (kept > 0 && keys[place] < keys[kept - 1]) {
      // One of the two is out of place, and there is no telling which.
      --kept;
      strays_.push_back({keys[kept], places_[kept], values[kept]});
      strays_.push_back({keys[place], place, values[place]});
    } else {
      keys[kept] = keys[place];
      values[kept] = values[place];
      places_[kept++] = place;
    }
  }
  std::ranges::sort(strays_);
  for (auto left = std::ssize(strays_); left > 0; --left) {
    const Stray& stray = strays_[left - 1];
    for (; kept > 0 && (keys[kept - 1] > stray.key || (keys[kept - 1] == stray.key && places_[kept - 1] > stray.place));
         --kept) {
      keys[kept - 1 + left] = keys[kept - 1];
      values[kept - 1 + left] = values[kept - 1];
    }
    keys[kept + left - 1] = stray.key;
    values[kept + left - 1] = stray.value;
  }
}

}  // namespace everstreet
