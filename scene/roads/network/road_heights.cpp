#include "scene/roads/network/road_heights.hpp"

#include <algorithm>

namespace everstreet {

float height_at_m(const Heights& heights, double share) {
  const auto after = std::ranges::upper_bound(heights, share, {}, [](vec2 point) { return double{point.x}; });
  if (after == heights.begin()) return after->y;
  const vec2 before = after[-1];
  if (after == heights.end()) return before.y;
  return before.y + (after->y - before.y) * static_cast<float>((share - before.x) / (after->x - before.x));
}

}  // namespace everstreet
