#include "scene/roads/town/levels.hpp"

#include <algorithm>

namespace everstreet {

std::vector<LevelPlace> level_places(const Polyline& line_m, const Heights& heights) {
  constexpr double spacing_m = 2.0;
  std::vector<LevelPlace> places;
  if (heights.empty() || line_m.size() < 2) return places;
  const double length_m = line_length_m(line_m);
  const int spans = std::max(1, static_cast<int>(std::ceil(length_m / spacing_m)));
  std::size_t end = 1;
  double start_m = 0.0;
  for (int index = 0; index <= spans; ++index) {
    const double share = static_cast<double>(index) / spans;
    while (end + 1 < line_m.size() && start_m + glm::distance(line_m[end - 1], line_m[end]) < share * length_m) {
      start_m += glm::distance(line_m[end - 1], line_m[end]);
      ++end;
    }
    const dvec2 direction = glm::normalize(line_m[end] - line_m[end - 1]);
    const dvec2 about = glm::clamp(share + dvec2(-0.5, 0.5) / static_cast<double>(spans), 0.0, 1.0);
    const double climb_m = height_at_m(heights, about.y) - height_at_m(heights, about.x);
    places.push_back({{line_m[end - 1] + (share * length_m - start_m) * direction, direction},
                      height_at_m(heights, share),
                      static_cast<float>(climb_m / std::max(1.0, (about.y - about.x) * length_m))});
  }
  return places;
}

float highest_rise_m(const Polyline& line_m, const Heights& heights, const Relief& relief) {
  float most_m = 0.0f;
  for (const LevelPlace& level : level_places(line_m, heights)) {
    most_m = std::max(most_m, rise_m(level.height_m, relief.height_m(level.place.position_m)));
  }
  return most_m;
}

}  // namespace everstreet
