#include "scene/art/kit/silhouette.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <polyclipping/clipper.hpp>
#include <span>
#include <utility>

#include "core/error.hpp"
#include "scene/art/kit/polygon.hpp"

namespace everstreet {
namespace {

namespace clipper = ClipperLib;

constexpr float clipper_units = 4096.0f;
constexpr double mitre_limit = 4.0;
constexpr double arc_error_share = 0.01;  ///< Of the radius.

class PathReader {
 public:
  explicit PathReader(std::string_view path) : rest_(path) {}

  std::vector<Contour> read() && {
    char command = 0;
    while (has_more()) {
      if (rest_[0] >= 'A') {
        command = rest_[0];
        rest_.remove_prefix(1);
      } else if (command == 'M') {
        command = 'L';
      }
      follow(command);
    }
    return std::move(lines_);
  }

 private:
  bool has_more() {
    rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" ,\n")));
    return !rest_.empty();
  }

  float number() {
    has_more();
    float value = 0.0f;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    EVERSTREET_ASSERT(error == std::errc());
    rest_.remove_prefix(end - rest_.data());
    return value;
  }

  vec2 point() {
    const float x = number();
    return {x, number()};
  }

  void follow(char command) {
    if (command == 'M' || command == 'O') lines_.emplace_back();
    EVERSTREET_ASSERT(!lines_.empty());
    Contour& line = lines_.back();
    switch (command) {
      case 'M':
      case 'L': return line.push_back(point());
      case 'H': return line.push_back({number(), line.back().y});
      case 'V': return line.push_back({line.back().x, number()});
      case 'Q': return add_curve(line, 2);
      case 'C': return add_curve(line, 3);
      case 'O': return add_circle(line);
      default: EVERSTREET_ASSERT(command == 'Z'); return line.push_back(line.front());
    }
  }

  /// De Casteljau's construction.
  void add_curve(Contour& line, int degree) {
    constexpr int steps = 8;
    std::array<vec2, 4> controls{line.back()};
    for (int control = 1; control <= degree; ++control) controls.at(control) = point();
    for (int step = 1; step <= steps; ++step) {
      std::array<vec2, 4> between = controls;
      for (int left = degree; left > 0; --left) {
        for (int at = 0; at < left; ++at) between[at] = glm::mix(between[at], between[at + 1], 1.0f * step / steps);
      }
      line.push_back(between[0]);
    }
  }

  void add_circle(Contour& line) {
    constexpr int sides = 48;
    const vec2 center = point();
    const float radius = number();
    for (int side = 0; side <= sides; ++side) {
      line.push_back(center + radius * direction_of(math::tau * (side % sides) / sides));
    }
  }

  std::string_view rest_;
  std::vector<Contour> lines_;
};

clipper::Paths paths_of(const std::vector<Contour>& contours) {
  clipper::Paths paths;
  for (const Contour& contour : contours) {
    clipper::Path& path = paths.emplace_back();
    path.reserve(contour.size());
    for (const vec2 at : contour)
      path.emplace_back(std::llround(at.x * clipper_units), std::llround(at.y * clipper_units));
  }
  return paths;
}

Contour contour_of(const clipper::Path& path) {
  Contour contour;
  contour.reserve(path.size());
  for (const clipper::IntPoint& point : path) contour.push_back(vec2(point.X, point.Y) / clipper_units);
  return contour;
}

Silhouette silhouette_of(const clipper::Paths& paths) {
  Silhouette figure(paths.size());
  std::ranges::transform(paths, figure.begin(), contour_of);
  return figure;
}

Silhouette clipped(clipper::ClipType operation, const std::vector<Contour>& a, const std::vector<Contour>& b) {
  clipper::Clipper engine;
  engine.AddPaths(paths_of(a), clipper::ptSubject, true);
  engine.AddPaths(paths_of(b), clipper::ptClip, true);
  clipper::Paths paths;
  engine.Execute(operation, paths, clipper::pftNonZero, clipper::pftNonZero);
  return silhouette_of(paths);
}

Silhouette offset_by(const std::vector<Contour>& contours, float margin, clipper::JoinType join, clipper::EndType end) {
  clipper::ClipperOffset engine(mitre_limit, arc_error_share * std::fabs(margin) * clipper_units);
  for (const clipper::Path& path : paths_of(contours)) {
    const bool is_ring = end != clipper::etClosedPolygon && path.size() > 2 && path.front() == path.back();
    engine.AddPath(path, join, is_ring ? clipper::etClosedLine : end);
  }
  clipper::Paths paths;
  engine.Execute(paths, margin * clipper_units);
  return silhouette_of(paths);
}

void keep_far_points(std::span<const vec2> line, float tolerance, Contour& kept) {
  const vec2 chord = line.back() - line.front();
  const float length = glm::length(chord);
  std::size_t farthest = 0;
  float farthest_off = tolerance;
  for (std::size_t point = 1; point + 1 < line.size(); ++point) {
    const vec2 from_front = line[point] - line.front();
    const float off = length > 0.0f ? std::fabs(cross(chord, from_front)) / length : glm::length(from_front);
    if (off <= farthest_off) continue;
    farthest = point;
    farthest_off = off;
  }
  if (farthest == 0) return kept.push_back(line.back());
  keep_far_points(line.first(farthest + 1), tolerance, kept);
  keep_far_points(line.subspan(farthest), tolerance, kept);
}

