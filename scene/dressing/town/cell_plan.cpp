#include "scene/dressing/town/cell_plan.hpp"

#include <algorithm>

#include "scene/roads/maps/carriageway.hpp"

namespace everstreet {
namespace {

/// Kerbs and building lines are dressed in pieces of about the street's tile.
constexpr double piece_m = 20.0;
/// The narrowest building, squeezed.
constexpr double least_lot_m = 6.3;
/// How far balconies and awnings stand out.
constexpr double overhang_m = 1.4;
constexpr double strip_m = 1.35;

int colour_of(TownCell cell) { return (cell.column & 1) + 2 * (cell.row & 1); }

void add_segments(std::vector<Plot>& plots, const Polyline& line, TownCell cell, double side_m, double end_m) {
  for (std::size_t end = 1; end < line.size(); ++end) {
    const Plot plot = Plot::around(line[end - 1], line[end], side_m, end_m);
    if (plot.distance_m(cell.middle_m()) < 0.71 * TownCell::side_m + TownIndex::reach_m) plots.push_back(plot);
  }
}

/// The straight sides of a region, which lies on their left. The longest come first.
std::vector<Plot> straight_sides(const Region& region, TownCell cell, double tolerance_m) {
  std::vector<Plot> sides;
  for (Polyline outline : region) {
    outline.push_back(outline.front());
    add_segments(sides, simplified_line(outline, tolerance_m), cell, 0.0, 0.0);
  }
  std::ranges::stable_sort(sides, std::greater(), &Plot::length_m);
  return sides;
}

void trace_roads(const Town& town, CellPlan& plan) {
  constexpr double least_island_m2 = 12.0;
  Region lanes;
  for (const int lane : plan.parts.lanes) add_paved_lane(lanes, town, lane);
  for (const int movement : plan.parts.movements) add_paved_movement(lanes, town, movement);
  for (const int apron : plan.parts.aprons) lanes.push_back(town.aprons[apron]);
  const double margin_m = TownIndex::reach_m + 10.0;
  lanes = region_within(lanes, box_region(plan.cell.low_m() - margin_m, plan.cell.high_m() + margin_m));

  Region footways;
  for (const int index : plan.parts.walkways) {
    const MapWalkway& walkway = town.map.walkways[index];
    add_segments(plan.walkways, walkway.shape_m, plan.cell, 0.5 * walkway.width_m, 0.5 * walkway.width_m);
    if (!walkway.is_crossing) add_stroke(footways, walkway.shape_m, 0.5 * walkway.width_m);
  }
  // Growing and shrinking rounds the corners of the blocks. Where a walkway comes nearer than the gutter, it wins.
  Region road = region_grown(region_grown(lanes, town.kerb_radius_m), -town.kerb_radius_m);
  std::erase_if(road, [](const Polyline& outline) { return std::fabs(outline_area_m2(outline)) < least_island_m2; });
  if (town.aprons.empty()) {
    constexpr double smoothing_m = 0.45;
    road = region_grown(region_grown(region_without(road, footways), -smoothing_m), smoothing_m);
  }
  plan.carriageway = std::move(road);
  plan.paved = region_grown(plan.carriageway, town.sidewalk_m);
  plan.kerbs = straight_sides(plan.carriageway, plan.cell, 0.05);
}

template <class Take>
void for_each_piece(dvec2 span_m, Take take) {
  const int pieces = std::max(1, static_cast<int>(std::round((span_m.y - span_m.x) / piece_m)));
  const double step_m = (span_m.y - span_m.x) / pieces;
  for (int piece = 0; piece < pieces; ++piece) take(span_m.x + step_m * dvec2(piece, piece + 1));
}

/// What a cell takes of a free span of building line: its own part, and more rather than leave a sliver to a neighbour.
std::optional<dvec2> own_share(TownCell cell, const LinePlace& line, dvec2 free_m) {
  std::optional<dvec2> own_m = free_m.y - free_m.x >= least_lot_m ? cell.clip(line, free_m) : std::nullopt;
  if (!own_m) return std::nullopt;
  own_m->y = std::min(free_m.y, std::max(own_m->y, own_m->x + least_lot_m));
  own_m->x = std::min(own_m->x, own_m->y - least_lot_m);
  if (own_m->x - free_m.x < least_lot_m + 1.0) own_m->x = free_m.x;
  if (free_m.y - own_m->y < least_lot_m + 1.0) own_m->y = free_m.y;
  return own_m;
}

class CellSurveyor {
 public:
  CellSurveyor(const TownIndex& index, CellPlan& plan) : index_(index), town_(index.town()), plan_(plan) {}

