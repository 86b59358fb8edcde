// The lines along a town's roads, their coloured lanes and their rails.

#include <algorithm>

#include "scene/dressing/ground/canvas.hpp"

namespace everstreet {
namespace {

constexpr Dashes short_dashes{2.0, 1.0};
/// Before a stop line, lines are unbroken.
constexpr double approach_m = 12.0;

/// It is the same all along a straight street, so that its paint does not change from block to block.
std::uint64_t street_key(const Road& road) {
  constexpr double apart_m = 60.0;
  const dvec2 chord_m = glm::abs(road.center_m.back() - road.center_m.front());
  const int across = chord_m.x > chord_m.y ? 1 : 0;
  return TownCell{across, static_cast<int>(std::round(road.center_m.front()[across] / apart_m))}.key();
}

class RoadPainter {
 public:
  RoadPainter(const TownIndex& index, const Survey& survey, const Road& road, Canvas& canvas)
      : index_(index),
        town_(index.town()),
        survey_(survey),
        road_(road),
        profile_(*road.profile),
        style_(place_style({road.place, town_.region}).markings),
        canvas_(canvas) {}

  void paint() {
    const auto [left, right] = profile_.kerbs();
    for (int edge = left + 1; edge < right; ++edge) paint_edge(edge);
    for (int strip = left; strip < right; ++strip) paint_strip(strip);
    // A road with nothing beside its lanes lies inside a junction, where other roads open into it.
    if (!style_.has_kerb_lines || (left == 0 && road_.carriageways[0] < 0)) return;
    paint_kerb_lines(left, left);
    paint_kerb_lines(right, right - 1);
  }

 private:
  Canvas& on(Cover cover) {
    if (cover == Cover::paint) return canvas_.on({cover});
    return canvas_.on({cover, survey_.parcel.is_tile() ? 0 : street_key(road_), road_.place});
  }

  [[nodiscard]] bool is_for_buses(int strip) const {
    const int lane = profile_.strips[strip].kind == StripKind::lane ? town_.lane_on(road_, strip) : -1;
    return lane >= 0 && (town_.map.lanes[lane].permits & (permit::car | permit::bus)) == permit::bus;
  }

  void paint_along(const Guide& guide, int edge, Cover cover, dvec2 span_m, Dashes dashes = {}, float aside_m = 0.0f) {
    if (span_m.y - span_m.x < 1.0) return;
    paint_line(on(cover), line_part(guide.line_m, span_m.x, span_m.y), style_.line_m, dashes,
               [&](double along_m) { return profile_.edge_m(edge, span_m.x + along_m) - guide.place_m + aside_m; });
  }

  /// The line between two strips, if they have one.
  void paint_edge(int edge) {
    const auto has_traffic = [&](int strip) { return profile_.strips[strip].way != 0; };
    const int own = profile_.strips[edge].kind == StripKind::lane || !has_traffic(edge - 1) ? edge : edge - 1;
    const int other = 2 * edge - 1 - own;
    if (profile_.strips[own].kind != StripKind::lane) return;
    const Guide guide = guide_of(town_, road_, own);
    const dvec2 whole_m(0.0, line_length_m(guide.line_m));
    const bool is_off_side = (other - own) * profile_.strips[own].way * town_.kerb_side() > 0.0;
    switch (profile_.strips[other].kind) {
      case StripKind::cycle_lane:
        if (marks_cycle_lanes(town_, road_)) paint_along(guide, edge, Cover::paint, whole_m, short_dashes);
        return;
      case StripKind::parking: return paint_along(guide, edge, Cover::bay_line, whole_m, short_dashes);
      case StripKind::median:
        if (is_bare(town_, road_)) paint_along(guide, edge, Cover::off_side_line, whole_m);
        return;
      case StripKind::shoulder:
        if (is_off_side && (road_.is_surveyed || is_bare(town_, road_)))
          return paint_along(guide, edge, Cover::off_side_line, whole_m);
        return paint_along(guide, edge, profile_.widest_m(other) > 1.0f ? Cover::paint : Cover::edge_line, whole_m);
      case StripKind::lane: return paint_between_lanes(guide, edge, {own, other});
      default: return;
    }
  }

  void paint_between_lanes(const Guide& guide, int edge, std::array<int, 2> strips) {
    const double length_m = line_length_m(guide.line_m);
    const dvec2 whole_m(0.0, length_m);
    const bool is_center = profile_.strips[strips[0]].way != profile_.strips[strips[1]].way;
    const bool is_wide = std::ranges::count(profile_.strips, StripKind::lane, &Strip::kind) > 3;
    if (is_center && (is_wide || style_.double_center_share > 0.0f)) {
      for (const float aside_m : {-style_.line_m, style_.line_m})
        paint_along(guide, edge, is_wide ? Cover::center_paint : Cover::double_center_line, whole_m, {}, aside_m);
      if (is_wide) return;
    }
    const Cover cover = is_center ? Cover::center_line : Cover::paint;
    const Dashes dashes{style_.dashes_m.y, style_.dashes_m.x};
    dvec2 dashed_m = whole_m;
    for (const int strip : strips) {
      const int lane = town_.lane_on(road_, strip);
      if (lane < 0 || !index_.is_signalled(lane)) continue;
      const bool ends_here = profile_.strips[strip].way > 0;
      dashed_m[ends_here ? 1 : 0] = ends_here ? length_m - approach_m : approach_m;
    }
    const bool is_reserved = !is_center && is_for_buses(strips[0]) != is_for_buses(strips[1]);
    const bool is_too_short = dashed_m != whole_m && dashed_m.y - dashed_m.x < dashes.period_m;
    if (is_reserved || is_too_short || (is_center && !road_.allows_overtaking))
      return paint_along(guide, edge, cover, whole_m);
    paint_along(guide, edge, cover, {0.0, dashed_m.x});
    paint_along(guide, edge, cover, dashed_m, dashes);
    paint_along(guide, edge, cover, {dashed_m.y, length_m});
  }

