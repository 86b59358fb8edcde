#include "scene/dressing/ground/drape.hpp"

#include <algorithm>
#include <utility>

namespace everstreet {
namespace {

using Polygon = std::vector<Vertex>;

/// The ground folds across x, across y, and along the diagonals of a grid.
constexpr int diagonal_axis = 2;

template <class Point>
auto across(Point point_m, int axis) {
  return axis == diagonal_axis ? point_m.x - point_m.y : point_m[axis];
}

/// In rising order, and strictly between two places on an axis.
std::vector<double> folds_m(const Relief& relief, int axis, double from_m, double to_m) {
  std::vector<double> places_m;
  if (axis != diagonal_axis) {
    for (const dvec2 kink_m : (axis == 0 ? relief.along_x : relief.along_y).kinks_m(from_m, to_m)) {
      places_m.push_back(kink_m.x);
    }
  }
  if (!relief.grid) return places_m;
  // What has been cut already is not cut again for the sake of rounding.
  constexpr double slack_m = 1e-4;
  const GroundGrid& grid = *relief.grid;
  const double first_m = across(grid.origin_m, axis);
  const dvec2 lines = axis == diagonal_axis ? dvec2(-grid.nodes.y, grid.nodes.x) : dvec2(0.0, grid.nodes[axis] - 1);
  const auto first = static_cast<int>(std::max(lines.x, std::ceil((from_m + slack_m - first_m) / grid.square_m)));
  const auto last = static_cast<int>(std::min(lines.y, std::floor((to_m - slack_m - first_m) / grid.square_m)));
  for (int line = first; line <= last; ++line) places_m.push_back(first_m + line * grid.square_m);
  std::ranges::sort(places_m);
  return places_m;
}

/// It is the same whichever way round the edge is given, so that neighbours agree.
Vertex vertex_between(const Vertex& a, const Vertex& b, int axis, float at_m) {
  if (across(a.position_m, axis) > across(b.position_m, axis)) return vertex_between(b, a, axis, at_m);
  const float share = (at_m - across(a.position_m, axis)) / (across(b.position_m, axis) - across(a.position_m, axis));
  Vertex between = a;
  between.position_m += share * (b.position_m - a.position_m);
  if (axis != diagonal_axis) between.position_m[axis] = at_m;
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
    const float beyond_m = across(from.position_m, axis) - at_m;
    if (beyond_m <= 0.0f) before.push_back(from);
    if (beyond_m >= 0.0f) after.push_back(from);
    if (beyond_m * (across(to.position_m, axis) - at_m) >= 0.0f) continue;
    before.push_back(vertex_between(from, to, axis, at_m));
    after.push_back(before.back());
  }
  polygon = std::move(after);
  return before;
}

void add_facets(Mesh& mesh, Polygon polygon, const Relief& relief, dvec2 origin_m, int axis = 0) {
  if (polygon.size() < 3) return;
  // Beyond its edges a grid has no diagonals.
  const auto is_on_grid = [&](const Vertex& vertex) {
    const dvec2 point_m = origin_m + dvec2(vertex.position_m);
    return glm::distance(relief.grid->origin_m + relief.grid->square_m * relief.grid->place_of(point_m), point_m) <
           0.01;
  };
  if (axis > diagonal_axis || (axis == diagonal_axis && !(relief.grid && std::ranges::all_of(polygon, is_on_grid)))) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), polygon.begin(), polygon.end());
    for (std::uint32_t last = first + 2; last < mesh.vertices.size(); ++last) {
      mesh.indices.insert(mesh.indices.end(), {first, last - 1, last});
    }
    return;
  }
  const auto place_m = [&](const Vertex& vertex) { return across(origin_m, axis) + across(vertex.position_m, axis); };
  const auto [low, high] = std::ranges::minmax(polygon, {}, place_m);
  for (const double fold_m : folds_m(relief, axis, place_m(low), place_m(high))) {
    add_facets(mesh, cut_off(polygon, axis, static_cast<float>(fold_m - across(origin_m, axis))), relief, origin_m,
               axis + 1);
  }
  add_facets(mesh, std::move(polygon), relief, origin_m, axis + 1);
}

}  // namespace

void cut_into_facets(Mesh& mesh, const Relief& relief, dvec2 origin_m) {
  const std::vector<Vertex> vertices = std::exchange(mesh.vertices, {});
  const std::vector<std::uint32_t> indices = std::exchange(mesh.indices, {});
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    add_facets(mesh, {vertices[indices[first]], vertices[indices[first + 1]], vertices[indices[first + 2]]}, relief,
               origin_m);
  }
}

void turn_mesh(Mesh& mesh, dvec2 x_axis) {
  const auto turned = [&](vec3 own) { return vec3(own.x * vec2(x_axis) + own.y * left_of(vec2(x_axis)), own.z); };
  for (Vertex& vertex : mesh.vertices) {
    vertex.position_m = turned(vertex.position_m);
    vertex.normal = turned(vertex.normal);
  }
}

void drape(Mesh& mesh, const Relief& relief, dvec2 origin_m) {
  if (relief.is_zero()) return;
  if (relief.x_axis != dvec2(1.0, 0.0)) {
    turn_mesh(mesh, {relief.x_axis.x, -relief.x_axis.y});
    drape(mesh, {relief.along_x, relief.along_y}, relief.own_m(origin_m));
    return turn_mesh(mesh, relief.x_axis);
  }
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