  void respect(const CellPlan& neighbour) {
    lots_.insert(lots_.end(), neighbour.lots.begin(), neighbour.lots.end());
    for (const KerbRun& run : neighbour.runs) strips_.push_back(run.plot);
  }

  void add_signals() {
    // Nothing stands just in front of a signal.
    constexpr double in_front_m = 7.0;
    for (const SignalPole& pole : place_signals(index_, plan_)) {
      strips_.push_back({pole.foot, {-2.0, in_front_m}, {-1.0, 1.0}});
      if (plan_.cell.holds(pole.foot.position_m)) plan_.signals.push_back(pole);
    }
  }

  /// Behind the sidewalk; or where a footway runs there, behind that.
  void add_lots() {
    // Past the end of a side, to fill the corner of a block.
    constexpr double corner_m = 3.0;
    std::vector<Plot> roads = plan_.kerbs;
    for (Plot& road : roads) road.right_m = {0.0, town_.sidewalk_m - 0.6};
    const std::vector<Plot> fronts = straight_sides(plan_.paved, plan_.cell, 0.25);
    for (const double back_m : {0.0, 2.5, 5.0, 8.0}) {
      for (const Plot& front : fronts) {
        const LinePlace line{front.line.at(0.0, -back_m), front.line.direction};
        std::vector<dvec2> spans_m{front.along_m + dvec2(-corner_m, corner_m)};
        if (front.length_m() < 4.0 || !plan_.cell.clip(front.line, spans_m[0])) continue;
        cut_spans(spans_m, line, {-overhang_m, town_lot_depth_m}, lots_);
        cut_spans(spans_m, line, {0.0, town_lot_depth_m}, roads);
        cut_spans(spans_m, line, {-0.1, town_lot_depth_m + 0.2}, plan_.walkways);
        cut_spans(spans_m, line, {0.0, town_lot_depth_m}, strips_);
        for (const dvec2 free_m : spans_m) {
          // A neighbour may yet build farther forward, so a lot that is set back stays within the cell.
          take_lots(line, back_m == 0.0 ? own_share(plan_.cell, line, free_m) : plan_.cell.clip(front.line, free_m));
        }
      }
    }
  }

  /// At the kerb; or where people walk there, behind them.
  void add_runs() {
    constexpr double shortest_m = 2.5;
    // Long vehicles swing over the corners.
    constexpr double turning_m = 1.5;
    std::vector<Plot> swept;
    for (const int index : plan_.parts.movements) {
      const MapMovement& movement = town_.map.movements[index];
      const double half_m = 0.5 * movement_width_m(town_.map, movement);
      add_segments(swept, movement.shape_m, plan_.cell, half_m + (movement.turn == 0 ? 0.0 : turning_m),
                   half_m + gutter_m);
    }
    // At a dead end, the kerb is at the lane's very end.
    for (const int index : plan_.parts.lanes) {
      const MapLane& lane = town_.map.lanes[index];
      add_segments(swept, lane.shape_m, plan_.cell, 0.5 * lane.width_m, 0.5 * lane.width_m + gutter_m);
    }
    for (const double back_m : {0.0, 2.05, 3.05}) {
      if (back_m + strip_m + 1.5 > town_.sidewalk_m) break;
      for (const Plot& kerb : plan_.kerbs) {
        const LinePlace line{kerb.line.at(0.0, -back_m), kerb.line.direction};
        const std::optional<dvec2> own_m = plan_.cell.clip(kerb.line, kerb.along_m);
        if (!own_m || kerb.length_m() < shortest_m) continue;
        std::vector<dvec2> spans_m{*own_m};
        // Crowns need more room than the strip has.
        cut_spans(spans_m, line, {-0.4, strip_m + 2.0}, strips_);
        cut_spans(spans_m, line, {0.0, strip_m}, lots_);
        cut_spans(spans_m, line, {0.2, strip_m}, plan_.walkways);
        cut_spans(spans_m, line, {0.2, strip_m}, swept);
        cut_spans(spans_m, line, {0.12 - back_m, strip_m + 0.3}, plan_.kerbs);
        for (const dvec2 span_m : spans_m) {
          if (span_m.y - span_m.x < shortest_m || is_on_road(line, span_m, 0.5 * strip_m)) continue;
          for_each_piece(span_m, [&](dvec2 along_m) { take_run({line, along_m, {0.0, strip_m}}, back_m); });
        }
      }
    }
  }

