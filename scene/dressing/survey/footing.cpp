#include "scene/dressing/survey/footing.hpp"

namespace everstreet {

bool has_footing(const Survey& survey, dvec2 foot_m) {
  return !region_holds(survey.carriageway, foot_m) && is_clear_of(survey.kerbs, foot_m, 0.5) &&
         is_clear_of(survey.walkways, foot_m, 0.25);
}

std::optional<dvec2> footing_beside(const Town& town, const Survey& survey, const LinePlace& lane, double way) {
  for (const double along_m : {0.3, 2.0, 4.0}) {
    for (int step = 0; step < 32; ++step) {
      const dvec2 foot_m = lane.at(way * along_m, (1.85 + 0.25 * step) * town.kerb_side());
      if (has_footing(survey, foot_m)) return foot_m;
    }
  }
  return std::nullopt;
}

}  // namespace everstreet
