#include "scene/art/kit/mesh_builder.hpp"

#include <algorithm>
#include <glm/matrix.hpp>

#include "core/error.hpp"

namespace everstreet {
namespace {

vec3 unit_or_up(vec3 direction) {
  const float length = glm::length(direction);
  return length > 1e-12f ? direction / length : vec3(0, 0, 1);
}

/// Newell's method, which tolerates repeated and collinear corners.
vec3 face_normal(std::span<const vec3> corners) {
  vec3 sum(0.0f);
  for (std::size_t corner = 2; corner < corners.size(); ++corner) {
    sum += glm::cross(corners[corner - 1] - corners[0], corners[corner] - corners[0]);
  }
  return unit_or_up(sum);
}

/// The same bits as glm's product, which the compiler does not inline, for three rows in place of four.
inline vec3 placed_point(const mat4& placement, vec3 point_m) {
  const auto row = [&](int axis) {
    return (placement[0][axis] * point_m.x + placement[1][axis] * point_m.y) +
           (placement[2][axis] * point_m.z + placement[3][axis]);
  };
  return {row(0), row(1), row(2)};
}

/// A further corner of a flat face, which has the first one's normal. Placing a normal is most of a vertex's cost.
void add_corner(Mesh& mesh, std::uint32_t first, const mat4& placement, vec3 position_m, vec2 uv) {
  Vertex& added = mesh.vertices.emplace_back(Vertex(mesh.vertices[first]));
  added.position_m = placed_point(placement, position_m);
  added.uv = uv;
}

/// The sum of the area normals of the quadrilaterals around each point of a loft.
LoftRows loft_normals(const LoftRows& rows, std::size_t spans) {
  const std::size_t columns = rows[0].size();
  LoftRows normals(rows.size(), std::vector<vec3>(columns));
  for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
    for (std::size_t column = 0; column < spans; ++column) {
      const std::size_t beside = (column + 1) % columns;
      const vec3 area =
          glm::cross(rows[row + 1][beside] - rows[row][column], rows[row + 1][column] - rows[row][beside]);
      for (const std::size_t corner_row : {row, row + 1}) {
        normals[corner_row][column] += area;
        normals[corner_row][beside] += area;
      }
    }
  }
  return normals;
}

}  // namespace

MeshBuilder& MeshBuilder::paint(const Material& material) {
  const auto known = std::ranges::find(mesh_.materials, material);
  current_.material = static_cast<std::uint16_t>(known - mesh_.materials.begin());
  if (known == mesh_.materials.end()) mesh_.materials.push_back(material);
  return *this;
}

MeshBuilder& MeshBuilder::place(const mat4& model_from_part) {
  placement_ = model_from_part;
  normal_placement_ = glm::transpose(glm::inverse(mat3(placement_)));
  mirrored_ = glm::determinant(mat3(placement_)) < 0.0f;
  return *this;
}

MeshBuilder& MeshBuilder::bind(int joint) {
  current_.joints.fill(static_cast<std::uint8_t>(joint));
  return *this;
}

MeshBuilder& MeshBuilder::shade(float factor) {
  current_.shade = factor;
  return *this;
}

std::uint32_t MeshBuilder::vertex(vec3 position_m, vec3 normal, vec2 uv) {
  EVERSTREET_ASSERT(!mesh_.materials.empty());
  Vertex& added = mesh_.vertices.emplace_back(current_);
  added.position_m = placed_point(placement_, position_m);
  added.normal = unit_or_up(normal_placement_ * normal);
  added.uv = uv;
  return static_cast<std::uint32_t>(mesh_.vertices.size() - 1);
}

void MeshBuilder::triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  const vec3 corner = mesh_.vertices[a].position_m;
  const vec3 area = glm::cross(mesh_.vertices[b].position_m - corner, mesh_.vertices[c].position_m - corner);
  if (glm::dot(area, area) < 1e-18f) return;
  for (const std::uint32_t index : {a, mirrored_ ? c : b, mirrored_ ? b : c}) mesh_.indices.push_back(index);
}

void MeshBuilder::face(std::span<const vec3> corners_m) {
  const vec3 normal = face_normal(corners_m);
  const vec3 across = std::fabs(normal.z) > 0.999f ? vec3(1, 0, 0) : glm::normalize(vec3(-normal.y, normal.x, 0));
  const vec3 up = glm::cross(normal, across);
  const auto uv_of = [&](vec3 corner) { return vec2(glm::dot(corner, across), glm::dot(corner, up)); };
  if (corners_m.empty()) return;
  const std::uint32_t first = vertex(corners_m[0], normal, uv_of(corners_m[0]));
  for (const vec3 corner : corners_m.subspan(1)) add_corner(mesh_, first, placement_, corner, uv_of(corner));
  for (std::uint32_t corner = 2; corner < corners_m.size(); ++corner) {
    triangle(first, first + corner - 1, first + corner);
  }
}

