#include "scene/roads/town/road.hpp"

#include <algorithm>

namespace everstreet {

float Profile::edge_m(int edge, double along_m) const {
  const auto after = std::ranges::upper_bound(sections, along_m, {}, &Section::along_m);
  if (after == sections.begin()) return after->edges_m[edge];
  const Section& before = after[-1];
  if (after == sections.end()) return before.edges_m[edge];
  const auto share = static_cast<float>(glm::smoothstep(before.along_m, after->along_m, along_m));
  return before.edges_m[edge] + share * (after->edges_m[edge] - before.edges_m[edge]);
}

float Profile::widest_m(int strip) const {
  float most_m = 0.0f;
  for (const Section& section : sections) most_m = std::max(most_m, width_m(strip, section.along_m));
  return most_m;
}

std::array<int, 2> Profile::kerbs() const {
  const auto is_between = [](const Strip& strip) { return traits_of(strip.kind).is_between_kerbs; };
  return {nearest(0, is_between).value(), nearest(strip_count() - 1, is_between).value() + 1};
}

std::optional<int> Profile::nearest(int strip, const std::function<bool(const Strip&)>& fits) const {
  for (int apart = 0; apart < strip_count(); ++apart) {
    for (const int other : {strip - apart, strip + apart}) {
      if (other >= 0 && other < strip_count() && fits(strips[other])) return other;
    }
  }
  return std::nullopt;
}

Polyline line_beside(const Polyline& line, const std::function<double(double along_m)>& right_m) {
  Polyline moved;
  moved.reserve(line.size());
  dvec2 before = line_start(line).direction;
  double along_m = 0.0;
  for (std::size_t point = 0; point < line.size(); ++point) {
    const dvec2 step_m = point + 1 < line.size() ? line[point + 1] - line[point] : before;
    moved.push_back(line[point] - right_m(along_m) * mitre(before, glm::normalize(step_m)));
    before = glm::normalize(step_m);
    along_m += glm::length(step_m);
  }
  return moved;
}

}  // namespace everstreet
