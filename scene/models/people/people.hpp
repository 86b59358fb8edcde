// The styles of the classes person, bicycle and rider.
#pragma once

#include "scene/models/style.hpp"

namespace everstreet {

std::vector<Style> person_styles();

}  // namespace everstreet
