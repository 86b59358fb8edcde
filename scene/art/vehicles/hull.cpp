#include "scene/art/vehicles/hull.hpp"

#include <algorithm>

#include "scene/art/vehicles/finishes.hpp"

namespace everstreet {
namespace {

constexpr float well_depth_m = 0.42f;

template <class T>
T by_detail(Detail detail, const std::array<T, 4>& choices) {
  return choices[static_cast<std::size_t>(detail)];
}

/// How far outside an arch the skin is cut. The lip hides the cut's straight pieces.
float cut_margin_m(Detail detail) { return detail == Detail::fine ? 0.03f : 0.045f; }

/// The fractions of the side at which the rings have points.
std::vector<float> side_stations(const HullShape& shape, Detail detail) {
  const float from_m = shape.front.x_m - shape.front.bow_m - shape.front.corner_m;
  const float length_m = from_m - (shape.rear.x_m + shape.rear.bow_m + shape.rear.corner_m);
  std::vector<float> stations;
  const auto add = [&](float fraction, float clear_m) {
    const auto crowds = [&](float other) { return std::fabs(other - fraction) * length_m < clear_m; };
    if (fraction < 0.0f || fraction > 1.0f || crowds(0.0f) || crowds(1.0f)) return;
    if (std::ranges::none_of(stations, crowds)) stations.push_back(fraction);
  };
  const auto across_arch =
      by_detail<std::vector<float>>(detail, {{{-1.1f, -0.6f, 0.0f, 0.6f, 1.1f}, {-1.0f, -0.4f, 0.4f, 1.0f}, {}, {}}});
  for (const Arch& arch : shape.arches) {
    for (const float offset : across_arch) add((from_m - arch.center_m.x - offset * arch.radius_m) / length_m, 0.05f);
  }
  const int spans = by_detail<int>(detail, {shape.side_spans, (shape.side_spans + 1) / 2, 2, 1});
  for (int span = 1; span < math::min(spans, shape.side_spans); ++span) add(static_cast<float>(span) / spans, 0.15f);
  std::ranges::sort(stations);
  return stations;
}

/// From the middle of an end to where the side begins: the distance behind the end, y, and the grid coordinate.
std::vector<vec3> end_points(const HullEnd& end, float half_width_m, float narrowing, Detail detail) {
  const float corner_m = end.corner_m * narrowing;
  const float bow_m = end.bow_m * narrowing;
  if (detail == Detail::speck) return {{0.5f * bow_m, 0.0f, 0.0f}, {0.5f * bow_m, half_width_m, 2.0f}};
  const int face_spans = by_detail<int>(detail, {end.bow_m > 0.1f ? 3 : 2, 1, 1, 1});
  const int corner_spans = by_detail<int>(detail, {end.corner_m > 0.15f ? 4 : 3, 2, 1, 1});
  const float face_m = half_width_m - corner_m;
  const float face_bow_m = bow_m * face_m / math::max(1e-4f, face_m + 2.0f * corner_m);
  std::vector<vec3> points;
  for (int span = 0; span < face_spans; ++span) {
    const float across = static_cast<float>(span) / face_spans;
    points.emplace_back(face_bow_m * across * across, face_m * across, across);
  }
  const vec2 start(face_bow_m, face_m);
  const vec2 apex(bow_m, half_width_m);
  const vec2 finish(bow_m + corner_m, half_width_m);
  for (int span = 0; span <= corner_spans; ++span) {
    const float round = static_cast<float>(span) / corner_spans;
    vec2 point = glm::mix(glm::mix(start, apex, round), glm::mix(apex, finish, round), round);
    // A single chamfer would lose too much of the corner.
    if (corner_spans == 1) point = glm::mix(point, apex, 0.45f);
    points.emplace_back(point, 1.0f + round);
  }
  return points;
}

}  // namespace

Hull::Hull(MeshBuilder& mesh, const HullShape& shape, Detail detail) : mesh_(mesh), shape_(shape), detail_(detail) {
  const std::vector<float> stations = side_stations(shape, detail);
  const float widest_m = shape.half_width_m(0.5f * (shape.front.x_m + shape.rear.x_m));
  for (const HullRing& ring : shape.rings) {
    if (ring.kept_to < detail) continue;
    const float half_m = math::max(0.0f, widest_m - ring.side_in_m);
    const auto add = [&](float x_m, float y_m, float round) {
      const float level = math::min(ring.level, 1.0f);
      const float crown_m = shape.crown_m * level * level * level * (1.0f - math::square(y_m / widest_m));
      const float z_m = glm::mix(shape.bottom_m(x_m), shape.top_m(x_m), level) + crown_m;
      nodes_.push_back({{x_m, y_m * shape.half_width_m(x_m) / widest_m, z_m}, {}, {round, ring.level}});
    };
    const std::vector<vec3> front = end_points(shape.front, half_m, half_m / widest_m, detail);
    std::vector<vec3> rear = end_points(shape.rear, half_m, half_m / widest_m, detail);
    std::ranges::reverse(rear);
    const float front_m = shape.front.x_m - ring.front_in_m;
    const float rear_m = shape.rear.x_m + ring.rear_in_m;
    for (const vec3 point : front) add(front_m - point.x, point.y, point.z);
    for (const float along : stations) {
      add(glm::mix(front_m - front.back().x, rear_m + rear.front().x, along), half_m, 2.0f + along);
    }
    for (const vec3 point : rear) add(rear_m + point.x, point.y, 5.0f - point.z);
    columns_ = front.size() + stations.size() + rear.size();
  }
  smooth_normals();
  project_facets();
}

void Hull::smooth_normals() {
  for (std::size_t low = 0; low + columns_ < nodes_.size(); ++low) {
    if (low % columns_ == columns_ - 1) continue;
    const std::size_t high = low + columns_;
    const vec3 area = glm::cross(nodes_[high + 1].position_m - nodes_[low].position_m,
                                 nodes_[high].position_m - nodes_[low + 1].position_m);
    for (const std::size_t corner : {low, low + 1, high, high + 1}) nodes_[corner].normal += area;
  }
  for (Node& node : nodes_) {
    if (node.position_m.y < 1e-4f) node.normal.y = 0.0f;
    node.normal = glm::length(node.normal) > 1e-9f ? glm::normalize(node.normal) : vec3(0, 0, 1);
    node.outwards = node.normal;
  }
}

void Hull::project_facets() {
  constexpr float wrap = 0.55f;
  const float widest_m = shape_.half_width_m(0.5f * (shape_.front.x_m + shape_.rear.x_m));
  const auto add = [&](Facet facet) {
    // Too few facets to stand for a curve: smooth normals would only mirror the sky in the wrong places.
    const vec3 area = glm::cross(facet[1].position_m - facet[0].position_m, facet[2].position_m - facet[0].position_m);
    if (glm::length(area) < 1e-7f) return;
    if (!near()) {
      const float flatness = detail_ == Detail::speck ? 1.0f : 0.4f;
      for (Node& node : facet) node.normal = glm::mix(node.normal, glm::normalize(area), flatness);
    }
    const vec2 grid = (facet[0].flat + facet[1].flat + facet[2].flat) / 3.0f;
    const auto show = [&](Projection view, bool seen, auto flatten) {
      if (!seen) return;
      for (Node& node : facets_[static_cast<std::size_t>(view)].emplace_back(facet)) {
        node.flat = flatten(node.position_m, node.flat);
      }
    };
    const bool wall = grid.y < 1.0f;
    show(Projection::grid, true, [](vec3, vec2 flat) { return flat; });
    show(Projection::top, grid.y > 0.9f, [](vec3 point, vec2) { return vec2(point); });
    show(Projection::side, wall && grid.x > 1.0f && grid.x < 4.0f,
         [](vec3 point, vec2) { return vec2(point.x, point.z); });
    show(Projection::front, wall && grid.x < 2.0f, [](vec3 point, vec2) { return vec2(point.y, point.z); });
    show(Projection::rear, wall && grid.x > 3.0f, [](vec3 point, vec2) { return vec2(point.y, point.z); });
    show(Projection::nose, wall && grid.x < 2.5f, [&](vec3 point, vec2 flat) {
      return vec2((point.y + wrap * (shape_.front.x_m - point.x) * point.y / widest_m) / widest_m, flat.y);
    });
    show(Projection::tail, wall && grid.x > 2.5f, [&](vec3 point, vec2 flat) {
      return vec2((point.y + wrap * (point.x - shape_.rear.x_m) * point.y / widest_m) / widest_m, flat.y);
    });
  };
  for (std::size_t low = 0; low + columns_ < nodes_.size(); ++low) {
    if (low % columns_ == columns_ - 1) continue;
    add({nodes_[low], nodes_[low + 1], nodes_[low + columns_ + 1]});
    add({nodes_[low], nodes_[low + columns_ + 1], nodes_[low + columns_]});
  }
}

float Hull::cleanliness(float z_m) const {
  return glm::mix(0.55f, 1.0f, glm::smoothstep(-0.1f * shape_.grime_m, shape_.grime_m, z_m));
}

void Hull::emit(const Polygon& polygon, float lift_m, float shade) const {
  if (polygon.size() < 3) return;
  const auto first = static_cast<std::uint32_t>(mesh_.mesh().vertices.size());
  for (const Node& node : polygon) {
    const vec3 point = node.position_m + lift_m * node.outwards;
    mesh_.shade(shade * cleanliness(point.z)).vertex(point, node.normal, {});
  }
  mesh_.shade(1.0f);
  for (std::uint32_t corner = 2; corner < polygon.size(); ++corner) {
    mesh_.triangle(first, first + corner - 1, first + corner);
  }
}

void Hull::cut_arch(Polygon& polygon, const Arch& arch) const {
  // Below the axle the opening's edges run straight down.
  const auto outside = [&](vec3 point) {
    const vec2 offset(point.x - arch.center_m.x, math::max(0.0f, point.z - arch.center_m.y));
    return glm::length(offset) > arch.radius_m + cut_margin_m(detail_);
  };
  if (std::ranges::all_of(polygon, outside, &Node::position_m)) return;
  Polygon kept;
  for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
    Node out = polygon[corner];
    Node in = polygon[(corner + 1) % polygon.size()];
    if (outside(out.position_m)) kept.push_back(out);
    if (outside(out.position_m) == outside(in.position_m)) continue;
    if (outside(in.position_m)) std::swap(in, out);
    for (int halving = 0; halving < 10; ++halving) {
      const Node middle{0.5f * (in.position_m + out.position_m),
                        0.5f * (in.normal + out.normal),
                        {},
                        0.5f * (in.outwards + out.outwards)};
      (outside(middle.position_m) ? out : in) = middle;
    }
    kept.push_back(out);
  }
  polygon = std::move(kept);
}

