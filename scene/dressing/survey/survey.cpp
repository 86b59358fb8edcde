#include "scene/dressing/survey/survey.hpp"

#include <algorithm>
#include <utility>

#include "core/random.hpp"
#include "scene/dressing/survey/decks.hpp"
#include "scene/roads/town/paved_ground.hpp"

namespace everstreet {
namespace {

/// A cell's lots reach no farther out of it than its neighbours look.
constexpr float deepest_cell_lot_m = 22.0f;
/// The narrowest building, squeezed.
constexpr double least_lot_m = 6.3;
constexpr double least_lot_depth_m = 11.0;
/// How far balconies and awnings stand out.
constexpr double overhang_m = 1.4;

int colour_of(TownCell cell) { return (cell.column & 1) + 2 * (cell.row & 1); }

template <class Take>
void for_each_piece(dvec2 span_m, double piece_m, Take take) {
  const int pieces = std::max(1, static_cast<int>(std::round((span_m.y - span_m.x) / piece_m)));
  const double step_m = (span_m.y - span_m.x) / pieces;
  for (int piece = 0; piece < pieces; ++piece) take(span_m.x + step_m * dvec2(piece, piece + 1));
}

/// What a parcel takes of a free span of building line: its own part, and more rather than leave a sliver to a
/// neighbour.
std::optional<dvec2> own_share(const Parcel& parcel, const LinePlace& line, dvec2 free_m) {
  std::optional<dvec2> own_m = free_m.y - free_m.x >= least_lot_m ? parcel.clip(line, free_m) : std::nullopt;
  if (!own_m) return std::nullopt;
  own_m->y = std::min(free_m.y, std::max(own_m->y, own_m->x + least_lot_m));
  own_m->x = std::min(own_m->x, own_m->y - least_lot_m);
  if (own_m->x - free_m.x < least_lot_m + 1.0) own_m->x = free_m.x;
  if (free_m.y - own_m->y < least_lot_m + 1.0) own_m->y = free_m.y;
  return own_m;
}

Stretch stretch_along(const Polyline& line_m, const Town& town, const Survey& survey, std::uint64_t number) {
  constexpr double district_m = 400.0;
  const LinePlace start = line_start(line_m);
  const Place place = road_like_nearest(town, survey, place_on(line_m, 0.5 * line_length_m(line_m)).position_m).place;
  const double kerb_per_tile_m = 2 * place_style({place, town.region}).road.tile_m;
  const ivec2 district(glm::floor(start.position_m / district_m));
  return {.key = Random(0, "plot", survey.parcel.key, number).key(),
          .district = TownCell{district.x, district.y}.key(),
          .from_tiles = glm::dot(start.position_m, start.direction) / kerb_per_tile_m,
          .tiles = line_length_m(line_m) / kerb_per_tile_m,
          .place = place};
}

/// A junction with several times a straight tile's kerbs would look bare with the counts of one.
double counted_tiles(const Town& town, const Survey& survey, std::span<const KerbRun> runs) {
  if (survey.parcel.borders.size() <= 2) return 1.0;
  double kerb_m = 0.0;
  for (const KerbRun& run : runs) kerb_m += line_length_m(run.line_m);
  return std::max(1.0, std::floor(kerb_m / (3 * place_style({survey.place, town.region}).road.tile_m)));
}

/// A tile is one stretch. In a cell, each run and each lot is its share of a tile.
std::vector<Stretch> make_stretches(const Town& town, const Survey& survey, std::vector<KerbRun> runs) {
  if (survey.parcel.is_tile()) {
    const double tiles = counted_tiles(town, survey, runs);
    return {{.tiles = tiles, .runs = std::move(runs), .lots = survey.lots, .place = survey.place}};
  }
  std::vector<Stretch> stretches;
  for (const KerbRun& run : runs) {
    stretches.emplace_back(stretch_along(run.line_m, town, survey, stretches.size())).runs = {run};
  }
  for (const Plot& lot : survey.lots) {
    stretches.emplace_back(stretch_along(lot.line_m(), town, survey, stretches.size())).lots = {lot};
  }
  return stretches;
}

class Surveyor {
 public:
  Surveyor(const TownIndex& index, Survey& survey) : index_(index), town_(index.town()), survey_(survey) {
    // Nothing reaches out of a tile.
    if (!survey.parcel.is_tile()) return;
    dvec2 from_m = survey.parcel.outline_m.back();
    for (const dvec2 to_m : survey.parcel.outline_m) {
      outside_.emplace_back(Plot::around(std::exchange(from_m, to_m), to_m, 0.0, 0.0)).right_m = {0.0, 1.0};
    }
  }

  void respect(const Survey& neighbour) {
    lots_.insert(lots_.end(), neighbour.lots.begin(), neighbour.lots.end());
    strips_.insert(strips_.end(), neighbour.furnished.begin(), neighbour.furnished.end());
  }

