#include "scene/dressing/ribbon.hpp"

namespace everstreet {

void add_ribbon(MeshBuilder& ground, const Course& course, std::span<const float> stops_m, const EdgeAt& left,
                const EdgeAt& right, float first_u_m) {
  for (std::size_t stop = 0; stop < stops_m.size(); ++stop) {
    const float along_m = stops_m[stop];
    const Station station = course.at(along_m);
    const std::array edges{left(along_m), right(along_m)};
    const vec3 normal((edges[1].height_m - edges[0].height_m) * left_of(station.direction),
                      edges[1].right_m - edges[0].right_m);
    std::uint32_t last = 0;
    for (const RibbonEdge& edge : edges) {
      const vec3 position_m(station.beside(edge.right_m), edge.height_m);
      last = ground.shade(edge.shade).vertex(position_m, normal, {first_u_m + along_m, edge.v_m});
    }
    if (stop == 0) continue;
    ground.triangle(last - 3, last - 2, last);
    ground.triangle(last - 3, last, last - 1);
  }
  ground.shade(1.0f);
}

}  // namespace everstreet
