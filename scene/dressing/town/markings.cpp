// The paint on a town's roads.

#include <algorithm>

#include "scene/dressing/road_parts.hpp"
#include "scene/dressing/town/cell_dresser.hpp"

namespace everstreet {
namespace {

constexpr Dashes lane_dashes{20.0 / 3, 3.0};
constexpr Dashes short_dashes{2.0, 1.0};
/// Before a stop line, lines are unbroken.
constexpr double approach_m = 12.0;

class RoadPainter {
 public:
  RoadPainter(const TownIndex& index, const CellPlan& plan, CellCanvas canvas)
      : index_(index), town_(index.town()), map_(town_.map), plan_(plan), canvas_(canvas) {
    canvas_.ground().paint(white_paint());
  }

  void paint_lane(int index) {
    const MapLane& lane = map_.lanes[index];
    const MapRoad& road = map_.roads[lane.road];
    const RoadSides& sides = town_.sides[lane.road];
    const auto to_kerb_m = static_cast<float>(-town_.kerb_side() * 0.5 * lane.width_m);
    const double length_m = line_length_m(lane.shape_m);
    if (length_m < 1.0) return;
    if (index + 1 < road.first_lane + road.lane_count) {
      const bool is_reserved = ((lane.permits ^ map_.lanes[index + 1].permits) & permit::car) != 0;
      paint_divider(lane.shape_m, -to_kerb_m, is_reserved ? length_m : 0.0, is_signalled(index) ? approach_m : 0.0);
    } else if (sides.opposite < 0) {
      paint_line(lane.shape_m, -0.95f * to_kerb_m, line_width_m);
    } else if (sides.opposite > lane.road) {
      const MapRoad& opposite = map_.roads[sides.opposite];
      const double start_m = is_signalled(opposite.first_lane + opposite.lane_count - 1) ? approach_m : 0.0;
      if (road.lane_count + opposite.lane_count > 3) {
        for (const float aside_m : {-line_width_m, line_width_m})
          paint_line(lane.shape_m, aside_m - to_kerb_m, line_width_m);
      } else {
        paint_divider(lane.shape_m, -to_kerb_m, start_m, is_signalled(index) ? approach_m : 0.0);
      }
    }
    if (index == road.first_lane && sides.shoulder_m > 2 * gutter_m) {
      const bool parks = sides.shoulder_m >= parking_shoulder_m;
      paint_line(lane.shape_m, 1.1f * to_kerb_m, line_width_m, parks ? short_dashes : Dashes{});
    }
    paint_stop_line(index);
    if (road.lane_count > 1 && length_m > 25.0 && (lane.permits & permit::car) != 0) paint_arrow(index, length_m);
  }

  void paint_zebra(const MapWalkway& crossing) {
    constexpr double stripe_m = 0.5;
    constexpr double half_m = 1.5;
    const double length_m = line_length_m(crossing.shape_m);
    const int stripes = static_cast<int>(length_m / (2 * stripe_m));
    for (int stripe = 0; stripe < stripes; ++stripe) {
      const LinePlace place = place_on(crossing.shape_m, 0.5 * length_m + stripe_m * (2 * stripe + 1 - stripes));
      const Polyline bar{place.at(0.0, -half_m), place.at(0.0, half_m)};
      const auto is_on_road = [&](dvec2 end_m) {
        return region_holds(plan_.carriageway, end_m) && is_clear_of(plan_.kerbs, end_m, 0.3);
      };
      if (plan_.cell.distance_m(place.position_m) < 2 * half_m && std::ranges::all_of(bar, is_on_road))
        paint_line(bar, 0.0f, stripe_m);
    }
  }

 private:
  [[nodiscard]] bool is_signalled(int lane) const {
    return std::ranges::any_of(index_.exits(lane), [&](int exit) { return map_.movements[exit].signal.program >= 0; });
  }