void MeshBuilder::panel(const std::array<vec3, 4>& corners_m, vec2 uv_low, vec2 uv_high) {
  const vec3 normal = face_normal(corners_m);
  const std::uint32_t first = vertex(corners_m[0], normal, uv_low);
  add_corner(mesh_, first, placement_, corners_m[1], {uv_high.x, uv_low.y});
  add_corner(mesh_, first, placement_, corners_m[2], uv_high);
  add_corner(mesh_, first, placement_, corners_m[3], {uv_low.x, uv_high.y});
  triangle(first, first + 1, first + 2);
  triangle(first, first + 2, first + 3);
}

void MeshBuilder::box(vec3 low_m, vec3 high_m) {
  const vec3 low = glm::min(low_m, high_m);
  const vec3 high = glm::max(low_m, high_m);
  const std::array<vec3, 4> base{low, vec3(high.x, low.y, low.z), vec3(high.x, high.y, low.z),
                                 vec3(low.x, high.y, low.z)};
  prism(base, {0.0f, 0.0f, high.z - low.z});
}

void MeshBuilder::prism(std::span<const vec3> base_m, vec3 offset_m) {
  std::vector<vec3> cap(base_m.rbegin(), base_m.rend());
  face(cap);
  for (std::size_t corner = 0; corner < base_m.size(); ++corner) {
    const vec3 from = base_m[corner];
    const vec3 to = base_m[(corner + 1) % base_m.size()];
    face({from, to, to + offset_m, from + offset_m});
    cap[corner] = from + offset_m;
  }
  face(cap);
}

void MeshBuilder::loft(const LoftRows& rows, bool closed) {
  const std::size_t columns = rows[0].size();
  const auto spans = static_cast<std::uint32_t>(closed ? columns : columns - 1);
  const LoftRows normals = loft_normals(rows, spans);
  const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
  float v_m = 0.0f;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (row > 0) v_m += glm::distance(rows[row][0], rows[row - 1][0]);
    float u_m = 0.0f;
    // A ring repeats its first point, where u jumps back.
    for (std::size_t step = 0; step <= spans; ++step) {
      const std::size_t column = step % columns;
      if (step > 0) u_m += glm::distance(rows[row][column], rows[row][step - 1]);
      vertex(rows[row][column], normals[row][column], {u_m, v_m});
    }
  }
  for (std::uint32_t row = 0; row + 1 < rows.size(); ++row) {
    for (std::uint32_t column = 0; column < spans; ++column) {
      const std::uint32_t below = first + row * (spans + 1) + column;
      const std::uint32_t above = below + spans + 1;
      triangle(below, below + 1, above + 1);
      triangle(below, above + 1, above);
    }
  }
}

void MeshBuilder::tube(std::span<const TubePoint> path, int sides) {
  LoftRows rings;
  rings.reserve(path.size());
  vec3 across(0.0f);
  for (std::size_t point = 0; point < path.size(); ++point) {
    // The neighbours that differ from this point give the axis, so that a repeated point makes a flat step.
    std::size_t before = point;
    std::size_t after = point;
    while (before > 0 && path[before].position_m == path[point].position_m) --before;
    while (after + 1 < path.size() && path[after].position_m == path[point].position_m) ++after;
    const vec3 axis = unit_or_up(path[after].position_m - path[before].position_m);
    if (point == 0) across = std::fabs(axis.x) < 0.9f ? vec3(1, 0, 0) : vec3(0, 1, 0);
    across = unit_or_up(across - axis * glm::dot(across, axis));
    std::vector<vec3>& ring = rings.emplace_back();
    ring.reserve(sides);
    for (int side = 0; side < sides; ++side) {
      const vec2 spoke = path[point].radius_m * direction_of(math::tau * side / sides);
      ring.push_back(path[point].position_m + spoke.x * across + spoke.y * glm::cross(axis, across));
    }
  }
  loft(rings, true);
}

void MeshBuilder::rod(vec3 from_m, vec3 to_m, float radius_m, int sides) {
  tube(std::array<TubePoint, 2>{{{from_m, radius_m}, {to_m, radius_m}}}, sides);
}

void MeshBuilder::lathe(std::span<const vec2> outline_m, int sides) {
  LoftRows rings;
  for (const vec2 point : outline_m) {
    std::vector<vec3>& ring = rings.emplace_back();
    ring.reserve(sides);
    for (int side = 0; side < sides; ++side)
      ring.emplace_back(point.x * direction_of(math::tau * side / sides), point.y);
  }
  loft(rings, true);
}

void MeshBuilder::ellipsoid(vec3 center_m, vec3 radii_m, int sides) {
  const int bands = std::max(2, sides / 2);
  std::vector<vec2> outline;
  for (int band = 0; band <= bands; ++band) outline.push_back(direction_of(math::pi * band / bands - math::pi / 2));
  outline.front().x = outline.back().x = 0.0f;
  within(moved(center_m) * scaled(radii_m), [&] { lathe(outline, sides); });
}

}  // namespace everstreet
