// The lines that are drawn over the picture, in world coordinates.
#pragma once

#include "app/viewer/exchange.hpp"

namespace everstreet::viewer {

std::vector<Stroke> overlay_strokes(const Controls& controls, const Shown& shown, const World& world,
                                    const Corridor& corridor);

}  // namespace everstreet::viewer
