// What is painted across and within the lanes: stop lines, zebras, arrows, words, symbols and hatching.

#include <algorithm>

#include "scene/art/kit/lettering.hpp"
#include "scene/dressing/ground/canvas.hpp"
#include "scene/roads/town/paved_ground.hpp"

namespace everstreet {
namespace {

/// A mark is given in a driver's axes, forward and left. It is drawn out along the lane, since it is seen from low.
Region word_mark(std::string_view word) {
  constexpr float length_m = 2.0f;
  constexpr float height_m = 0.75f;
  const FlatMesh letters = set_text(word, {.height = height_m,
                                           .max_width = 2.3f,
                                           .weight = 0.17f,
                                           .face = Typeface::american_road,
                                           .curves = Curves::fine});
  Region mark;
  for (const std::array<std::uint32_t, 3>& triangle : letters.triangles) {
    Polyline& outline = mark.emplace_back();
    for (const std::uint32_t corner : triangle) {
      outline.emplace_back(letters.points[corner].y * length_m / height_m, -letters.points[corner].x);
    }
  }
  return mark;
}

Region bicycle_mark() {
  constexpr double stroke_m = 0.025;
  constexpr int sides = 8;
  constexpr dvec2 stretch(2.0, 1.0);
  Region mark;
  for (const double hub_m : {-0.27, 0.27}) {
    Polyline wheel_m;
    for (int side = 0; side <= sides + 1; ++side) {
      wheel_m.push_back(dvec2(0.0, hub_m) + 0.17 * dvec2(direction_of(math::tau * static_cast<float>(side) / sides)));
    }
    add_stroke(mark, wheel_m, stroke_m);
  }
  add_stroke(mark, {{0.0, 0.27}, {0.3, 0.12}, {0.3, -0.17}, {0.0, 0.02}, {0.4, 0.15}}, stroke_m);
  add_stroke(mark, {{0.0, -0.27}, {0.45, -0.13}}, stroke_m);
  for (Polyline& outline : mark) {
    for (dvec2& point_m : outline) point_m *= stretch;
  }
  return mark;
}

Region arrow_mark(const std::array<bool, 3>& turns) {
  const double shaft_m = turns[1] ? 3.4 : 2.0;
  Region arrow{{{0.0, -0.08}, {shaft_m, -0.08}, {shaft_m, 0.08}, {0.0, 0.08}}};
  if (turns[1]) arrow.push_back({{3.3, -0.3}, {5.0, 0.0}, {3.3, 0.3}});
  for (const int side : {-1, 1}) {
    if (!turns.at(side + 1)) continue;
    Polyline& head = arrow.emplace_back(
        Polyline{{2.0, 0.0}, {2.8, 0.42}, {3.5, 0.42}, {2.7, 0.8}, {1.5, 0.42}, {2.2, 0.42}, {1.4, 0.0}});
    for (dvec2& point_m : head) point_m.y *= side;
    if (side < 0) std::ranges::reverse(head);
  }
  return arrow;
}

/// It points at the driver.
Region give_way_mark() { return {{{0.0, 0.0}, {3.2, -0.65}, {3.2, 0.65}}, {{0.8, 0.0}, {2.7, 0.4}, {2.7, -0.4}}}; }

class LanePainter {
 public:
  LanePainter(const TownIndex& index, const Survey& survey, Canvas& canvas)
      : index_(index), town_(index.town()), map_(town_.map), survey_(survey), canvas_(canvas) {}

  void paint_lane(int index) {
    constexpr double arrow_back_m = 12.0;
    const MapLane& lane = map_.lanes[index];
    const double length_m = line_length_m(lane.shape_m);
    if (length_m < 1.0) return;
    canvas_.on({Cover::paint});
    paint_stop_line(index);
    const bool is_for_cars = (lane.permits & permit::car) != 0;
    const Carriageway& carriageway = map_.carriageways[lane.road];
    if (carriageway.lane_count > 1 && length_m > 25.0 && is_for_cars) {
      std::array<bool, 3> turns{};
      for (const int exit : index_.exits(index)) {
        if (const int turn = map_.movements[exit].turn; std::abs(turn) < 2) turns.at(turn + 1) = true;
      }
      if (index_.is_signalled(index) || turns[0] || turns[2]) stamp(arrow_mark(turns), lane, length_m - arrow_back_m);
    }
    paint_symbols(index, length_m);
  }

  void paint_zebra(const MapWalkway& crossing) {
    constexpr double stripe_m = 0.5;
    constexpr double half_m = 1.5;
    canvas_.on({Cover::paint});
    const double length_m = line_length_m(crossing.shape_m);
    const int stripes = static_cast<int>(length_m / (2 * stripe_m));
    for (int stripe = 0; stripe < stripes; ++stripe) {
      const LinePlace place = place_on(crossing.shape_m, 0.5 * length_m + stripe_m * (2 * stripe + 1 - stripes));
      const Polyline bar{place.at(0.0, -half_m), place.at(0.0, half_m)};
      const auto is_on_road = [&](dvec2 end_m) {
        return region_holds(survey_.carriageway, end_m) && is_clear_of(survey_.kerbs, end_m, 0.3) &&
               !region_holds(survey_.islands, end_m);
      };
      if (!std::ranges::all_of(bar, is_on_road)) continue;
      paint_line(canvas_, bar, stripe_m);
      if (!place_style({survey_.place, town_.region}).markings.has_ladder_crossings) continue;
      for (const double rail_m : {-half_m - 0.1, half_m + 0.1})
        paint_line(canvas_, {place.at(-stripe_m, rail_m), place.at(stripe_m, rail_m)}, 0.2f);
    }
  }

