// Traces the ground that the roads about a parcel take up.

#include <algorithm>

#include "scene/dressing/survey/survey.hpp"
#include "scene/roads/town/paved_ground.hpp"

namespace everstreet {
namespace {

/// The straight sides of a region, which lies on their left. The longest come first.
std::vector<Plot> straight_sides(const Region& region, const Parcel& parcel, double tolerance_m) {
  std::vector<Plot> sides;
  for (Polyline outline : region) {
    outline.push_back(outline.front());
    add_segments(sides, simplified_line(outline, tolerance_m), parcel, 0.0, 0.0);
  }
  std::ranges::stable_sort(sides, std::greater(), &Plot::length_m);
  return sides;
}

Region trace_carriageway(const Town& town, const Survey& survey, const Region& footways) {
  constexpr double least_block_m2 = 12.0;
  constexpr double margin_m = TownIndex::reach_m + 10.0;
  Region lanes;
  for (const int road : survey.parts.roads) add_paved_road(lanes, town, town.roads[road]);
  for (const int apron : survey.parts.aprons) lanes.push_back(town.aprons[apron]);
  for (const int movement : survey.parts.movements) {
    if (town.is_surveyed()) add_paved_movement(lanes, town, movement);
  }
  lanes = region_within(lanes, box_region(survey.parcel.low_m() - margin_m, survey.parcel.high_m() + margin_m));

  // Growing and shrinking rounds the corners of the blocks. Where a walkway comes nearer than the gutter, it wins.
  Region road = region_grown(region_grown(lanes, town.kerb_radius_m), -town.kerb_radius_m);
  std::erase_if(road, [](const Polyline& outline) { return std::fabs(outline_area_m2(outline)) < least_block_m2; });
  if (!town.is_surveyed()) return road;
  constexpr double smoothing_m = 0.45;
  return region_grown(region_grown(region_without(road, footways), -smoothing_m), smoothing_m);
}

/// The medians, with round noses, and the islands of roundabouts.
Region trace_islands(const Town& town, const Survey& survey) {
  // Beside a bare road's median lies a strip of asphalt.
  constexpr double inner_shoulder_m = 0.7;
  Region medians;
  Region bare;
  double nose_m = 1.5;
  for (const int index : survey.parts.roads) {
    const Road& road = town.roads[index];
    for (int strip = 0; strip < road.profile->strip_count(); ++strip) {
      if (road.profile->strips[strip].kind != StripKind::median) continue;
      const bool has_shoulders = is_bare(town, road) && road.profile->widest_m(strip) > 4 * inner_shoulder_m;
      add_band(has_shoulders ? bare : medians, road, strip, strip + 1);
      if (has_shoulders) nose_m = std::min(nose_m, 0.4 * road.profile->widest_m(strip) - inner_shoulder_m);
      nose_m = std::min(nose_m, 0.4 * road.profile->widest_m(strip));
    }
  }
  for (const Polyline& island : town.islands) {
    const dvec2 nearest_m = glm::clamp(island[0], survey.parcel.low_m(), survey.parcel.high_m());
    if (glm::distance(nearest_m, island[0]) < line_length_m(island)) medians.push_back(island);
  }
  if (!bare.empty()) medians = region_sum(medians, region_grown(region_sum(bare), -inner_shoulder_m));
  return medians.empty() ? medians : region_grown(region_grown(region_sum(medians), -nose_m), nose_m);
}

/// The part of the carriageway that has sidewalks beside it.
Region walked_beside(const Town& town, const Survey& survey) {
  constexpr double junction_m = 20.0;
  const bool is_first_bare = is_bare(town, road_like_nearest(town, survey, survey.parcel.origin_m));
  if (survey.is_uniform) return is_first_bare ? Region{} : survey.carriageway;
  std::array<Region, 2> roads;
  for (const int index : survey.parts.roads) {
    add_paved_road(roads.at(is_bare(town, town.roads[index]) ? 1 : 0), town, town.roads[index]);
  }
  if (roads[1].empty()) return survey.carriageway;
  return region_without(region_within(survey.carriageway, region_grown(region_sum(roads[0]), junction_m)),
                        region_grown(region_sum(roads[1]), town.kerb_radius_m));
}

/// The carriageway with at least `least_m` behind each kerb, and more where a road's own strips there are wider.
Region with_roadsides(const Town& town, const Survey& survey, double least_m, bool with_verges) {
  Region wider;
  for (const int index : survey.parts.roads) {
    const Road& road = town.roads[index];
    const Profile& profile = *road.profile;
    const auto is_within = [&](const Strip& strip) { return with_verges || strip.kind != StripKind::verge; };
    const int first = profile.nearest(0, is_within).value();
    const auto is_wider = [&](const Section& section) {
      return section.edges_m[profile.kerbs()[0]] - section.edges_m[first] > least_m + 0.01;
    };
    if (std::ranges::any_of(profile.sections, is_wider)) add_band(wider, road, first, profile.strip_count() - first);
  }
  for (const int apron : survey.parts.aprons) {
    if (!town.surrounds[0].empty()) wider.push_back(town.surrounds.at(with_verges ? 1 : 0)[apron]);
  }
  const Region core = with_verges ? survey.carriageway : walked_beside(town, survey);
  const Region least = core == survey.carriageway ? region_grown(core, least_m)
                                                  : region_sum(survey.carriageway, region_grown(core, least_m));
  return wider.empty() ? least : region_sum(least, wider);
}

}  // namespace

void add_segments(std::vector<Plot>& plots, const Polyline& line, const Parcel& parcel, double side_m, double end_m) {
  const dvec2 middle_m = 0.5 * (parcel.low_m() + parcel.high_m());
  const double reach_m = glm::distance(middle_m, parcel.low_m()) + (parcel.is_tile() ? 0.0 : TownIndex::reach_m);
  for (std::size_t end = 1; end < line.size(); ++end) {
    const Plot plot = Plot::around(line[end - 1], line[end], side_m, end_m);
    if (plot.distance_m(middle_m) < reach_m) plots.push_back(plot);
  }
}

std::vector<Plot> trace_roads(const Town& town, Survey& survey) {
  Region footways;
  for (const int index : survey.parts.walkways) {
    const MapWalkway& walkway = town.map.walkways[index];
    add_segments(survey.walkways, walkway.shape_m, survey.parcel, 0.5 * walkway.width_m, 0.5 * walkway.width_m);
    if (!walkway.is_crossing && town.is_surveyed()) add_stroke(footways, walkway.shape_m, 0.5 * walkway.width_m);
  }
  survey.carriageway = trace_carriageway(town, survey, footways);
  survey.islands = trace_islands(town, survey);
  survey.paved = with_roadsides(town, survey, town.sidewalk_m, false);
  survey.kerbs = straight_sides(survey.carriageway, survey.parcel, 0.05);
  const bool has_verges = std::ranges::any_of(
      survey.parts.roads, [&](int road) { return town.roads[road].profile->strips[0].kind == StripKind::verge; });
  return straight_sides(has_verges ? with_roadsides(town, survey, town.setback_m, true) : survey.paved, survey.parcel,
                        0.25);
}

}  // namespace everstreet
