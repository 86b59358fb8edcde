// The families of building. Each draws a design from the ranges, and builds it.
#pragma once

#include "scene/art/catalogue/ranges.hpp"
#include "scene/types/model.hpp"

namespace everstreet::buildings {

Model make_street_front(const Ranges& ranges);
Model make_detached(const Ranges& ranges);
Model make_half_timbered(const Ranges& ranges);
Model make_terrace(const Ranges& ranges);
Model make_semi(const Ranges& ranges);
Model make_machiya(const Ranges& ranges);
Model make_strip_mall(const Ranges& ranges);
Model make_factory(const Ranges& ranges);

// These have no rows of windows.
Model make_tower(const Ranges& ranges);
Model make_shed(const Ranges& ranges);
Model make_silos(const Ranges& ranges);
Model make_barn(const Ranges& ranges);
Model make_church(const Ranges& ranges);
Model make_temple(const Ranges& ranges);
Model make_filling_station(const Ranges& ranges);

}  // namespace everstreet::buildings
