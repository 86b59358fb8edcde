#include "scene/roads/network/ground_grid.hpp"

#include <algorithm>

namespace everstreet {

double GroundGrid::height_m(dvec2 point_m) const {
  const dvec2 place = place_of(point_m);
  const ivec2 corner = glm::min(ivec2(place), nodes - 2);
  const dvec2 within = place - dvec2(corner);
  const double first_m = at(corner);
  const double middle_m = at(corner + (within.x > within.y ? ivec2(1, 0) : ivec2(0, 1)));
  return first_m + std::max(within.x, within.y) * (middle_m - first_m) +
         std::min(within.x, within.y) * (at(corner + 1) - middle_m);
}

dvec2 GroundGrid::slope(dvec2 point_m) const {
  const auto grade = [&](dvec2 step_m) { return 0.5 * (height_m(point_m + step_m) - height_m(point_m - step_m)); };
  return {grade({1.0, 0.0}), grade({0.0, 1.0})};
}

dvec2 GroundGrid::range_m(dvec2 low_m, dvec2 high_m) const {
  dvec2 both_m(1e30, -1e30);
  for_nodes(low_m, high_m, [&](ivec2 node) {
    both_m = {std::min<double>(both_m.x, at(node)), std::max<double>(both_m.y, at(node))};
  });
  return both_m;
}

GroundGrid GroundGrid::underside() const {
  constexpr int most_squares = 96;
  const int stride = std::max(4, 1 + std::max(nodes.x, nodes.y) / most_squares);
  GroundGrid coarse{origin_m, stride * square_m, (nodes - 2) / stride + 2};
  coarse.heights_m.resize(coarse.index_of(coarse.nodes - 1) + 1);
  const dvec2 end_m = coarse.position_m(coarse.nodes - 1);
  coarse.for_nodes(origin_m, end_m, [&](ivec2 node) { coarse.at(node) = at(glm::min(stride * node, nodes - 1)); });

  // Every coarse triangle is made of fine ones, so it is enough to be below each fine node.
  GroundGrid lowered = coarse;
  for (ivec2 node(0); node.y <= stride * (coarse.nodes.y - 1); ++node.y) {
    for (node.x = 0; node.x <= stride * (coarse.nodes.x - 1); ++node.x) {
      const dvec2 point_m = position_m(node);
      const auto excess_m = static_cast<float>(coarse.height_m(point_m) - height_m(point_m));
      coarse.for_nodes(point_m, point_m, [&](ivec2 corner) {
        lowered.at(corner) = std::min(lowered.at(corner), coarse.at(corner) - excess_m);
      });
    }
  }
  return lowered;
}

}  // namespace everstreet
