// The land that no parcel holds: the hills on the horizon, and the country beyond the ends of an open road.
#pragma once

#include "scene/dressing/picker.hpp"
#include "scene/dressing/survey/town_index.hpp"
#include "scene/roads/street/tile.hpp"
#include "scene/types/chunk.hpp"

namespace everstreet {

/// Whether far woods are drawn.
bool has_woods(const Picker& picker);

/// Hills that rise to the left of a line, between two distances along it. They stand still as the span moves.
struct Ridge {
  LinePlace foot;
  dvec2 span_m;
};

Chunk dress_hills(std::span<const Ridge> ridges, dvec3 origin_m, std::uint64_t seed, const Picker& picker);

/// Those round a town that can be seen from about `origin_m`.
Chunk dress_hills_round(const TownIndex& town, dvec3 origin_m, std::uint64_t seed, const Picker& picker);

/// Beyond the first mouth (0) or the second (1) of a tile in open country.
Chunk dress_beyond(const Tile& tile, int mouth, const Picker& picker, std::uint64_t seed);

}  // namespace everstreet
