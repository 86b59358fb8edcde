// Ear clipping (Meisters 1975), for outlines that may touch themselves.
#include "scene/art/kit/polygon.hpp"

#include <algorithm>
#include <utility>

namespace everstreet {
namespace {

/// Twice the signed area.
double turning(dvec2 a, dvec2 b, dvec2 c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

/// Seen along the axis that shows most of it, from the side on which it winds anticlockwise.
std::vector<dvec2> flattened(std::span<const vec3> corners) {
  dvec3 normal{};
  for (std::size_t index = 2; index < corners.size(); ++index) {
    normal += glm::cross(dvec3(corners[index - 1]) - dvec3(corners[0]), dvec3(corners[index]) - dvec3(corners[0]));
  }
  const dvec3 size = glm::abs(normal);
  const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
  std::vector<dvec2> points;
  for (const vec3 corner : corners) {
    points.emplace_back(corner[(axis + 1) % 3], (normal[axis] < 0.0 ? -1.0 : 1.0) * corner[(axis + 2) % 3]);
  }
  return points;
}

class EarClipper {
 public:
  EarClipper(std::span<const vec3> corners, std::int64_t& steps) : steps_(steps), left_(corners.size()) {
    for (const dvec2 point : flattened(corners)) {
      const auto index = static_cast<std::uint32_t>(ring_.size());
      ring_.push_back({point, (index + left_ - 1) % left_, (index + 1) % left_});
    }
    for (std::uint32_t index = 0; index < left_; ++index) classify(index);
  }

  std::vector<std::array<std::uint32_t, 3>> cut(std::uint32_t at) && {
    for (std::uint32_t misses = 0; left_ > 2 && --steps_ >= 0;) {
      const Corner corner = ring_[at];
      // An outline that crosses itself may have no ear.
      const bool is_forced = misses > (corner.is_convex ? left_ : 2 * left_);
      if (!is_spike(corner) && !is_forced && !is_ear(corner)) {
        at = corner.next;
        ++misses;
        continue;
      }
      if (!is_spike(corner)) triangles_.push_back({corner.before, at, corner.next});
      remove(at);
      at = next_to_try(corner);
      misses = 0;
    }
    return std::move(triangles_);
  }

 private:
  struct Corner {
    dvec2 point;
    std::uint32_t before;
    std::uint32_t next;
    bool is_convex = true;  ///< Also once it is cut off.
    bool is_listed = false;
  };

  void classify(std::uint32_t index) {
    Corner& corner = ring_[index];
    corner.is_convex = turning(ring_[corner.before].point, corner.point, ring_[corner.next].point) > 0.0;
    if (!corner.is_convex && !std::exchange(corner.is_listed, true)) obstacles_.push_back(index);
  }

  void remove(std::uint32_t index) {
    Corner& corner = ring_[index];
    ring_[corner.before].next = corner.next;
    ring_[corner.next].before = corner.before;
    corner.is_convex = true;
    --left_;
    classify(corner.before);
    classify(corner.next);
  }

  /// Spikes go at once, since they would pass for the sides of an ear. Otherwise skipping a corner avoids fans.
  [[nodiscard]] std::uint32_t next_to_try(const Corner& gone) const {
    if (is_spike(ring_[gone.before])) return gone.before;
    return is_spike(ring_[gone.next]) ? gone.next : ring_[gone.next].next;
  }

  /// The outline stops or turns straight back there.
  [[nodiscard]] bool is_spike(const Corner& corner) const {
    const dvec2 a = ring_[corner.before].point;
    const dvec2 c = ring_[corner.next].point;
    return turning(a, corner.point, c) == 0.0 && glm::dot(a - corner.point, c - corner.point) >= 0.0;
  }

  /// The twins that a doubled edge gives its ends lie outside the ear.
  bool is_ear(const Corner& corner) {
    if (!corner.is_convex) return false;
    const dvec2 a = ring_[corner.before].point;
    const dvec2 b = corner.point;
    const dvec2 c = ring_[corner.next].point;
    return std::ranges::none_of(obstacles_, [&](std::uint32_t index) {
      --steps_;
      const dvec2 point = ring_[index].point;
      return !ring_[index].is_convex && turning(c, a, point) >= 0.0 && turning(a, b, point) >= 0.0 &&
             turning(b, c, point) >= 0.0 && point != a && point != b && point != c;
    });
  }

  std::int64_t& steps_;
  std::uint32_t left_;
  std::vector<Corner> ring_;
  std::vector<std::uint32_t> obstacles_;  ///< The corners that are not convex, or once were not.
  std::vector<std::array<std::uint32_t, 3>> triangles_;
};

}  // namespace

std::vector<std::array<std::uint32_t, 3>> cut_polygon(std::span<const vec3> corners, std::int64_t& steps) {
  if (corners.size() == 3) return {{0, 1, 2}};
  // A quad is cut along its shorter diagonal, if that lies inside it.
  const bool from_first = glm::distance(corners[0], corners[2]) < glm::distance(corners[1], corners[3]);
  return EarClipper(corners, steps).cut(from_first ? 1 : 0);
}

}  // namespace everstreet