void Hull::draw(bool floored) const {
  mesh_.paint(shape_.paint);
  Polygon polygon;
  for (const Facet& facet : facets_[static_cast<std::size_t>(Projection::grid)]) {
    polygon.assign(facet.begin(), facet.end());
    if (near()) {
      for (const Arch& arch : shape_.arches) cut_arch(polygon, arch);
    }
    emit(polygon, 0.0f, 1.0f);
  }
  if (!floored) return;
  // One half of the floor as a fan: nothing but the road ever faces it.
  std::vector<vec3> edge;
  for (std::size_t column = columns_; column-- > 0;) {
    const float round = nodes_[column].flat.x;
    if (round == std::floor(round)) edge.push_back(nodes_[column].position_m);
  }
  mesh_.paint(finishes::gap).face(edge);
}

void Hull::draw_arches(const Material& lip, float flare_m) const {
  const int spans = by_detail<int>(detail_, {10, 5, 0, 0});
  for (const Arch& arch : shape_.arches) {
    if (detail_ == Detail::coarse) {
      const vec2 reach_m(arch.radius_m * 1.05f, arch.radius_m);
      lay(Projection::side,
          Outline::box(arch.center_m - reach_m, arch.center_m + reach_m, 0.03f).inset(0.02f) &
              Outline::oval(arch.center_m, 1.2f * reach_m, 6),
          finishes::gap, 2);
    }
    if (!near()) continue;
    const auto skin = [&](int step, float radius_m) {
      const int turn = math::clamp(step, 0, spans);
      vec2 point = arch.center_m + radius_m * direction_of(math::pi * turn / spans);
      if (turn != step) point.y = shape_.bottom_m(point.x);
      return vec3(point.x, at(Projection::side, point).y, point.y);
    };
    LoftRows flare(fine() ? 3 : 2);
    LoftRows well(2);
    for (int step = -1; step <= spans + 1; ++step) {
      const vec3 rim = skin(step, arch.radius_m) + vec3(0, flare_m, 0);
      flare.front().push_back(rim);
      if (fine()) flare[1].push_back(skin(step, arch.radius_m + 0.03f) + vec3(0, flare_m, 0));
      flare.back().push_back(skin(step, arch.radius_m + cut_margin_m(detail_) + 0.04f) + vec3(0, 0.001f, 0));
      well[0].emplace_back(rim.x, shape_.half_width_m(arch.center_m.x) - well_depth_m, rim.z);
      well[1].push_back(rim);
    }
    const std::size_t first = mesh_.mesh().vertices.size();
    mesh_.paint(lip).loft(flare, false);
    for (Vertex& vertex : std::span(mesh_.mesh().vertices).subspan(first)) {
      vertex.shade = cleanliness(vertex.position_m.z);
    }
    mesh_.paint(finishes::gap).loft(well, false);
    std::ranges::reverse(well[0]);
    mesh_.face(well[0]);
  }
}

