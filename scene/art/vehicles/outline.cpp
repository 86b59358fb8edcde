#include "scene/art/vehicles/outline.hpp"

#include <algorithm>

namespace everstreet {
namespace {

/// Andrew's monotone chain; anticlockwise.
std::vector<vec2> convex_hull(std::vector<vec2> points) {
  std::ranges::sort(points, [](vec2 a, vec2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); });
  std::vector<vec2> hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t start = hull.size();
    for (const vec2 point : points) {
      while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) < 1e-8f) {
        hull.pop_back();
      }
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

/// Leaves blunt corners alone: cutting them would add triangles and change nothing.
std::vector<vec2> cut_corners(const std::vector<vec2>& corners, float rounding) {
  std::vector<vec2> cut;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const vec2 corner = corners[index];
    const vec2 back = corners[(index + corners.size() - 1) % corners.size()] - corner;
    const vec2 on = corners[(index + 1) % corners.size()] - corner;
    if (glm::dot(glm::normalize(back), glm::normalize(on)) < -0.85f) {
      cut.push_back(corner);
      continue;
    }
    const vec2 before = back * math::min(0.45f, rounding / glm::length(back));
    const vec2 after = on * math::min(0.45f, rounding / glm::length(on));
    cut.push_back(corner + before);
    if (rounding > 0.035f) cut.push_back(corner + 0.28f * (before + after));
    cut.push_back(corner + after);
  }
  return cut;
}

}  // namespace

Outline::Outline(std::vector<vec2> points, float rounding) {
  std::vector<vec2> corners = convex_hull(std::move(points));
  if (rounding > 0.0f) corners = cut_corners(corners, rounding);
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const vec2 inwards = left_of(glm::normalize(corners[(index + 1) % corners.size()] - corners[index]));
    edges_.push_back({inwards, glm::dot(inwards, corners[index])});
  }
}

Outline Outline::box(vec2 corner, vec2 opposite, float rounding) {
  return Outline({corner, {opposite.x, corner.y}, opposite, {corner.x, opposite.y}}, rounding);
}

Outline Outline::oval(vec2 center, vec2 radii, int sides) {
  std::vector<vec2> points(sides);
  for (int side = 0; side < sides; ++side) points[side] = center + radii * direction_of(math::tau * side / sides);
  return Outline(std::move(points));
}

Outline Outline::stroke(vec2 from, vec2 to, float width) {
  const vec2 aside = 0.5f * width * left_of(glm::normalize(to - from));
  return Outline({from - aside, to - aside, to + aside, from + aside});
}

Outline Outline::inset(float margin) const {
  Outline result = *this;
  for (Edge& edge : result.edges_) edge.offset += margin;
  return result;
}

Outline Outline::operator&(const Outline& other) const {
  Outline result = other;
  result.edges_.insert(result.edges_.end(), edges_.begin(), edges_.end());
  return result;
}

Outline Outline::columns(float from, float to) const { return slab({1, 0}, from, to); }
Outline Outline::rows(float from, float to) const { return slab({0, 1}, from, to); }

Outline Outline::slab(vec2 axis, float from, float to) const {
  Outline result = *this;
  result.edges_.insert(result.edges_.begin(), {{axis, math::min(from, to)}, {-axis, -math::max(from, to)}});
  return result;
}

}  // namespace everstreet
