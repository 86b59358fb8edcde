// Which place each part of a parcel belongs to.

#include <algorithm>

#include "scene/dressing/survey/survey.hpp"

namespace everstreet {

bool is_bare(const Town& town, const Road& road) {
  return place_style({road.place, town.region}).roadside.is_open &&
         std::ranges::count(road.profile->strips, StripKind::sidewalk, &Strip::kind) == 0;
}

const Road& road_like_nearest(const Town& town, const Survey& survey, dvec2 point_m) {
  // A parcel may hold nothing but a footway.
  if (survey.parts.roads.empty()) return town.roads.front();
  if (survey.is_uniform) return town.roads[survey.parts.roads.front()];
  const auto distance_m = [&](int index) {
    const Profile& profile = *town.roads[index].profile;
    const auto [left, right] = profile.kerbs();
    return nearest_on(town.roads[index].center_m, point_m).distance_m -
           0.5 * (profile.edge_m(right, 0.0) - profile.edge_m(left, 0.0));
  };
  std::pair nearest(1e300, 0);
  for (const int index : survey.parts.roads) nearest = std::min(nearest, std::pair(distance_m(index), index));
  return town.roads[nearest.second];
}

void find_places(const Town& town, Survey& survey) {
  const Road& first = road_like_nearest(town, survey, survey.parcel.origin_m);
  survey.is_uniform = std::ranges::all_of(survey.parts.roads, [&](int index) {
    return town.roads[index].place == first.place && is_bare(town, town.roads[index]) == is_bare(town, first);
  });
  survey.place = road_like_nearest(town, survey, survey.parcel.origin_m).place;
}

}  // namespace everstreet