  /// The asphalt that nobody drives on: where a motorway's ramps part and join, and before the nose of an island.
  void paint_hatching() {
    constexpr double spacing_m = 3.0;
    constexpr double least_half_m = 0.3;
    if (town_.is_surveyed()) return;
    Region unused;
    Region used = survey_.islands.empty() ? Region{} : region_grown(survey_.islands, 0.9);
    for (const int index : survey_.parts.roads) {
      const Road& road = town_.roads[index];
      for (int strip = 0; strip < road.profile->strip_count(); ++strip) {
        const StripKind kind = road.profile->strips[strip].kind;
        if (kind == StripKind::median) add_band(unused, road, strip, strip + 1);
        if (traits_of(kind).is_paved) add_band(used, road, strip, strip + 1);
      }
    }
    if (survey_.place == Place::motorway && !survey_.parts.movements.empty()) unused = survey_.carriageway;
    if (unused.empty()) return;
    for (const int movement : survey_.parts.movements) add_paved_movement(used, town_, movement);
    unused = region_grown(region_grown(region_without(unused, used), -least_half_m), least_half_m);
    unused = region_within(unused, {survey_.parcel.outline_m});
    if (unused.empty()) return;
    const dvec2 low_m = survey_.parcel.low_m();
    const double reach_m = glm::distance(low_m, survey_.parcel.high_m());
    const LinePlace diagonal{low_m, glm::normalize(dvec2(1.0, 1.0))};
    Region bars;
    for (int bar = 0; bar * spacing_m < reach_m; ++bar) {
      add_stroke(bars, {diagonal.at(bar * spacing_m, -reach_m), diagonal.at(bar * spacing_m, reach_m)}, 0.22);
    }
    canvas_.on({Cover::paint}).fill(region_within(unused, bars), paint_height_m);
  }

 private:
  [[nodiscard]] const MarkingStyle& style_of(int lane) const {
    return place_style({town_.road_with(lane).place, town_.region}).markings;
  }

  void stamp(Region mark, const MapLane& lane, double along_m) {
    const LinePlace foot = place_on(lane.shape_m, along_m);
    if (!survey_.parcel.holds(foot.position_m)) return;
    for (Polyline& outline : mark) {
      for (dvec2& point_m : outline) point_m = foot.at(point_m);
    }
    canvas_.fill(region_sum(mark), paint_height_m);
  }

  /// Broken where the lane gives way whichever way it goes on, unless the region has it stop there.
  void paint_stop_line(int index) {
    const MapLane& lane = map_.lanes[index];
    const std::span<const int> exits = index_.exits(index);
    const auto yields = [&](int exit) { return !map_.movements[exit].yields_to.empty(); };
    const bool gives_way = !exits.empty() && std::ranges::all_of(exits, yields) && !index_.is_signalled(index) &&
                           town_.road_with(index).place != Place::motorway;
    if (!index_.is_signalled(index) && !gives_way) return;
    const std::string& word = style_of(index).stop_word;
    const bool stops = !gives_way || (!word.empty() && exits.size() > 1);
    const LinePlace end = line_end(lane.shape_m);
    const double half_m = 0.5 * lane.width_m;
    paint_line(canvas_, {end.at(-0.2, half_m), end.at(-0.2, -half_m)}, 0.4f, stops ? Dashes{} : Dashes{0.8, 0.5});
    const double length_m = line_length_m(lane.shape_m);
    if (!gives_way || length_m < 10.0 || (lane.permits & permit::car) == 0) return;
    stamp(stops ? word_mark(word) : give_way_mark(), lane, length_m - (stops ? 4.0 : 6.0));
  }

  /// Who a lane is for, or that it bends.
  void paint_symbols(int index, double length_m) {
    constexpr double first_m = 10.0;
    constexpr double spacing_m = 40.0;
    const MapLane& lane = map_.lanes[index];
    const Road& road = town_.road_with(index);
    const std::string& slow = style_of(index).slow_word;
    Region mark;
    if (lane.permits == permit::bicycle) {
      if (marks_cycle_lanes(town_, road)) mark = bicycle_mark();
    } else if ((lane.permits & (permit::car | permit::bus)) == permit::bus) {
      mark = word_mark("BUS");
    } else if (!slow.empty() && !road.allows_overtaking && road.place != Place::motorway) {
      mark = word_mark(slow);
    }
    if (mark.empty()) return;
    canvas_.on({Cover::symbols, 0, road.place});
    for (int count = 0; 2 * first_m + count * spacing_m < length_m; ++count)
      stamp(mark, lane, first_m + count * spacing_m);
  }

  const TownIndex& index_;
  const Town& town_;
  const RoadMap& map_;
  const Survey& survey_;
  Canvas& canvas_;
};

}  // namespace

bool marks_cycle_lanes(const Town& town, const Road& road) {
  return road.is_surveyed || place_style({road.place, town.region}).road.cycle_m.most() > 0.0f;
}

void mark_lanes(const TownIndex& index, const Survey& survey, Canvas& canvas) {
  LanePainter painter(index, survey, canvas);
  for (const int lane : survey.parts.lanes) painter.paint_lane(lane);
  for (const int walkway : survey.parts.walkways) {
    if (const MapWalkway& crossing = index.town().map.walkways[walkway]; crossing.is_crossing)
      painter.paint_zebra(crossing);
  }
  painter.paint_hatching();
}

}  // namespace everstreet
