// The paint on a town's roads.

#include <algorithm>

#include "scene/dressing/ground/canvas.hpp"

namespace everstreet {
namespace {

constexpr float paint_height_m = 0.004f;
constexpr float line_width_m = 0.13f;
constexpr Dashes lane_dashes{20.0 / 3, 3.0};
constexpr Dashes short_dashes{2.0, 1.0};
/// Before a stop line, lines are unbroken.
constexpr double approach_m = 12.0;

class RoadPainter {
 public:
  RoadPainter(const TownIndex& index, const Survey& survey, Canvas& canvas)
      : index_(index), town_(index.town()), map_(town_.map), survey_(survey), canvas_(canvas) {
    canvas_.on({Cover::paint});
  }

  void paint_road(const Road& road) {
    const auto [left, right] = road.profile->kerbs();
    for (int edge = left + 1; edge < right; ++edge) paint_edge(road, edge);
  }

  void paint_lane(int index) {
    const MapLane& lane = map_.lanes[index];
    const double length_m = line_length_m(lane.shape_m);
    if (length_m < 1.0) return;
    paint_stop_line(index);
    const bool is_for_cars = (lane.permits & permit::car) != 0;
    if (map_.carriageways[lane.road].lane_count > 1 && length_m > 25.0 && is_for_cars) paint_arrow(index, length_m);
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
        return region_holds(survey_.carriageway, end_m) && is_clear_of(survey_.kerbs, end_m, 0.3);
      };
      if (std::ranges::all_of(bar, is_on_road)) paint_line(bar, stripe_m);
    }
  }

 private:
  [[nodiscard]] bool is_signalled(int lane) const {
    return std::ranges::any_of(index_.exits(lane), [&](int exit) { return map_.movements[exit].signal.program >= 0; });
  }

  void paint_line(const Polyline& line, const std::function<float(double)>& right_m, float width_m, Dashes dashes) {
    const auto edge = [&](float aside_m) -> EdgeAt {
      return [&, aside_m](double along_m) { return RibbonEdge{right_m(along_m) + aside_m, paint_height_m}; };
    };
    canvas_.sweep(line, edge(-0.5f * width_m), edge(0.5f * width_m), dashes, line[0].x + line[0].y);
  }

  void paint_line(const Polyline& line, float width_m, Dashes dashes = {}) {
    paint_line(
        line, [](double /*along_m*/) { return 0.0f; }, width_m, dashes);
  }

  /// The line between two strips, if they have one.
  void paint_edge(const Road& road, int edge) {
    const Profile& profile = *road.profile;
    const int own = profile.strips[edge].kind == StripKind::lane ? edge : edge - 1;
    const int other = 2 * edge - 1 - own;
    if (profile.strips[own].kind != StripKind::lane) return;
    const Guide guide = guide_of(town_, road, own);
    const double length_m = line_length_m(guide.line_m);
    const auto paint = [&](dvec2 span_m, Dashes dashes = {}, float aside_m = 0.0f) {
      if (span_m.y - span_m.x < 1.0) return;
      const auto right_m = [&](double along_m) {
        return profile.edge_m(edge, span_m.x + along_m) - guide.place_m + aside_m;
      };
      paint_line(line_part(guide.line_m, span_m.x, span_m.y), right_m, line_width_m, dashes);
    };
    const dvec2 whole_m(0.0, length_m);
    switch (profile.strips[other].kind) {
      case StripKind::cycle_lane:
      case StripKind::parking: return paint(whole_m, short_dashes);
      case StripKind::shoulder: {
        const bool is_off_side = (other - own) * profile.strips[own].way * town_.kerb_side() > 0.0;
        if (is_off_side || profile.widest_m(other) > 2 * gutter_m) paint(whole_m);
        return;
      }
      case StripKind::lane: break;
      default: return;
    }

    const std::array lanes{town_.lane_on(road, own), town_.lane_on(road, other)};
    const bool is_center = profile.strips[own].way != profile.strips[other].way;
    if (is_center && std::ranges::count(profile.strips, StripKind::lane, &Strip::kind) > 3) {
      for (const float aside_m : {-line_width_m, line_width_m}) paint(whole_m, {}, aside_m);
      return;
    }
    const bool is_reserved = !is_center && lanes[0] >= 0 &&
                             ((map_.lanes[lanes[0]].permits ^ map_.lanes[lanes[1]].permits) & permit::car) != 0;
    dvec2 dashed_m = whole_m;
    for (const int side : {0, 1}) {
      if (lanes.at(side) < 0 || !is_signalled(lanes.at(side))) continue;
      const bool ends_here = profile.strips[side == 0 ? own : other].way > 0;
      dashed_m[ends_here ? 1 : 0] = ends_here ? length_m - approach_m : approach_m;
    }
    const bool is_too_short = dashed_m != whole_m && dashed_m.y - dashed_m.x < lane_dashes.period_m;
    if (is_reserved || is_too_short || (is_center && !road.allows_overtaking)) return paint(whole_m);
    paint({0.0, dashed_m.x});
    paint(dashed_m, lane_dashes);
    paint({dashed_m.y, length_m});
  }

  /// Broken where the lane gives way whichever way it goes on.
  void paint_stop_line(int index) {
    const std::span<const int> exits = index_.exits(index);
    const auto yields = [&](int exit) { return !map_.movements[exit].yields_to.empty(); };
    const bool gives_way = exits.size() > 1 && std::ranges::all_of(exits, yields);
    if (!is_signalled(index) && !gives_way) return;
    const LinePlace end = line_end(map_.lanes[index].shape_m);
    const double half_m = 0.5 * map_.lanes[index].width_m;
    paint_line({end.at(-0.2, half_m), end.at(-0.2, -half_m)}, 0.4f, is_signalled(index) ? Dashes{} : Dashes{0.8, 0.5});
  }

  void paint_arrow(int index, double length_m) {
    std::array<bool, 3> turns{};
    for (const int exit : index_.exits(index)) {
      if (const int turn = map_.movements[exit].turn; std::abs(turn) < 2) turns.at(turn + 1) = true;
    }
    const LinePlace foot = place_on(map_.lanes[index].shape_m, length_m - approach_m);
    if (!survey_.parcel.holds(foot.position_m) || (!is_signalled(index) && !turns[0] && !turns[2])) return;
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
    canvas_.fill(region_sum(arrow), paint_height_m);
  }

  const TownIndex& index_;
  const Town& town_;
  const RoadMap& map_;
  const Survey& survey_;
  Canvas& canvas_;
};

}  // namespace

void mark_roads(const TownIndex& index, const Survey& survey, Canvas& canvas) {
  RoadPainter painter(index, survey, canvas);
  for (const int road : survey.parts.roads) painter.paint_road(index.town().roads[road]);
  for (const int lane : survey.parts.lanes) painter.paint_lane(lane);
  for (const int walkway : survey.parts.walkways) {
    if (const MapWalkway& crossing = index.town().map.walkways[walkway]; crossing.is_crossing)
      painter.paint_zebra(crossing);
  }
}

}  // namespace everstreet
