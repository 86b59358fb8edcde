#include "scene/roads/network/derive/footways.hpp"

#include <algorithm>
#include <optional>

#include "scene/roads/network/derive/way_grid.hpp"

namespace everstreet {
namespace {

/// Half widths: that at which two pass with ease, and the least at which they pass at all.
constexpr float easy_half_m = 0.85f;
constexpr float least_half_m = 0.62f;
constexpr float foot_spacing_m = 0.5f;

/// The vehicles' sweeps about one place.
class SweepsNear {
 public:
  SweepsNear(Layout& layout, WayGrid& grid, dvec2 origin_m, const Extent& extent)
      : layout_(layout), origin_m_(origin_m) {
    for (const int way : grid.near(origin_m, extent)) {
      if (way < layout.passage_end) ways_.emplace_back(way, vec2(layout.ways[way].origin_m - origin_m));
    }
  }

  /// From cars, or from long vehicles; no more than `limit_m`.
  [[nodiscard]] float clearance_m(vec2 point_m, float limit_m, bool from_long = false) const {
    const float height_m = layout_.ground_m(origin_m_ + dvec2(point_m));
    for (const auto& [index, offset_m] : ways_) {
      const Way& way = layout_.ways[index];
      if (from_long && !way.takes_long()) continue;
      limit_m = layout_.shapes[way.shape].sweeps[from_long ? 1 : 0].distance_m(point_m - offset_m, height_m, limit_m);
    }
    return limit_m;
  }

  void ban_long_within(vec2 point_m, float radius_m) {
    const float height_m = layout_.ground_m(origin_m_ + dvec2(point_m));
    for (const auto& [index, offset_m] : ways_) {
      Way& way = layout_.ways[index];
      if (layout_.shapes[way.shape].sweeps[1].distance_m(point_m - offset_m, height_m, radius_m) < radius_m)
        way.ban_long();
    }
  }

  /// The nearest point in any of the directions that has room, or failing that the one with the most.
  [[nodiscard]] vec2 way_out_m(vec2 point_m, std::span<const vec2> directions) const {
    constexpr int steps = 10;
    constexpr float step_m = 0.2f;
    vec2 best_m = point_m;
    float most_m = clearance_m(point_m, easy_half_m);
    for (int step = 1; step <= steps && most_m < easy_half_m; ++step) {
      for (const vec2 direction : directions) {
        const vec2 tried_m = point_m + step * step_m * direction;
        const float room_m = clearance_m(tried_m, easy_half_m);
        if (room_m <= most_m) continue;
        most_m = room_m;
        best_m = tried_m;
      }
    }
    return best_m;
  }

