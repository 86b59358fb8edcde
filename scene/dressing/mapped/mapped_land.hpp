// A cell's real parks, water and trees, and the made-up things that give way to the map.
#pragma once

#include "scene/dressing/dresser.hpp"
#include "scene/dressing/mapped/town/mapped_town.hpp"

namespace everstreet {

/// Without the lots that lie where the map says what stands.
Survey without_mapped_lots(Survey survey, const MappedTown& mapped);

/// Whether a made-up object yields: a tree to the map's own, and anything but a signal's pole to a building.
bool gives_way(const Model& model, dvec2 position_m, const MappedTown& mapped);

/// Covers the ground that the roads leave, and plants it. Only `bulk` and `objects` are filled in.
Dressing dress_mapped_land(TownCell cell, const Survey& survey, const MappedTown& mapped, const Picker& picker,
                           const DressingOrder& order);

}  // namespace everstreet
