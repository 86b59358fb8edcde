#include "scene/dressing/town/cell_canvas.hpp"

#include <utility>

namespace everstreet {

Region CellCanvas::square() const {
  return box_region(cell_.low_m() - double{seam_m}, cell_.high_m() + double{seam_m});
}

void CellCanvas::fill(const Region& region, float height_m, dvec2 u_axis, float v_shift_m) {
  const dvec2 middle_m = cell_.middle_m();
  const vec2 middle_uv(wrapped_u_m(glm::dot(middle_m, u_axis)), wrapped_u_m(wedge(u_axis, middle_m)) + v_shift_m);
  const auto vertex = [&](dvec2 point_m) {
    const vec2 own_m = local_m(point_m);
    const vec2 axis(u_axis);
    return ground_->vertex(vec3(own_m, height_m), {0, 0, 1},
                           middle_uv + vec2(glm::dot(own_m, axis), cross(axis, own_m)));
  };
  for (const std::array<dvec2, 3>& corners : triangulate(region)) {
    const std::array indices{vertex(corners[0]), vertex(corners[1]), vertex(corners[2])};
    ground_->triangle(indices[0], indices[1], indices[2]);
  }
}

void CellCanvas::sweep(const Polyline& line, RibbonEdge left, RibbonEdge right, Dashes dashes, double first_u_m) {
  const auto direction = [&](std::size_t end) { return glm::normalize(line[end] - line[end - 1]); };
  double start_m = 0.0;
  for (std::size_t end = 1; end < line.size(); ++end) {
    const double length_m = glm::distance(line[end - 1], line[end]);
    const LinePlace segment{line[end - 1], direction(end)};
    const double from_m = std::exchange(start_m, start_m + length_m);
    const std::optional<dvec2> own_m = cell_.clip(segment, {0.0, length_m});
    if (!own_m) continue;

    const vec3 normal((right.height_m - left.height_m) * left_of(segment.direction), right.right_m - left.right_m);
    const float own_u_m = wrapped_u_m(first_u_m + from_m + own_m->x);
    const auto add_stop = [&](double along_m) {
      dvec2 aside = leftward(segment.direction);
      if (along_m <= 0.0 && end > 1) aside = mitre(direction(end - 1), segment.direction);
      if (along_m >= length_m && end + 1 < line.size()) aside = mitre(segment.direction, direction(end + 1));
      std::uint32_t last = 0;
      for (const RibbonEdge& edge : {left, right}) {
        const dvec2 offset_m = along_m * segment.direction - double{edge.right_m} * aside;
        const auto u_m = static_cast<float>(own_u_m + glm::dot(offset_m, segment.direction) - own_m->x);
        last = ground_->shade(edge.shade)
                   .vertex(vec3(local_m(segment.position_m + offset_m), edge.height_m), normal, {u_m, edge.v_m});
      }
      return last;
    };
    const auto add_piece = [&](double piece_from_m, double piece_to_m) {
      if (piece_to_m <= piece_from_m) return;
      add_stop(piece_from_m);
      const std::uint32_t last = add_stop(piece_to_m);
      ground_->triangle(last - 3, last - 2, last);
      ground_->triangle(last - 3, last, last - 1);
    };
    if (dashes.period_m == 0.0) {
      add_piece(math::max(0.0, own_m->x - seam_m), math::min(length_m, own_m->y + seam_m));
      continue;
    }
    for (auto dash = static_cast<int>((from_m + own_m->x) / dashes.period_m);
         dash * dashes.period_m < from_m + own_m->y; ++dash) {
      const double dash_from_m = dash * dashes.period_m - from_m;
      add_piece(math::max(own_m->x, dash_from_m), math::min(own_m->y, dash_from_m + dashes.dash_m));
    }
  }
  ground_->shade(1.0f);
}

}  // namespace everstreet
