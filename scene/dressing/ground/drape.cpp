#include "scene/dressing/ground/drape.hpp"

#include <algorithm>
#include <utility>

namespace everstreet {
namespace {

using Polygon = std::vector<Vertex>;

/// It is the same whichever way round the edge is given, so that neighbours agree.
Vertex vertex_between(const Vertex& a, const Vertex& b, int axis, float at_m) {
  if (a.position_m[axis] > b.position_m[axis]) return vertex_between(b, a, axis, at_m);
  const float share = (at_m - a.position_m[axis]) / (b.position_m[axis] - a.position_m[axis]);
  Vertex between = a;
  between.position_m += share * (b.position_m - a.position_m);
  between.position_m[axis] = at_m;
  between.normal = glm::mix(a.normal, b.normal, share);
  between.uv = glm::mix(a.uv, b.uv, share);
  between.shade = glm::mix(a.shade, b.shade, share);
  return between;
}

/// Returns the part of a convex polygon that lies before a line across an axis, and leaves the rest.
Polygon cut_off(Polygon& polygon, int axis, float at_m) {
  Polygon before;
  Polygon after;
  for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
    const Vertex& from = polygon[corner];
    const Vertex& to = polygon[(corner + 1) % polygon.size()];
    const float beyond_m = from.position_m[axis] - at_m;
    if (beyond_m <= 0.0f) before.push_back(from);
    if (beyond_m >= 0.0f) after.push_back(from);
    if (beyond_m * (to.position_m[axis] - at_m) >= 0.0f) continue;
    before.push_back(vertex_between(from, to, axis, at_m));
    after.push_back(before.back());
  }
  polygon = std::move(after);
  return before;
}

void add_facets(Mesh& mesh, Polygon polygon, const Relief& relief, dvec2 origin_m, int axis = 0) {
  if (polygon.size() < 3) return;
  if (axis == 2) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), polygon.begin(), polygon.end());
    for (std::uint32_t last = first + 2; last < mesh.vertices.size(); ++last) {
      mesh.indices.insert(mesh.indices.end(), {first, last - 1, last});
    }
    return;
  }
  const auto place_m = [&](const Vertex& vertex) { return origin_m[axis] + vertex.position_m[axis]; };
  const auto [low, high] = std::ranges::minmax(polygon, {}, place_m);
  for (const dvec2 kink_m : (axis == 0 ? relief.along_x : relief.along_y).kinks_m(place_m(low), place_m(high))) {
    add_facets(mesh, cut_off(polygon, axis, static_cast<float>(kink_m.x - origin_m[axis])), relief, origin_m, axis + 1);
  }
  add_facets(mesh, std::move(polygon), relief, origin_m, axis + 1);
}

}  // namespace

void drape(Mesh& mesh, const Relief& relief, dvec2 origin_m) {
  if (relief.is_zero()) return;
  const std::vector<std::uint32_t> indices = std::exchange(mesh.indices, {});
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const auto corners = std::span(indices).subspan(first, 3);
    Bounds box;
    for (const std::uint32_t corner : corners) box.hold(mesh.vertices[corner].position_m);
    if (relief.is_flat_within(origin_m + dvec2(box.low), origin_m + dvec2(box.high))) {
      mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
    } else {
      add_facets(mesh, {mesh.vertices[corners[0]], mesh.vertices[corners[1]], mesh.vertices[corners[2]]}, relief,
                 origin_m);
    }
  }
  for (Vertex& vertex : mesh.vertices) {
    const GroundPlane ground = relief.plane_at(origin_m + dvec2(vertex.position_m));
    vertex.position_m.z += ground.height_m;
    vertex.normal = glm::normalize(vertex.normal - vertex.normal.z * vec3(ground.slope, 0.0f));
  }
}

}  // namespace everstreet
