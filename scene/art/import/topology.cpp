#include "scene/art/import/topology.hpp"

#include <algorithm>
#include <cmath>

namespace everstreet {

WeldedPoints::WeldedPoints(const std::vector<RawTriangle>& triangles) {
  std::vector<vec4> keys;
  for (const RawTriangle& triangle : triangles) {
    // Adding zero makes -0 equal to 0. A wheel shares no point with the body.
    for (const RawCorner& corner : triangle.corners) keys.emplace_back(corner.position + 0.0f, triangle.joint);
  }
  point_of_corner = number_equal_values(keys);
  for (std::uint32_t corner = 0; corner < keys.size(); ++corner) {
    if (point_of_corner[corner] == positions.size()) {
      positions.emplace_back(keys[corner]);
      corners_of_point.emplace_back();
    }
    corners_of_point[point_of_corner[corner]].push_back(corner);
  }
}

std::uint32_t Pieces::piece_of(std::uint32_t member) {
  while (parents_[member] != member) {
    parents_[member] = parents_[parents_[member]];
    member = parents_[member];
  }
  return member;
}

void Pieces::join(std::uint32_t a, std::uint32_t b) {
  const std::uint32_t first = piece_of(a);
  const std::uint32_t second = piece_of(b);
  parents_[std::max(first, second)] = std::min(first, second);
}

void complete_normals(std::vector<RawTriangle>& triangles) {
  constexpr float crease_cosine = 0.8f;        // 37 degrees.
  constexpr std::size_t most_neighbours = 64;  // A fan with more is sampled.
  const WeldedPoints points(triangles);
  for (std::size_t index = 0; index < points.point_of_corner.size(); ++index) {
    RawTriangle& triangle = triangles[index / 3];
    vec3& normal = triangle.corners[index % 3].normal;
    if (const float length = glm::length(normal); length > 0.0f && std::isfinite(length)) {
      normal /= length;
      continue;
    }
    const vec3 own = glm::normalize(triangle.area_normal());
    const std::vector<std::uint32_t>& around = points.corners_of_point[points.point_of_corner[index]];
    vec3 sum{};
    for (std::size_t at = 0; at < around.size(); at += 1 + around.size() / most_neighbours) {
      const RawTriangle& other = triangles[around[at] / 3];
      const vec3 facing = other.area_normal();
      const float least_cosine = triangle.smoothing_group != 0 ? -0.5f : crease_cosine;
      const bool is_smooth = glm::dot(facing, own) >= least_cosine * glm::length(facing);
      if (other.smoothing_group == triangle.smoothing_group && is_smooth) sum += facing;
    }
    normal = glm::dot(sum, own) > 0.0f ? glm::normalize(sum) : own;
  }
}

void drop_hidden_backs(std::vector<RawTriangle>& triangles) {
  const WeldedPoints points(triangles);
  Pieces pieces(points.positions.size());
  std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
  for (std::size_t corner = 0; corner < points.point_of_corner.size(); ++corner) {
    const std::size_t next = corner - corner % 3 + (corner + 1) % 3;
    edges.emplace_back(points.point_of_corner[corner], points.point_of_corner[next]);
    pieces.join(edges.back().first, edges.back().second);
  }
  std::ranges::sort(edges);
  std::vector<bool> is_open(points.positions.size());
  for (const auto& [from, to] : edges) {
    if (!std::ranges::binary_search(edges, std::pair(to, from))) is_open[pieces.piece_of(from)] = true;
  }
  const auto piece_of = [&](std::size_t triangle) { return pieces.piece_of(points.point_of_corner[3 * triangle]); };
  std::vector<double> signed_volume(points.positions.size());
  for (std::size_t index = 0; index < triangles.size(); ++index) {
    signed_volume[piece_of(index)] += glm::dot(triangles[index].corners[0].position, triangles[index].area_normal());
  }
  for (std::size_t index = 0; index < triangles.size(); ++index) {
    if (!is_open[piece_of(index)] && signed_volume[piece_of(index)] > 0.0) triangles[index].two_sided = false;
  }
}

}  // namespace everstreet
