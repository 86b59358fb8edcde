#include "scene/dressing/ground/canvas.hpp"

#include <algorithm>
#include <utility>

namespace everstreet {

Canvas& Canvas::on(const LayerKind& kind) {
  layer_ = std::ranges::find(*layers_, kind, &Layer::kind) - layers_->begin();
  if (layer_ == layers_->size()) layers_->push_back({kind});
  return *this;
}

std::uint32_t Canvas::add_vertex(dvec2 point_m, float height_m, Vertex vertex) {
  vertex.position_m =
      vec3(point_m - parcel_->origin_m, share_ && height_m > 0.0f ? share_(point_m) * height_m : height_m);
  std::vector<Vertex>& vertices = (*layers_)[layer_].mesh.vertices;
  vertices.push_back(vertex);
  return static_cast<std::uint32_t>(vertices.size()) - 1;
}

void Canvas::add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  Mesh& mesh = (*layers_)[layer_].mesh;
  const vec3 first_m = mesh.vertices[a].position_m;
  const vec3 twice_m2 = glm::cross(mesh.vertices[b].position_m - first_m, mesh.vertices[c].position_m - first_m);
  if (glm::dot(twice_m2, mesh.vertices[a].normal) > 1e-7f) mesh.indices.insert(mesh.indices.end(), {a, b, c});
}

void Canvas::fill(const Region& region, float height_m) {
  const LinePlace axes{parcel_->origin_m, (*layers_)[layer_].kind.u_axis.value_or(dvec2(1.0, 0.0))};
  const auto vertex = [&](dvec2 point_m) {
    return add_vertex(point_m, height_m, {.normal = {0, 0, 1}, .uv = axes.own_m(point_m)});
  };
  for (const std::array<dvec2, 3>& corners : triangulate(region)) {
    const std::array indices{vertex(corners[0]), vertex(corners[1]), vertex(corners[2])};
    add_triangle(indices[0], indices[1], indices[2]);
  }
}

void Canvas::sweep(const Polyline& line, const EdgeAt& left, const EdgeAt& right, Dashes dashes, double first_u_m) {
  const auto direction = [&](std::size_t end) { return glm::normalize(line[end] - line[end - 1]); };
  double start_m = 0.0;
  for (std::size_t end = 1; end < line.size(); ++end) {
    const double length_m = glm::distance(line[end - 1], line[end]);
    const LinePlace segment{line[end - 1], direction(end)};
    const double from_m = std::exchange(start_m, start_m + length_m);
    const std::optional<dvec2> own_m = parcel_->clip(segment, {0.0, length_m}, seam_m);
    if (!own_m) continue;

    const dvec2 start_aside = end > 1 ? mitre(direction(end - 1), segment.direction) : leftward(segment.direction);
    const dvec2 end_aside =
        end + 1 < line.size() ? mitre(segment.direction, direction(end + 1)) : leftward(segment.direction);
    const float own_u_m = wrapped_u_m(first_u_m + from_m + own_m->x);
    const auto add_stop = [&](double along_m) {
      const std::array edges{left(from_m + along_m), right(from_m + along_m)};
      const vec3 normal((edges[1].height_m - edges[0].height_m) * left_of(segment.direction),
                        edges[1].right_m - edges[0].right_m + 1e-6f);
      const dvec2 aside = glm::mix(start_aside, end_aside, along_m / length_m);
      const auto u_m = static_cast<float>(own_u_m + along_m - own_m->x);
      std::uint32_t last = 0;
      for (const RibbonEdge& edge : edges) {
        last = add_vertex(segment.at(along_m, 0.0) - double{edge.right_m} * aside, edge.height_m,
                          {.normal = glm::normalize(normal), .uv = {u_m, edge.v_m}, .shade = edge.shade});
      }
      return last;
    };
    const auto add_piece = [&](double piece_from_m, double piece_to_m) {
      if (piece_to_m <= piece_from_m) return;
      add_stop(piece_from_m);
      const std::uint32_t last = add_stop(piece_to_m);
      add_triangle(last - 3, last - 2, last);
      add_triangle(last - 3, last, last - 1);
    };
    if (dashes.period_m == 0.0) {
      add_piece(own_m->x, own_m->y);
      continue;
    }
    for (auto dash = static_cast<int>((from_m + own_m->x) / dashes.period_m);
         dash * dashes.period_m < from_m + own_m->y; ++dash) {
      const double dash_from_m = dash * dashes.period_m + 0.5 * (dashes.period_m - dashes.dash_m) - from_m;
      add_piece(math::max(own_m->x, dash_from_m), math::min(own_m->y, dash_from_m + dashes.dash_m));
    }
  }
}

void Canvas::sweep(const Polyline& line, std::span<const RibbonEdge> edges, Dashes dashes) {
  for (std::size_t edge = 1; edge < edges.size(); ++edge) sweep(line, even(edges[edge - 1]), even(edges[edge]), dashes);
}

void paint_line(Canvas& canvas, const Polyline& line, float width_m, Dashes dashes,
                const std::function<float(double)>& right_m) {
  const auto edge = [&](float aside_m) -> EdgeAt {
    return [&, aside_m](double along_m) {
      return RibbonEdge{(right_m ? right_m(along_m) : 0.0f) + aside_m, paint_height_m};
    };
  };
  canvas.sweep(line, edge(-0.5f * width_m), edge(0.5f * width_m), dashes, line[0].x + line[0].y);
}

Groundwork lay_level_groundwork(const TownIndex& index, const Survey& survey) {
  Groundwork layers;
  Canvas canvas(survey.parcel, layers);
  pave_roads(index.town(), survey, canvas);
  pave_roadsides(index.town(), survey, canvas);
  mark_roads(index, survey, canvas);
  mark_lanes(index, survey, canvas);
  std::erase_if(layers, [](const Layer& layer) { return layer.mesh.indices.empty(); });
  return layers;
}

}  // namespace everstreet
