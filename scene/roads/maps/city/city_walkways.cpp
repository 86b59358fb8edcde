#include "scene/roads/maps/city/city_walkways.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace everstreet {
namespace {

/// People turn a corner at least this far behind both kerbs, which keeps them inside its rounding.
constexpr double least_corner_walk_m = 2.8;

class CityWalks {
 public:
  CityWalks(RoadMap& map, const StreetGrid& grid) : map_(map), grid_(grid) {}

  /// The sidewalk on an arm's left, and the one that leads from there to the next arm, unless they share a corner.
  void add_sidewalks(int node, int arm) {
    const WalkNode left = walk_node(node, arm, 1);
    const int back = turned_arm(arm, 2);
    const int other = grid_.neighbour(node, arm);
    Polyline& along_m = add_walkway(left, walk_node(other, back, -1), grid_.section(node, arm)).shape_m;
    if (!is_in_line(node, arm)) along_m.insert(along_m.begin() + 1, sidewalk_start_m(node, arm, 1));
    if (!is_in_line(other, back)) along_m.insert(along_m.end() - 1, sidewalk_start_m(other, back, -1));

    const int next = grid_.next_arm(node, arm, 1);
    if (grid_.form(node) == NodeForm::corners && next != back) return;
    Polyline& shape_m = add_walkway(left, walk_node(node, next, -1), grid_.corner_section(node)).shape_m;
    const double middle_m = band(node).middle_m;
    if (grid_.form(node) == NodeForm::corners) {
      shape_m.insert(shape_m.begin() + 1, grid_.corner_m(node, arm, dvec2(middle_m)));
      return;
    }
    const Polyline round_m = shifted_line(grid_.round_kerb(node, arm), -middle_m);
    shape_m = line_part(round_m, inside_stop_line_m(node), line_length_m(round_m) - inside_stop_line_m(node));
  }

  void add_zebra(int node, int arm, SignalLink signal) {
    const CrossSection& sides = grid_.corner_section(node);
    MapWalkway& crossing = add_walkway(walk_node(node, arm, 1), walk_node(node, arm, -1), sides);
    crossing.width_m = 2.6f;
    crossing.height_m = 0.0f;
    crossing.is_crossing = true;
    crossing.landing_m = vec2(landing_m(node, arm, 1), landing_m(node, arm, -1));
    crossing.ramp_m = sides.ramp_m();
    crossing.signal = signal;
  }

 private:
  struct WalkNode {
    int number;
    dvec2 position_m;
  };

  [[nodiscard]] WalkingBand band(int node) const { return grid_.corner_section(node).walking_band(); }
  [[nodiscard]] double corner_walk_m(int node) const {
    return std::max<double>(least_corner_walk_m, band(node).middle_m);
  }
  /// How far the nodes of a roundabout or a bend are from its stop lines.
  [[nodiscard]] double inside_stop_line_m(int node) const {
    return grid_.form(node) == NodeForm::roundabout ? past_ring_zebra_m : 0.0;
  }

  /// Whether an arm's sidewalks run straight on to their nodes.
  [[nodiscard]] bool is_in_line(int node, int arm) const {
    const double own_m = grid_.section(node, arm).walking_band().middle_m;
    const double node_m = grid_.form(node) == NodeForm::corners ? corner_walk_m(node) : band(node).middle_m;
    return std::fabs(node_m - own_m) <= 0.2 && std::fabs(band(node).middle_m - own_m) <= 0.2;
  }

  /// Where an arm's sidewalk meets the junction, on its left for 1 and its right for -1. Two arms share a corner.
  /// Along the top of a T, and where the kerb is round, each has a node of its own.
  [[nodiscard]] WalkNode walk_node(int node, int arm, int side) const {
    const LinePlace line = grid_.arm_line(node, arm);
    const double left_m = side * (grid_.section(node, arm).kerb_m() + band(node).middle_m);
    if (grid_.form(node) != NodeForm::corners) {
      return {2 * (arm_count * node + arm) + (side > 0 ? 0 : 1),
              line.at(grid_.stop_line_m(node, arm) - inside_stop_line_m(node), left_m)};
    }
    const int next = grid_.next_arm(node, arm, side);
    if (next != turned_arm(arm, 2)) {
      const int first = side > 0 ? arm : next;
      return {2 * (arm_count * node + first), grid_.corner_m(node, first, dvec2(corner_walk_m(node)))};
    }
    return {2 * (arm_count * node + arm) + 1, line.at(line.own_m(walk_node(node, arm, -side).position_m).x, left_m)};
  }

  MapWalkway& add_walkway(const WalkNode& from, const WalkNode& to, const CrossSection& across) {
    return map_.walkways.emplace_back(MapWalkway{.name = fmt::format("w{}", map_.walkways.size()),
                                                 .from_node = from.number,
                                                 .to_node = to.number,
                                                 .shape_m = {from.position_m, to.position_m},
                                                 .width_m = across.walking_band().width_m,
                                                 .height_m = kerb_height_m});
  }

  /// Where people have come round a corner onto the straight sidewalk.
  [[nodiscard]] dvec2 sidewalk_start_m(int node, int arm, int side) const {
    const CrossSection& across = grid_.section(node, arm);
    return grid_.arm_line(node, arm).at(grid_.stop_line_m(node, arm) + inside_stop_line_m(node),
                                        side * (across.kerb_m() + across.walking_band().middle_m));
  }

  /// From the end of a crossing to the kerb, which is rounded at a corner.
  [[nodiscard]] double landing_m(int node, int arm, int side) const {
    if (grid_.form(node) != NodeForm::corners || grid_.next_arm(node, arm, side) == turned_arm(arm, 2)) {
      return band(node).middle_m;
    }
    const double inside_m = corner_radius_m - corner_walk_m(node);
    return std::sqrt(math::square(corner_radius_m) - math::square(inside_m)) - inside_m;
  }

  RoadMap& map_;
  const StreetGrid& grid_;
};

}  // namespace

void add_city_walkways(RoadMap& map, const StreetGrid& grid, const std::function<SignalLink(int, int)>& signal_of) {
  CityWalks walks(map, grid);
  for (int node = 0; node < grid.node_count(); ++node) {
    for (int arm = 0; arm < arm_count; ++arm) {
      if (!grid.has_arm(node, arm)) continue;
      walks.add_sidewalks(node, arm);
      if (grid.degree(node) >= 3) walks.add_zebra(node, arm, signal_of(node, arm));
    }
  }
}

}  // namespace everstreet
