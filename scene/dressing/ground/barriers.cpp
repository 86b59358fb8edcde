// Guard rails, walls and hedges along the edges of a bare road.

#include "scene/dressing/ground/canvas.hpp"

namespace everstreet {
namespace {

/// Distances from the road's edge and heights, from the road's side over the top.
std::vector<RibbonEdge> barrier_edges(std::initializer_list<vec2> outline_m) {
  std::vector<RibbonEdge> edges;
  for (const vec2 point_m : outline_m) {
    const float step_m = edges.empty() ? 0.0f : glm::distance(point_m, {edges.back().right_m, edges.back().height_m});
    edges.push_back({point_m.x, point_m.y, edges.empty() ? 0.0f : edges.back().v_m + step_m});
  }
  return edges;
}

struct Posts {
  double spacing_m;
  double right_m;
  double half_m;
  float height_m;
  float shade;
};

void add_posts(const Polyline& edge_m, const Posts& posts, Canvas& canvas) {
  const int count = static_cast<int>(std::round(line_length_m(edge_m) / posts.spacing_m));
  for (int post = 0; post < count; ++post) {
    const LinePlace abreast = place_on(edge_m, (post + 0.5) * posts.spacing_m);
    Polyline outline_m;
    for (const dvec2 corner : {dvec2(-1, 1), dvec2(1, 1), dvec2(1, -1), dvec2(-1, -1), dvec2(-1, 1)}) {
      outline_m.push_back(abreast.at(posts.half_m * corner - dvec2(0.0, posts.right_m)));
    }
    canvas.sweep(outline_m, even({0.0f, 0.0f, 0.0f, posts.shade}),
                 even({0.0f, posts.height_m, posts.height_m, posts.shade}));
  }
}

}  // namespace

void line_with_barriers(const Polyline& edge_m, LayerKind kind, const RoadsideStyle& style, Canvas& canvas) {
  const auto on = [&](Cover cover) -> Canvas& {
    kind.cover = cover;
    return canvas.on(kind);
  };
  const auto may_have = [&](const char* name) { return kind.key != median_key && style.barriers.contains(name); };
  // A beam with two ridges.
  on(Cover::guard_rail)
      .sweep(
          edge_m,
          barrier_edges({{0.5f, 0.55f}, {0.43f, 0.63f}, {0.5f, 0.71f}, {0.43f, 0.79f}, {0.5f, 0.87f}, {0.51f, 0.55f}}));
  add_posts(edge_m, {.spacing_m = 4.0, .right_m = 0.57, .half_m = 0.05, .height_m = 0.84f, .shade = 0.7f}, canvas);
  if (may_have("noise_wall")) {
    on(Cover::noise_wall).sweep(edge_m, barrier_edges({{2.6f, 0.0f}, {2.6f, 4.2f}, {2.75f, 4.2f}, {2.75f, 0.0f}}));
    add_posts(edge_m, {.spacing_m = 4.0, .right_m = 2.67, .half_m = 0.14, .height_m = 4.3f, .shade = 0.5f}, canvas);
  }
  if (may_have("stone_wall")) {
    on(Cover::stone_wall).sweep(edge_m, barrier_edges({{1.7f, 0.0f}, {1.8f, 1.2f}, {2.2f, 1.2f}, {2.3f, 0.0f}}));
  }
  if (may_have("hedge")) {
    constexpr double bush_m = 1.6;
    on(Cover::hedge)
        .sweep(edge_m,
               barrier_edges({{1.7f, 0.0f}, {1.5f, 0.9f}, {1.8f, 1.6f}, {2.4f, 1.8f}, {3.0f, 1.3f}, {3.0f, 0.0f}}),
               {bush_m, bush_m});
  }
}

}  // namespace everstreet
