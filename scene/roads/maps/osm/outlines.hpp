// Joins a map's lines into areas.
#pragma once

#include "scene/roads/maps/osm/features.hpp"

namespace everstreet {

/// The ground that lines enclose, joined end to end in any order and direction. A ring within another is a hole in it.
/// Lines that close no ring are passed over.
Region enclosed_by(std::vector<Polyline> lines);

/// The sea within a region, which lies to the right of its coastlines. It is empty where they do not part sea from
/// land.
Region sea_within(const Region& extent, const std::vector<Polyline>& coastlines);

}  // namespace everstreet
