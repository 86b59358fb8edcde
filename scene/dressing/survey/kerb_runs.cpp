// Turns the free pieces of a parcel's kerbs into runs.

#include <algorithm>

#include "scene/dressing/survey/survey.hpp"

namespace everstreet {
namespace {

/// Whether two are short and make one gentle line.
bool follows(const KerbRun& second, const KerbRun& first) {
  constexpr double longest_piece_m = 12.0;
  constexpr double longest_run_m = 30.0;
  const LinePlace end = line_end(first.line_m);
  const LinePlace start = line_start(second.line_m);
  const auto is_short = [&](const KerbRun& run) {
    return run.line_m.size() > 2 || line_length_m(run.line_m) < longest_piece_m;
  };
  return first.behind_kerb_m == second.behind_kerb_m && first.depth_m == second.depth_m &&
         glm::distance(end.position_m, start.position_m) < 1.0 && glm::dot(end.direction, start.direction) > 0.94 &&
         is_short(first) && is_short(second) &&
         line_length_m(first.line_m) + line_length_m(second.line_m) < longest_run_m;
}

void join_runs(std::vector<KerbRun>& runs) {
  for (std::size_t first = 0; first < runs.size(); ++first) {
    for (std::size_t other = first + 1; other < runs.size(); ++other) {
      const bool is_before = follows(runs[first], runs[other]);
      if (!is_before && !follows(runs[other], runs[first])) continue;
      if (is_before) std::swap(runs[first], runs[other]);
      for (const dvec2 point_m : runs[other].line_m) extend_line(runs[first].line_m, point_m);
      runs.erase(runs.begin() + static_cast<std::ptrdiff_t>(other));
      other = first;
    }
  }
}

/// Only if a run has one of a road's kerbs before it all along, with a parking strip that is wide enough.
void add_bay(const Town& town, const Road& road, int side, KerbRun& run) {
  // From a road's ends.
  constexpr double no_parking_m = 8.0;
  // In a narrow street, cars park with two wheels on the kerb.
  constexpr float half_bay_m = 1.35f;
  const Profile& profile = *road.profile;
  const int kerb = profile.kerbs().at(side);
  const int strip = kerb - side;
  if (profile.strips[strip].kind != StripKind::parking) return;
  const Guide guide = guide_of(town, road, strip);
  const double length_m = line_length_m(run.line_m);
  double along_m = 0.0;
  for (const double share : {0.0, 1.0, 0.5}) {
    const dvec2 kerb_m = place_on(run.line_m, share * length_m).at(0.0, run.behind_kerb_m);
    along_m = nearest_on(guide.line_m, kerb_m).along_m;
    const double right_m = guide.place_m - place_on(guide.line_m, along_m).own_m(kerb_m).y;
    if (std::fabs(right_m - profile.edge_m(kerb, along_m)) > 0.15 ||
        profile.width_m(strip, along_m) < (run.depth_m == narrow_run_m ? half_bay_m : least_parking_m)) {
      return;
    }
  }
  // The right-hand kerb runs with the road.
  const double road_m = line_length_m(guide.line_m);
  const double road_start_m = 0.5 * length_m - (side == 1 ? along_m : road_m - along_m);
  if (road_m < 2 * no_parking_m) return;
  run.bay_width_m = profile.width_m(strip, along_m);
  run.bay_m = glm::clamp(road_start_m + dvec2(no_parking_m, road_m - no_parking_m), 0.0, length_m);
}

void face_traffic(const Town& town, const Survey& survey, KerbRun& run) {
  const LinePlace middle = place_on(run.line_m, 0.5 * line_length_m(run.line_m));
  const auto nearest = std::ranges::min_element(survey.parts.lanes, {}, [&](int lane) {
    return nearest_on(town.map.lanes[lane].shape_m, middle.position_m).distance_m;
  });
  if (nearest == survey.parts.lanes.end()) return;
  const Polyline& lane_m = town.map.lanes[*nearest].shape_m;
  const dvec2 direction = place_on(lane_m, nearest_on(lane_m, middle.position_m).along_m).direction;
  run.traffic_way = glm::dot(direction, middle.direction) > 0.0 ? 1.0f : -1.0f;
  for (const int side : {0, 1}) add_bay(town, town.road_with(*nearest), side, run);
}

}  // namespace

std::vector<KerbRun> finish_runs(const Town& town, const Survey& survey, std::vector<KerbRun> straight) {
  constexpr double shortest_m = 2.5;
  std::vector<KerbRun> runs = std::move(straight);
  join_runs(runs);
  std::erase_if(runs, [](const KerbRun& run) { return line_length_m(run.line_m) < shortest_m; });
  for (KerbRun& run : runs) face_traffic(town, survey, run);
  return runs;
}

}  // namespace everstreet
