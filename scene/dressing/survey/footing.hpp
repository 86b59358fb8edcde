// Finds where a pole can stand: off the road, and clear of the kerb and of people's way.
#pragma once

#include "scene/dressing/survey/survey.hpp"

namespace everstreet {

bool has_footing(const Survey& survey, dvec2 foot_m);

/// On the kerb's side of a lane, moving `way` along it until there is room.
std::optional<dvec2> footing_beside(const Town& town, const Survey& survey, const LinePlace& lane, double way);

}  // namespace everstreet