 private:
  Layout& layout_;
  dvec2 origin_m_;
  std::vector<std::pair<int, vec2>> ways_;
};

struct FootNode {
  dvec2 position_m{};
  int ends = 0;
  float height_m = 0.0f;
  float half_width_m = 0.0f;
};

Extent extent_about(std::span<const vec2> points_m, float margin_m) {
  Extent extent;
  for (const vec2 point_m : points_m) extent.hold({point_m - margin_m, point_m + margin_m});
  return extent;
}

std::vector<FootNode> place_nodes(Layout& layout, WayGrid& grid) {
  constexpr float widest_half_m = 1.5f;
  std::vector<FootNode> nodes;
  for (const MapWalkway& walkway : layout.map.walkways) {
    nodes.resize(std::max<std::size_t>(nodes.size(), std::max(walkway.from_node, walkway.to_node) + 1));
    for (const auto& [node, end_m] :
         {std::pair(walkway.from_node, walkway.shape_m.front()), std::pair(walkway.to_node, walkway.shape_m.back())}) {
      nodes[node].position_m += end_m;
      nodes[node].height_m = std::max(nodes[node].height_m, walkway.height_m);
      ++nodes[node].ends;
    }
  }
  std::array<vec2, 12> compass{};
  for (std::size_t index = 0; index < compass.size(); ++index) {
    compass[index] = direction_of(math::tau * index / compass.size());
  }
  for (FootNode& node : nodes) {
    if (node.ends == 0) continue;
    node.position_m /= node.ends;
    const SweepsNear sweeps(layout, grid, node.position_m, {vec2(-4.0f), vec2(4.0f)});
    const vec2 moved_m = sweeps.way_out_m(vec2(0.0f), compass);
    node.position_m += dvec2(moved_m);
    node.half_width_m = sweeps.clearance_m(moved_m, widest_half_m);
  }
  return nodes;
}

std::vector<LanePoint> foot_points(const Line& line, float half_width_m) {
  const int spans = static_cast<int>(std::ceil(line.length_m() / foot_spacing_m));
  std::vector<LanePoint> points;
  for (int index = 0; index <= spans; ++index) {
    const float along_m = line.length_m() * index / spans;
    const vec2 chord_m = line.at(along_m + foot_spacing_m).position_m - line.at(along_m - foot_spacing_m).position_m;
    const Station station = line.at(along_m);
    const vec2 direction = glm::length(chord_m) > 0.01f ? glm::normalize(chord_m) : station.direction;
    points.push_back({.offset_m = station.position_m, .direction = direction, .half_width_m = half_width_m});
  }
  return points;
}

/// From node to node. Points of the drawn line that are near either would only make it double back.
Line line_between(const MapWalkway& walkway, const FootNode& from, const FootNode& to) {
  std::vector<vec2> points_m{vec2(0.0f)};
  const double from_reach_m = 1.5 * glm::distance(walkway.shape_m.front(), from.position_m) + 0.01;
  const double to_reach_m = 1.5 * glm::distance(walkway.shape_m.back(), to.position_m) + 0.01;
  std::vector<vec2> drawn_m;
  for (const dvec2 point_m : walkway.shape_m) drawn_m.emplace_back(point_m - from.position_m);
  const Line drawn(drawn_m);
  const auto first_m = static_cast<float>(from_reach_m);
  const auto last_m = static_cast<float>(drawn.length_m() - to_reach_m);
  if (first_m < last_m) drawn.append_to(points_m, first_m, last_m, vec2(0.0f));
  points_m.emplace_back(to.position_m - from.position_m);
  return Line(points_m);
}

/// It narrows towards its ends, so as to keep out of the street that runs beside it.
Footway fit_crossing(Layout& layout, const MapWalkway& walkway, const FootNode& from, const FootNode& to) {
  const float step_down_m = std::max(0.3f, walkway.ramp_m);
  constexpr float body_m = 0.6f;
  Line line = line_between(walkway, from, to);
  Footway footway{.origin_m = from.position_m,
                  .points = foot_points(line, std::max(easy_half_m, 0.5f * walkway.width_m - 0.4f)),
                  .length_m = line.length_m(),
                  .crossing = static_cast<int>(layout.crossings.size())};
  Sweep sweep;
  const std::size_t last = footway.points.size() - 1;
  for (std::size_t index = 0; index <= last; ++index) {
    LanePoint& point = footway.points[index];
    const float along_m = line.length_m() * index / last;
    const FootNode& node = 2 * index < last ? from : to;
    const float from_end_m = std::min(along_m, line.length_m() - along_m);
    point.half_width_m = std::min(point.half_width_m, node.half_width_m + 0.3f * from_end_m);
    const float to_kerb_m = walkway.landing_m[2 * index < last ? 0 : 1] - from_end_m;
    point.height_m = glm::mix(walkway.height_m, node.height_m, std::clamp(to_kerb_m / step_down_m, 0.0f, 1.0f));
    sweep.add({{point.offset_m, point.direction, {body_m, point.half_width_m}},
               along_m,
               along_m,
               layout.ground_m(footway.origin_m + dvec2(point.offset_m))});
  }
  layout.crossings.push_back({footway.origin_m, layout.shapes.add(std::move(line), std::move(sweep))});
  return footway;
}

Footway fit_sidewalk(Layout& layout, WayGrid& grid, const MapWalkway& walkway, const FootNode& from,
                     const FootNode& to) {
  const float half_width_m = std::max(least_half_m, 0.5f * walkway.width_m);
  Line line = line_between(walkway, from, to).smoothed();
  const SweepsNear sweeps(layout, grid, from.position_m, extent_about(line.points_m(), 3.0f));
  std::vector<vec2> moved_m;
  for (const LanePoint& point : foot_points(line, half_width_m)) {
    const vec2 left = left_of(point.direction);
    moved_m.push_back(sweeps.way_out_m(point.offset_m, std::array{left, -left}));
  }
  line = Line(moved_m).smoothed();
  Footway footway{0, from.position_m, foot_points(line, half_width_m), line.length_m()};
  for (LanePoint& point : footway.points) point.height_m = walkway.height_m;
  return footway;
}

/// False if cars leave too little of it.
bool narrow(Layout& layout, WayGrid& grid, Footway& footway) {
  std::vector<vec2> points_m;
  points_m.reserve(footway.points.size());
  for (const LanePoint& point : footway.points) points_m.push_back(point.offset_m);
  SweepsNear sweeps(layout, grid, footway.origin_m, extent_about(points_m, footway.points[0].half_width_m));
  for (LanePoint& point : footway.points) {
    point.half_width_m = sweeps.clearance_m(point.offset_m, point.half_width_m);
    if (point.half_width_m < least_half_m) return false;
  }
  for (LanePoint& point : footway.points) {
    const float kept_m = std::min(point.half_width_m, least_half_m);
    const float left_m = sweeps.clearance_m(point.offset_m, point.half_width_m, true);
    if (left_m < kept_m) sweeps.ban_long_within(point.offset_m, point.half_width_m);
    if (left_m >= kept_m) point.half_width_m = left_m;
  }
  const LanePoint first = footway.points.front();
  if (std::ranges::all_of(footway.points, [&](const LanePoint& point) {
        return std::fabs(point.half_width_m - first.half_width_m) < 0.001f &&
               std::fabs(cross(first.direction, point.offset_m - first.offset_m)) < 0.01f;
      })) {
    footway.points = {first, footway.points.back()};
    footway.points.shrink_to_fit();
  }
  return true;
}

}  // namespace

std::vector<Footway> fit_footways(Layout& layout) {
  std::vector<Footway> footways;
  if (layout.map.walkways.empty()) return footways;
  std::optional<WayGrid> grid(layout);
  const std::vector<FootNode> nodes = place_nodes(layout, *grid);
  const auto is_usable = [&](const MapWalkway& walkway) {
    return walkway.is_used &&
           std::min(nodes[walkway.from_node].half_width_m, nodes[walkway.to_node].half_width_m) >= least_half_m;
  };
  for (int index = 0; index < std::ssize(layout.map.walkways); ++index) {
    const MapWalkway& walkway = layout.map.walkways[index];
    if (!walkway.is_crossing || !is_usable(walkway)) continue;
    footways.push_back(fit_crossing(layout, walkway, nodes[walkway.from_node], nodes[walkway.to_node]));
    footways.back().walkway = index;
  }
  clear_ways(layout);
  grid.emplace(layout);

  // Crossings are claimed against vehicles, but their ends are where people wait.
  for (const Footway& crossing : footways) {
    SweepsNear sweeps(layout, *grid, crossing.origin_m,
                      layout.shapes[layout.crossings[crossing.crossing].shape].extent);
    for (const LanePoint& end : {crossing.points.front(), crossing.points.back()}) {
      sweeps.ban_long_within(end.offset_m, least_half_m);
    }
  }
  for (int index = 0; index < std::ssize(layout.map.walkways); ++index) {
    const MapWalkway& walkway = layout.map.walkways[index];
    if (walkway.is_crossing || !is_usable(walkway)) continue;
    Footway footway = fit_sidewalk(layout, *grid, walkway, nodes[walkway.from_node], nodes[walkway.to_node]);
    footway.walkway = index;
    if (narrow(layout, *grid, footway)) footways.push_back(std::move(footway));
  }
  return footways;
}

}  // namespace everstreet
