// Dogs, deer, boar and horses. Their clips are `stand`, a trot as `move`, a walk as `stroll` and a gallop as `hurry`.
#pragma once

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

std::vector<Style> animal_styles();

}  // namespace everstreet