/// It starts from the lowest left corner, which is worth keeping. A small ring keeps its form, as the dot of an i must.
Contour thinned_ring(Contour ring, float tolerance) {
  constexpr float most_error_share = 0.22f;
  vec2 low = ring.front();
  vec2 high = low;
  for (const vec2 point : ring) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  std::ranges::rotate(ring, std::ranges::min_element(ring, {}, [](vec2 point) { return point.x + point.y; }));
  ring.push_back(ring.front());
  return thinned(ring, math::min(tolerance, most_error_share * math::min(high.x - low.x, high.y - low.y)));
}

bool crosses_ring(const Contour& ring, vec2 from, vec2 to) {
  const auto parts = [](vec2 a, vec2 b, vec2 c, vec2 d) { return cross(b - a, c - a) * cross(b - a, d - a) <= 0.0f; };
  vec2 last = ring.back();
  return std::ranges::any_of(ring, [&](vec2 next) {
    const vec2 before = std::exchange(last, next);
    const bool shares_an_end = before == from || before == to || next == from || next == to;
    return !shares_an_end && parts(from, to, before, next) && parts(before, next, from, to);
  });
}

/// Whether the area lies between a corner and a point.
bool looks_inwards(const Contour& ring, std::size_t corner, vec2 point) {
  const vec2 in = ring[corner] - ring[(corner + ring.size() - 1) % ring.size()];
  const vec2 out = ring[(corner + 1) % ring.size()] - ring[corner];
  const bool is_left_of_in = cross(in, point - ring[corner]) > 0.0f;
  const bool is_left_of_out = cross(out, point - ring[corner]) > 0.0f;
  return cross(in, out) > 0.0f ? is_left_of_in && is_left_of_out : is_left_of_in || is_left_of_out;
}

/// Joins each hole, from the right, to the nearest corner that its rightmost one can see.
void bridge_holes(Contour& ring, std::vector<Contour> holes) {
  for (Contour& hole : holes) std::ranges::rotate(hole, std::ranges::max_element(hole, {}, &vec2::x));
  std::ranges::stable_sort(holes, std::greater(), [](const Contour& hole) { return hole.front().x; });
  for (Contour& hole : holes) {
    const vec2 from = hole.front();
    std::size_t nearest = 0;
    float least = std::numeric_limits<float>::max();
    for (std::size_t corner = 0; corner < ring.size(); ++corner) {
      const float distance = glm::distance(from, ring[corner]);
      if (distance >= least || ring[corner].x < from.x) continue;
      if (distance > 0.0f && (!looks_inwards(ring, corner, from) || crosses_ring(ring, from, ring[corner]))) continue;
      nearest = corner;
      least = distance;
    }
    hole.insert(hole.end(), {from, ring[nearest]});
    ring.insert(ring.begin() + nearest + 1, hole.begin(), hole.end());
  }
}

}  // namespace

std::vector<Contour> read_path(std::string_view path) { return PathReader(path).read(); }

Silhouette filled(const std::vector<Contour>& contours) { return clipped(clipper::ctUnion, contours, {}); }

Silhouette stroked(const std::vector<Contour>& lines, float width, bool is_round) {
  return is_round ? offset_by(lines, 0.5f * width, clipper::jtRound, clipper::etOpenRound)
                  : offset_by(lines, 0.5f * width, clipper::jtMiter, clipper::etOpenButt);
}

Silhouette grown(const Silhouette& figure, float margin) {
  return offset_by(figure, margin, clipper::jtMiter, clipper::etClosedPolygon);
}

Silhouette rounded(const Silhouette& figure, float radius) {
  return offset_by(grown(figure, -radius), radius, clipper::jtRound, clipper::etClosedPolygon);
}

Silhouette united(const Silhouette& a, const Silhouette& b) { return clipped(clipper::ctUnion, a, b); }
Silhouette without(const Silhouette& a, const Silhouette& b) { return clipped(clipper::ctDifference, a, b); }
Silhouette overlap(const Silhouette& a, const Silhouette& b) { return clipped(clipper::ctIntersection, a, b); }

Contour thinned(const Contour& line, float tolerance) {
  Contour kept{line.front()};
  keep_far_points(line, tolerance, kept);
  return kept;
}

FlatMesh triangles_of(const Silhouette& figure, float tolerance) {
  std::vector<Contour> rings;
  rings.reserve(figure.size());
  for (const Contour& ring : figure) rings.push_back(thinned_ring(ring, tolerance));
  // Thinning may have made contours cross.
  clipper::Clipper engine;
  engine.AddPaths(paths_of(rings), clipper::ptSubject, true);
  clipper::PolyTree tree;
  engine.Execute(clipper::ctUnion, tree, clipper::pftPositive, clipper::pftPositive);

  FlatMesh mesh;
  for (const clipper::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
    if (node->IsHole()) continue;
    Contour ring = contour_of(node->Contour);
    std::vector<Contour> holes;
    holes.reserve(node->Childs.size());
    for (const clipper::PolyNode* hole : node->Childs) holes.push_back(contour_of(hole->Contour));
    bridge_holes(ring, std::move(holes));

    std::vector<vec3> corners(ring.size());
    std::ranges::transform(ring, corners.begin(), [](vec2 point) { return vec3(point, 0.0f); });
    const auto first = static_cast<std::uint32_t>(mesh.points.size());
    std::int64_t steps = std::numeric_limits<std::int64_t>::max();
    for (const auto& [a, b, c] : cut_polygon(corners, steps))
      mesh.triangles.push_back({first + a, first + b, first + c});
    mesh.points.insert(mesh.points.end(), ring.begin(), ring.end());
  }
  return mesh;
}

}  // namespace everstreet
