// The trees behind the buildings.

#include <algorithm>

#include "scene/dressing/site.hpp"

namespace everstreet {

void plant_yards(Site& site, std::span<const Plot> lots_about) {
  constexpr double square_m = TownCell::side_m / 7;
  constexpr float crown_m = 4.2f;
  if (site.picker.mean_count(ClassId::tree) == 0.0f) return;
  const Survey& survey = site.survey;
  const Parcel& parcel = survey.parcel;
  const auto has_room = [&](dvec2 point_m) {
    const auto is_far_from = [&](const Polyline& hedge) { return nearest_on(hedge, point_m).distance_m > crown_m; };
    const auto is_well_within = [&](const LinePlace& border) { return border.own_m(point_m).x < -0.99 * crown_m; };
    return is_clear_of(lots_about, point_m, crown_m) && is_clear_of(survey.walkways, point_m, 1.0) &&
           is_clear_of(survey.kerbs, point_m, survey.setback_m + crown_m) &&
           !is_clear_of(survey.kerbs, point_m, TownIndex::reach_m) && !region_holds(survey.paved, point_m) &&
           outline_holds(parcel.outline_m, point_m) && std::ranges::all_of(parcel.hedges, is_far_from) &&
           std::ranges::all_of(parcel.borders, is_well_within);
  };
  const dvec2 low_m = parcel.low_m();
  const ivec2 squares(glm::round((parcel.high_m() - low_m) / square_m));
  for (int square = 0; square < squares.x * squares.y; ++square) {
    Random random = site.random("yard trees", square);
    const ivec2 place(square % squares.x, square / squares.x);
    const dvec2 stray{random.uniform(), random.uniform()};
    const dvec2 point_m = low_m + square_m * dvec2(place) + double{crown_m} + (square_m - 2 * crown_m) * stray;
    if (!random.chance(0.6f) || !has_room(point_m)) continue;
    if (const auto tree = site.picker.model(ClassId::tree, random))
      site.plant(*tree, site.local_m(point_m), crown_m, random);
  }
}

}  // namespace everstreet