  void add_signals() {
    // Nothing stands just in front of a signal.
    constexpr double in_front_m = 7.0;
    const std::vector<Plot> bridged = ground_under_decks(town_, survey_.parts);
    strips_.insert(strips_.end(), bridged.begin(), bridged.end());
    for (const SignalPole& pole : place_signals(index_, survey_)) {
      const bool is_for_walkers = pole.faces[0].is_for_walkers;
      strips_.push_back({pole.foot, is_for_walkers ? dvec2(-1.0, 1.0) : dvec2(-2.0, in_front_m), {-1.0, 1.0}});
      if (survey_.parcel.holds(pole.foot.position_m)) survey_.signals.push_back(pole);
    }
  }

  void add_signs() {
    constexpr double in_front_m = 4.0;
    survey_.rules = read_rules(index_, survey_);
    for (const SignPost& post : place_signs(index_, survey_)) {
      if (post.rule != RoadRule::keep_side) strips_.push_back({post.foot, {-0.6, in_front_m}, {-0.5, 0.5}});
      if (survey_.parcel.holds(post.foot.position_m)) survey_.signs.push_back(post);
    }
  }

  /// Behind the sidewalk; or where a footway runs there, behind that.
  void add_lots(std::span<const Plot> fronts) {
    // Past the end of a side, to fill the corner of a block.
    constexpr double corner_m = 3.0;
    std::vector<Plot> roads = survey_.kerbs;
    for (Plot& road : roads) road.right_m = {0.0, town_.setback_m - 0.35};
    std::vector<Plot> walkways = survey_.walkways;
    for (Plot& walkway : walkways) {
      // People cut a corner, whose segments are short.
      const bool is_corner = walkway.length_m() < walkway.right_m.y - walkway.right_m.x + 1.0;
      walkway.right_m += (is_corner ? 0.4 : 0.1) * dvec2(-1, 1);
    }
    for (const double back_m : {0.0, 0.5, 2.5, 5.0, 8.0}) {
      for (const Plot& front : fronts) {
        const LinePlace line{front.line.at(0.0, -back_m), front.line.direction};
        std::vector<dvec2> spans_m{front.along_m + dvec2(-corner_m, corner_m)};
        if (front.length_m() < 4.0 || !survey_.parcel.clip(front.line, spans_m[0])) continue;
        const Road& road = road_beside(front);
        if (road.place == Place::motorway) continue;
        const PlaceStyle& style = place_style({road.place, town_.region});
        // What is set back is shallower too, so that it still fits on its tile.
        const double lot_depth_m = survey_.parcel.is_tile()
                                       ? style.roadside.lot_depth_m - (back_m < 1.0 ? 0.0 : back_m - 0.5)
                                       : std::min(style.roadside.lot_depth_m, deepest_cell_lot_m);
        if (lot_depth_m < least_lot_depth_m) continue;
        cut_spans(spans_m, line, {-overhang_m, lot_depth_m}, lots_);
        cut_spans(spans_m, line, {0.0, lot_depth_m}, roads);
        cut_spans(spans_m, line, {0.0, lot_depth_m + 0.1}, walkways);
        cut_spans(spans_m, line, {0.0, lot_depth_m}, strips_);
        cut_spans(spans_m, line, {0.0, lot_depth_m}, outside_);
        for (const dvec2 free_m : spans_m) {
          // A neighbour may yet build farther forward, so a lot that is set back stays within the cell.
          take_lots(line, lot_depth_m, style.road.tile_m,
                    back_m == 0.0 ? own_share(survey_.parcel, line, free_m) : survey_.parcel.clip(front.line, free_m));
        }
      }
    }
  }