void Hull::lay(Projection view, const Outline& outline, const Material& material, int layer, float shade) const {
  // Seams have the lowest layer, 0, to themselves.
  const float lift_m = (fine() ? layer + 1 : layer) * by_detail<float>(detail_, {0.003f, 0.005f, 0.02f, 0.02f});
  mesh_.paint(material);
  Polygon polygon;
  Polygon kept;
  for (const Facet& facet : facets_[static_cast<std::size_t>(view)]) {
    const auto excludes = [&](const Outline::Edge& edge) {
      return std::ranges::all_of(facet, [&](const Node& node) { return edge.depth(node.flat) < 1e-5f; });
    };
    if (std::ranges::any_of(outline.edges(), excludes)) continue;
    polygon.assign(facet.begin(), facet.end());
    // Sutherland and Hodgman's clipping.
    for (const Outline::Edge& edge : outline.edges()) {
      kept.clear();
      for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const Node& from = polygon[corner];
        const Node& to = polygon[(corner + 1) % polygon.size()];
        const float from_depth = edge.depth(from.flat);
        const float to_depth = edge.depth(to.flat);
        if (from_depth >= 0.0f) kept.push_back(from);
        if ((from_depth >= 0.0f) == (to_depth >= 0.0f)) continue;
        const float share = from_depth / (from_depth - to_depth);
        kept.push_back({glm::mix(from.position_m, to.position_m, share), glm::mix(from.normal, to.normal, share),
                        glm::mix(from.flat, to.flat, share), glm::mix(from.outwards, to.outwards, share)});
      }
      std::swap(polygon, kept);
    }
    if (near()) {
      for (const Arch& arch : shape_.arches) cut_arch(polygon, arch);
    }
    emit(polygon, lift_m, shade);
  }
}