  void paint_strip(int strip) {
    constexpr float surface_height_m = 0.0028f;
    const Strip& own = profile_.strips[strip];
    if ((own.kind == StripKind::cycle_lane && marks_cycle_lanes(town_, road_)) || is_for_buses(strip)) {
      const Guide guide = guide_of(town_, road_, strip);
      const auto edge = [&](int place) -> EdgeAt {
        return [&, place](double along_m) {
          return RibbonEdge{profile_.edge_m(place, along_m) - guide.place_m, surface_height_m};
        };
      };
      on(own.kind == StripKind::lane ? Cover::bus_surface : Cover::cycle_surface)
          .sweep(guide.line_m, edge(strip), edge(strip + 1));
    }
    if ((style_.tram_share > 0.0f || survey_.parcel.is_tile()) && carries_trams(strip)) lay_rails(strip);
  }

  /// They run in the lane that is farthest from the kerb, of those that go all the way.
  [[nodiscard]] bool carries_trams(int strip) const {
    const auto is_through = [&](int other) {
      return profile_.strips[other].kind == StripKind::lane &&
             profile_.strips[other].way == profile_.strips[strip].way &&
             std::min(profile_.width_m(other, -1e9), profile_.width_m(other, 1e9)) > 2.0f;
    };
    return is_through(strip) && !is_through(strip + static_cast<int>(profile_.strips[strip].way * town_.kerb_side()));
  }

  void lay_rails(int strip) {
    constexpr float gauge_m = 1.435f;
    constexpr float rail_m = 0.11f;
    const Guide guide = guide_of(town_, road_, strip);
    const int lane = town_.lane_on(road_, strip);
    for (const float aside_m : {-0.5f * gauge_m, 0.5f * gauge_m}) {
      paint_line(on(Cover::rails), guide.line_m, rail_m, {},
                 [&](double along_m) { return profile_.middle_m(strip, along_m) - guide.place_m + aside_m; });
      for (const int exit : lane < 0 ? std::span<const int>() : index_.exits(lane)) {
        const MapMovement& movement = town_.map.movements[exit];
        const Carriageway& onward = town_.map.carriageways[town_.map.lanes[movement.to_lane].road];
        if (movement.shape_m.empty() || movement.to_lane + 1 != onward.first_lane + onward.lane_count) continue;
        paint_line(canvas_, movement.shape_m, rail_m, {}, [&](double /*along_m*/) { return aside_m; });
      }
    }
  }

  /// Two yellow lines where nobody may park, and a zigzag on the way to a crossing.
  void paint_kerb_lines(int edge, int strip) {
    if (profile_.strips[strip].kind == StripKind::parking) return;
    const Guide guide = guide_of(town_, road_, strip);
    const float inwards = edge == strip ? 1.0f : -1.0f;
    dvec2 span_m(0.0, line_length_m(guide.line_m));
    for (const int end : {0, 1}) {
      if (span_m.y - span_m.x < 2 * approach_m || !has_crossing_near(place_on(guide.line_m, span_m[end]).position_m))
        continue;
      const double first_m = span_m[end];
      span_m[end] += (1 - 2 * end) * approach_m;
      constexpr int zigs = 6;
      Polyline zigzag_m;
      for (int zig = 0; zig <= zigs; ++zig) {
        const double along_m = glm::mix(first_m, span_m[end], static_cast<double>(zig) / zigs);
        const double right_m = profile_.edge_m(edge, along_m) - guide.place_m + inwards * (zig % 2 == 0 ? 0.25 : 0.75);
        zigzag_m.push_back(place_on(guide.line_m, along_m).at(0.0, -right_m));
      }
      paint_line(on(Cover::paint), zigzag_m, style_.line_m);
    }
    for (const float aside_m : {0.22f, 0.42f})
      paint_along(guide, edge, Cover::kerb_lines, span_m, {}, inwards * aside_m);
  }

  [[nodiscard]] bool has_crossing_near(dvec2 point_m) const {
    return std::ranges::any_of(survey_.parts.walkways, [&](int index) {
      const MapWalkway& walkway = town_.map.walkways[index];
      return walkway.is_crossing && nearest_on(walkway.shape_m, point_m).distance_m < 6.0;
    });
  }

  const TownIndex& index_;
  const Town& town_;
  const Survey& survey_;
  const Road& road_;
  const Profile& profile_;
  const MarkingStyle& style_;
  Canvas& canvas_;
};

}  // namespace

void mark_roads(const TownIndex& index, const Survey& survey, Canvas& canvas) {
  for (const int road : survey.parts.roads) RoadPainter(index, survey, index.town().roads[road], canvas).paint();
}

}  // namespace everstreet