  /// At the kerb; or where people walk there, behind them.
  std::vector<KerbRun> add_runs() {
    constexpr double shortest_m = 0.8;
    std::vector<KerbRun> runs;
    // Long vehicles swing over the corners.
    constexpr double turning_m = 1.5;
    std::vector<Plot> swept;
    for (const int index : survey_.parts.movements) {
      const MapMovement& movement = town_.map.movements[index];
      const double half_m = 0.5 * movement_width_m(town_.map, movement);
      add_segments(swept, movement.shape_m, survey_.parcel, half_m + (movement.turn == 0 ? 0.0 : turning_m),
                   half_m + gutter_m);
    }
    // At a dead end, the kerb is at the lane's very end.
    for (const int index : survey_.parts.lanes) {
      const MapLane& lane = town_.map.lanes[index];
      add_segments(swept, lane.shape_m, survey_.parcel, 0.5 * lane.width_m, 0.5 * lane.width_m + gutter_m);
    }
    // How far behind the kerb it begins, and its depth. The second is for bare roads alone, behind their barriers.
    constexpr std::array<vec2, 6> bands_m{{{0.0f, full_run_m},
                                           {0.8f, full_run_m},
                                           {1.3f, full_run_m},
                                           {2.05f, full_run_m},
                                           {3.05f, full_run_m},
                                           {0.0f, narrow_run_m}}};
    for (const vec2 band_m : bands_m) {
      const double back_m = band_m.x;
      const double strip_m = band_m.y;
      const bool is_narrow = band_m.y == narrow_run_m;
      for (const Plot& kerb : survey_.kerbs) {
        const LinePlace line{kerb.line.at(0.0, -back_m), kerb.line.direction};
        const std::optional<dvec2> own_m = survey_.parcel.clip(kerb.line, kerb.along_m);
        if (!own_m || kerb.length_m() < shortest_m) continue;
        const Road& road = road_beside(kerb);
        const double depth_m = std::max<double>(town_.setback_m, roadside_m(road));
        const bool is_for_bare = band_m == bands_m[1];
        if (is_bare(town_, road) ? !is_for_bare : is_for_bare || (is_narrow != (depth_m < full_run_m + 1.5))) continue;
        if (!is_for_bare && !is_narrow && back_m + strip_m + 1.5 > depth_m) continue;
        std::vector<dvec2> spans_m{*own_m};
        // Crowns need more room than the strip has.
        cut_spans(spans_m, line, {-0.4 - back_m, strip_m + (is_narrow ? 0.0 : 2.0)}, strips_);
        if (!is_narrow) cut_spans(spans_m, line, {0.0, strip_m}, lots_);
        cut_spans(spans_m, line, {0.2, strip_m - (is_narrow ? 0.08 : 0.0)}, survey_.walkways);
        cut_spans(spans_m, line, {0.2, strip_m}, swept);
        cut_spans(spans_m, line, {0.12 - back_m, strip_m + 0.3}, survey_.kerbs);
        for (const dvec2 span_m : spans_m) {
          if (span_m.y - span_m.x < shortest_m || is_on_road(line, span_m, 0.5 * strip_m)) continue;
          for_each_piece(span_m, place_style({road.place, town_.region}).road.tile_m, [&](dvec2 along_m) {
            strips_.push_back(survey_.furnished.emplace_back(Plot{line, along_m, {0.0, strip_m}}));
            runs.push_back({strips_.back().line_m(), band_m.x, band_m.y});
          });
        }
      }
    }
    return runs;
  }

 private:
  [[nodiscard]] bool is_on_road(const LinePlace& line, dvec2 span_m, double right_m) const {
    return region_holds(survey_.carriageway, line.at(0.5 * (span_m.x + span_m.y), -right_m));
  }

  /// Of the parcel's own part of a side.
  [[nodiscard]] const Road& road_beside(const Plot& side) const {
    const dvec2 span_m = survey_.parcel.clip(side.line, side.along_m).value_or(side.along_m);
    return road_like_nearest(town_, survey_, side.line.at(0.5 * (span_m.x + span_m.y), 0.0));
  }

  /// From a road's kerb to the end of its strips.
  static double roadside_m(const Road& road) {
    return road.profile->edge_m(road.profile->kerbs()[0], 0.0) - road.profile->edge_m(0, 0.0);
  }

  void take_lots(const LinePlace& line, double depth_m, double piece_m, std::optional<dvec2> own_m) {
    if (!own_m || own_m->y - own_m->x < least_lot_m - 0.01 || is_on_road(line, *own_m, 0.5 * depth_m)) return;
    for_each_piece(*own_m, piece_m, [&](dvec2 along_m) {
      lots_.push_back(survey_.lots.emplace_back(Plot{line, along_m, {-overhang_m, depth_m}}));
    });
  }

  const TownIndex& index_;
  const Town& town_;
  Survey& survey_;
  std::vector<Plot> outside_;
  std::vector<Plot> lots_;
  std::vector<Plot> strips_;
};

}  // namespace

Survey survey_parcel(const TownIndex& index, Parcel parcel, std::span<const Survey* const> neighbours) {
  Survey survey{std::move(parcel)};
  survey.parts = index.near(survey.parcel.low_m(), survey.parcel.high_m());
  survey.setback_m = index.town().setback_m;
  if (survey.parts.empty()) return survey;
  find_places(index.town(), survey);
  const std::vector<Plot> fronts = trace_roads(index.town(), survey);
  Surveyor surveyor(index, survey);
  for (const Survey* neighbour : neighbours) surveyor.respect(*neighbour);
  surveyor.add_signals();
  surveyor.add_signs();
  surveyor.add_lots(fronts);
  survey.stretches = make_stretches(index.town(), survey, finish_runs(index.town(), survey, surveyor.add_runs()));
  return survey;
}

const Survey& CellSurveys::of(TownCell cell) {
  if (const auto known = surveys_.find(cell); known != surveys_.end()) return known->second;
  std::vector<const Survey*> neighbours;
  for (int place = 0; place < 9 && index_->covers(cell); ++place) {
    const TownCell other{cell.column + place / 3 - 1, cell.row + place % 3 - 1};
    if (colour_of(other) < colour_of(cell)) neighbours.push_back(&of(other));
  }
  return surveys_.emplace(cell, survey_parcel(*index_, Parcel::of_cell(cell), neighbours)).first->second;
}

void CellSurveys::forget_beyond(dvec2 center_m, double distance_m) {
  std::erase_if(surveys_, [&](const auto& entry) { return entry.first.distance_m(center_m) > distance_m; });
}

}  // namespace everstreet