 private:
  [[nodiscard]] bool is_on_road(const LinePlace& line, dvec2 span_m, double right_m) const {
    return region_holds(plan_.carriageway, line.at(0.5 * (span_m.x + span_m.y), -right_m));
  }

  void take_lots(const LinePlace& line, std::optional<dvec2> own_m) {
    if (!own_m || own_m->y - own_m->x < least_lot_m - 0.01 || is_on_road(line, *own_m, 0.5 * town_lot_depth_m)) return;
    for_each_piece(*own_m, [&](dvec2 along_m) {
      lots_.push_back(plan_.lots.emplace_back(Plot{line, along_m, {-overhang_m, town_lot_depth_m}}));
    });
  }

  void take_run(const Plot& plot, double back_m) {
    // From a lane's ends, besides the width of the junction's corner.
    constexpr double no_parking_m = 8.0;
    strips_.push_back(plot);
    KerbRun& run = plan_.runs.emplace_back(KerbRun{plot, static_cast<float>(back_m)});
    const dvec2 middle_m = plot.line.at(0.5 * (plot.along_m.x + plot.along_m.y), 0.0);
    const auto nearest = std::ranges::min_element(plan_.parts.lanes, {}, [&](int lane) {
      return nearest_on(town_.map.lanes[lane].shape_m, middle_m).distance_m;
    });
    if (nearest == plan_.parts.lanes.end()) return;
    const MapLane& lane = town_.map.lanes[*nearest];
    const double along_m = nearest_on(lane.shape_m, middle_m).along_m;
    const bool runs_along = glm::dot(place_on(lane.shape_m, along_m).direction, plot.line.direction) > 0.0;
    run.traffic_way = runs_along ? 1.0f : -1.0f;

    for (const double end_m : {plot.along_m.x, 0.5 * (plot.along_m.x + plot.along_m.y), plot.along_m.y}) {
      const double shoulder_m = nearest_on(lane.shape_m, plot.line.at(end_m, 0.0)).distance_m - 0.5 * lane.width_m;
      if (shoulder_m < parking_shoulder_m - 0.08) return;
    }
    if (back_m > 0.0 || town_.sides[lane.road].shoulder_m < parking_shoulder_m) return;
    const double length_m = line_length_m(lane.shape_m);
    const double lane_start_m = 0.5 * plot.length_m() - (runs_along ? along_m : length_m - along_m);
    run.bay_m = glm::clamp(lane_start_m + dvec2(no_parking_m, length_m - no_parking_m), 0.0, plot.length_m());
  }

  const TownIndex& index_;
  const Town& town_;
  CellPlan& plan_;
  std::vector<Plot> lots_;
  std::vector<Plot> strips_;
};

}  // namespace

const CellPlan& CellPlanner::plan(TownCell cell) {
  if (const auto known = plans_.find(cell); known != plans_.end()) return known->second;
  CellPlan made{cell, index_->covers(cell) ? index_->near(cell) : NearbyParts{}};
  if (!made.parts.empty()) {
    trace_roads(index_->town(), made);
    CellSurveyor surveyor(*index_, made);
    for (int column = cell.column - 1; column <= cell.column + 1; ++column) {
      for (int row = cell.row - 1; row <= cell.row + 1; ++row) {
        if (colour_of({column, row}) < colour_of(cell)) surveyor.respect(plan({column, row}));
      }
    }
    surveyor.add_signals();
    surveyor.add_lots();
    surveyor.add_runs();
  }
  return plans_.emplace(cell, std::move(made)).first->second;
}

void CellPlanner::forget_beyond(dvec2 center_m, double distance_m) {
  std::erase_if(plans_, [&](const auto& entry) { return entry.first.distance_m(center_m) > distance_m; });
}

}  // namespace everstreet
