// The styles of everything that stands along a street: lamps, wires, clutter and fences.
#pragma once

#include <vector>

#include "scene/art/catalogue/style.hpp"

namespace everstreet {

std::vector<Style> furniture_styles();

/// The arm reaches along +x, over the road.
std::vector<Style> streetlamp_styles();

/// Wires hang from their mounts and run along y. The designs of a style of pole have the same mounts.
std::vector<Style> overhead_line_styles();

/// At most 0.95 m in x and 4 m in y.
std::vector<Style> clutter_styles();
std::vector<Style> local_clutter_styles();
/// Larger than that.
std::vector<Style> yard_clutter_styles();

/// Sections that run from y = -1 m to 1 m and tile, at most 0.6 m thick. Hedges and walls are labelled as such.
std::vector<Style> fence_styles();

}  // namespace everstreet