  void paint_line(const Polyline& line, float right_m, float width_m, Dashes dashes = {}) {
    const auto edge = [&](float edge_m) { return RibbonEdge{edge_m, paint_height_m, laneless_v_m + edge_m}; };
    canvas_.sweep(line, edge(right_m - 0.5f * width_m), edge(right_m + 0.5f * width_m), dashes, line[0].x + line[0].y);
  }

  /// Dashed, but for so much at either end.
  void paint_divider(const Polyline& line, float right_m, double start_m, double end_m) {
    const double length_m = line_length_m(line);
    if (start_m + end_m > 0.0 && start_m + end_m + lane_dashes.period_m > length_m)
      return paint_line(line, right_m, line_width_m);
    if (start_m > 0.0) paint_line(line_part(line, 0.0, start_m), right_m, line_width_m);
    paint_line(line_part(line, start_m, length_m - end_m), right_m, line_width_m, lane_dashes);
    if (end_m > 0.0) paint_line(line_part(line, length_m - end_m, length_m), right_m, line_width_m);
  }

  /// Broken where the lane gives way whichever way it goes on.
  void paint_stop_line(int index) {
    const std::span<const int> exits = index_.exits(index);
    const auto yields = [&](int exit) { return !map_.movements[exit].yields_to.empty(); };
    const bool gives_way = exits.size() > 1 && std::ranges::all_of(exits, yields);
    if (!is_signalled(index) && !gives_way) return;
    const LinePlace end = line_end(map_.lanes[index].shape_m);
    const double half_m = 0.5 * map_.lanes[index].width_m;
    paint_line({end.at(-0.2, half_m), end.at(-0.2, -half_m)}, 0.0f, 0.4f,
               is_signalled(index) ? Dashes{} : Dashes{0.8, 0.5});
  }

  void paint_arrow(int index, double length_m) {
    std::array<bool, 3> turns{};
    for (const int exit : index_.exits(index)) {
      if (const int turn = map_.movements[exit].turn; std::abs(turn) < 2) turns.at(turn + 1) = true;
    }
    const LinePlace foot = place_on(map_.lanes[index].shape_m, length_m - approach_m);
    if (!plan_.cell.holds(foot.position_m) || (!is_signalled(index) && !turns[0] && !turns[2])) return;
    Region arrow;
    const auto add = [&](double side, std::initializer_list<dvec2> outline_m) {
      Polyline& outline = arrow.emplace_back();
      for (const dvec2 point_m : outline_m) outline.push_back(foot.at(point_m.x, side * point_m.y));
      if (side < 0.0) std::ranges::reverse(outline);
    };
    const double shaft_m = turns[1] ? 3.4 : 2.0;
    add(1.0, {{0.0, -0.08}, {shaft_m, -0.08}, {shaft_m, 0.08}, {0.0, 0.08}});
    if (turns[1]) add(1.0, {{3.3, -0.3}, {5.0, 0.0}, {3.3, 0.3}});
    for (const int side : {-1, 1}) {
      if (!turns.at(side + 1)) continue;
      add(side, {{2.0, 0.0}, {2.8, 0.42}, {3.5, 0.42}, {2.7, 0.8}, {1.5, 0.42}, {2.2, 0.42}, {1.4, 0.0}});
    }
    canvas_.fill(region_sum(arrow), paint_height_m, foot.direction, laneless_v_m);
  }

  const TownIndex& index_;
  const Town& town_;
  const RoadMap& map_;
  const CellPlan& plan_;
  CellCanvas canvas_;
};

}  // namespace

void mark_cell(const TownIndex& index, const CellPlan& plan, CellCanvas canvas) {
  RoadPainter painter(index, plan, canvas);
  for (const int lane : plan.parts.lanes) painter.paint_lane(lane);
  for (const int walkway : plan.parts.walkways) {
    if (const MapWalkway& crossing = index.town().map.walkways[walkway]; crossing.is_crossing)
      painter.paint_zebra(crossing);
  }
}

}  // namespace everstreet
