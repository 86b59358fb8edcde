// Trucks and buses. Each takes the number of its variant.
#pragma once

#include "scene/types/model.hpp"

namespace everstreet {

Model build_box_truck(int variant);
Model build_tipper(int variant);
Model build_flatbed(int variant);

Model build_city_bus(int variant);
Model build_coach(int variant);

}  // namespace everstreet
