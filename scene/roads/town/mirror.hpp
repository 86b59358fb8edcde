// Turns roads on which traffic keeps right into ones on which it keeps left, by mirroring them in the x axis.
#pragma once

#include "scene/roads/town/town.hpp"

namespace everstreet {

inline dvec2 mirrored(dvec2 point) { return {point.x, -point.y}; }
Road mirrored(Road road);
/// The relief stays as it is.
Town mirrored(Town town);

}  // namespace everstreet
