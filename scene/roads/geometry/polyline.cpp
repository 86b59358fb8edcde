#include "scene/roads/geometry/polyline.hpp"

#include <algorithm>

namespace everstreet {
namespace {

/// The share of the way from a to b at which the segment is nearest to a point.
double nearest_share(dvec2 a, dvec2 b, dvec2 point) {
  const double squared = glm::dot(b - a, b - a);
  return squared > 0.0 ? std::clamp(glm::dot(point - a, b - a) / squared, 0.0, 1.0) : 0.0;
}

double distance_to_segment(dvec2 a, dvec2 b, dvec2 point) {
  return glm::distance(point, a + nearest_share(a, b, point) * (b - a));
}

}  // namespace

double line_length_m(const Polyline& line) {
  double length_m = 0.0;
  for (std::size_t end = 1; end < line.size(); ++end) length_m += glm::distance(line[end - 1], line[end]);
  return length_m;
}

LinePlace place_on(const Polyline& line, double along_m) {
  for (std::size_t end = 1;; ++end) {
    const double segment_m = glm::distance(line[end - 1], line[end]);
    if (along_m <= segment_m || end + 1 == line.size()) {
      const dvec2 direction = (line[end] - line[end - 1]) / segment_m;
      return {line[end - 1] + along_m * direction, direction};
    }
    along_m -= segment_m;
  }
}

LinePlace line_start(const Polyline& line) { return {line[0], glm::normalize(line[1] - line[0])}; }
LinePlace line_end(const Polyline& line) { return {line.back(), glm::normalize(line.back() - line[line.size() - 2])}; }

Nearest nearest_on(const Polyline& line, dvec2 point_m) {
  Nearest best{0.0, glm::distance(line[0], point_m)};
  double start_m = 0.0;
  for (std::size_t end = 1; end < line.size(); ++end) {
    const double segment_m = glm::distance(line[end - 1], line[end]);
    const double distance_m = distance_to_segment(line[end - 1], line[end], point_m);
    if (distance_m < best.distance_m) {
      best = {start_m + segment_m * nearest_share(line[end - 1], line[end], point_m), distance_m};
    }
    start_m += segment_m;
  }
  return best;
}

double segment_gap_m(dvec2 a, dvec2 b, dvec2 c, dvec2 d) {
  if (wedge(b - a, c - a) * wedge(b - a, d - a) < 0.0 && wedge(d - c, a - c) * wedge(d - c, b - c) < 0.0) return 0.0;
  return std::min({distance_to_segment(a, b, c), distance_to_segment(a, b, d), distance_to_segment(c, d, a),
                   distance_to_segment(c, d, b)});
}

void extend_line(Polyline& line, dvec2 point_m) {
  constexpr double least_segment_m = 0.04;
  if (line.empty() || glm::distance(line.back(), point_m) >= least_segment_m) line.push_back(point_m);
}

Polyline line_part(const Polyline& line, double from_m, double to_m) {
  constexpr double least_segment_m = 0.01;
  Polyline part{place_on(line, from_m).position_m};
  double along_m = 0.0;
  for (std::size_t corner = 1; corner + 1 < line.size(); ++corner) {
    along_m += glm::distance(line[corner - 1], line[corner]);
    if (along_m > from_m + least_segment_m && along_m < to_m - least_segment_m) part.push_back(line[corner]);
  }
  part.push_back(place_on(line, to_m).position_m);
  return part;
}

dvec2 mitre(dvec2 direction_in, dvec2 direction_out) {
  // Floored, so that a hairpin grows no spike.
  return leftward(direction_in + direction_out) / std::max(0.5, 1.0 + glm::dot(direction_in, direction_out));
}

Polyline shifted_line(const Polyline& line, double left_m) {
  Polyline moved;
  dvec2 before = line_start(line).direction;
  for (std::size_t point = 0; point < line.size(); ++point) {
    const dvec2 after = point + 1 < line.size() ? glm::normalize(line[point + 1] - line[point]) : before;
    const dvec2 position_m = line[point] + left_m * mitre(before, after);
    // Inside a tight bend, a short segment would come out reversed.
    if (moved.empty() || glm::dot(position_m - moved.back(), before) > 0.01) moved.push_back(position_m);
    before = after;
  }
  if (moved.size() == 1) moved.push_back(moved[0] + 0.1 * before);
  return moved;
}

Polyline simplified_line(const Polyline& line, double tolerance_m) {
  Polyline kept{line.front()};
  std::vector<std::size_t> ends{line.size() - 1};
  for (std::size_t start = 0; !ends.empty();) {
    std::size_t farthest = start;
    double farthest_m = tolerance_m;
    for (std::size_t point = start + 1; point < ends.back(); ++point) {
      const double distance_m = distance_to_segment(line[start], line[ends.back()], line[point]);
      if (distance_m <= farthest_m) continue;
      farthest = point;
      farthest_m = distance_m;
    }
    if (farthest != start) {
      ends.push_back(farthest);
      continue;
    }
    start = ends.back();
    ends.pop_back();
    extend_line(kept, line[start]);
  }
  return kept;
}

void extend_by_arc(Polyline& line, LinePlace& head, double length_m, double curvature_per_m, double spacing_m) {
  const LinePlace start = head;
  const int spans = static_cast<int>(std::ceil(length_m / spacing_m - 1e-6));
  for (int span = 1; span <= spans; ++span) {
    const double along_m = length_m * span / spans;
    const dvec2 turn(math::cos(along_m * curvature_per_m), math::sin(along_m * curvature_per_m));
    const dvec2 own_m = curvature_per_m == 0.0 ? dvec2(along_m, 0.0) : dvec2(turn.y, 1.0 - turn.x) / curvature_per_m;
    head = {start.at(own_m), start.turned(turn)};
    line.push_back(head.position_m);
  }
}

Polyline curve_between(const LinePlace& from, const LinePlace& to) {
  constexpr int spans = 8;
  // A cubic Bezier curve. Handles of this share of the chord make a quarter turn nearly circular.
  const double handle_m = 0.39 * glm::distance(from.position_m, to.position_m);
  const dvec2 first = from.at(handle_m, 0.0);
  const dvec2 second = to.at(-handle_m, 0.0);
  Polyline curve;
  for (int span = 0; span <= spans; ++span) {
    const double t = static_cast<double>(span) / spans;
    const double s = 1.0 - t;
    extend_line(curve,
                s * s * (s * from.position_m + 3.0 * t * first) + t * t * (3.0 * s * second + t * to.position_m));
  }
  if (curve.size() == 1) curve.push_back(from.at(0.1, 0.0));
  return curve;
}

}  // namespace everstreet
