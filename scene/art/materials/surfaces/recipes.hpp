// How each surface is painted. Ground has u along the street; walls, roofs and trunks have v upwards.
#pragma once

#include "scene/art/materials/surfaces/canvas.hpp"

namespace everstreet::surfaces {

// Laid in units: masonry.cpp.
Canvas cobbles();
Canvas slabs();
Canvas pavers();
Canvas kerb_stone();
Canvas brick();
Canvas ashlar();
Canvas siding();
Canvas roof_tiles();

// Poured, spread or woven: sheets.cpp.
Canvas asphalt();
Canvas concrete();
Canvas plaster();
Canvas worn_metal();
Canvas fabric();

// Grown: growth.cpp.
Canvas grass();
Canvas soil();
Canvas hedge();
Canvas wood();
Canvas bark();
Canvas birch_bark();
Canvas hair();

}  // namespace everstreet::surfaces