void Hull::seam(Projection view, const std::vector<vec2>& path) const {
  if (!fine()) return;
  for (std::size_t point = 1; point < path.size(); ++point) {
    // Wider and paler than a real gap, which would break into dots under a pixel.
    lay(view, Outline::stroke(path[point - 1], path[point], 0.013f), shape_.paint, 0, 0.3f);
  }
}

vec3 Hull::at(Projection view, vec2 point) const {
  vec3 nearest_m(0.0f);
  float least_miss = 1e30f;
  for (const auto& [a, b, c] : facets_[static_cast<std::size_t>(view)]) {
    vec3 weights(cross(b.flat - point, c.flat - point), cross(c.flat - point, a.flat - point),
                 cross(a.flat - point, b.flat - point));
    const float area = weights.x + weights.y + weights.z;
    if (std::fabs(area) < 1e-7f) continue;
    weights = glm::max(weights / area, 0.0f);
    weights /= weights.x + weights.y + weights.z;
    const float miss = glm::distance(weights.x * a.flat + weights.y * b.flat + weights.z * c.flat, point);
    if (miss >= least_miss) continue;
    least_miss = miss;
    nearest_m = weights.x * a.position_m + weights.y * b.position_m + weights.z * c.position_m;
    if (miss < 1e-5f) break;
  }
  return nearest_m;
}

}  // namespace everstreet
