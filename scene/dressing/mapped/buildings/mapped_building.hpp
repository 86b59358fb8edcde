// Builds the model of a mapped building, as finely as its distance needs.
#pragma once

#include <array>
#include <string_view>

#include "scene/art/catalogue/brief.hpp"
#include "scene/dressing/mapped/buildings/massing.hpp"
#include "scene/types/model.hpp"

namespace everstreet {

/// The error of each LOD, from the finest.
inline constexpr std::array mapped_lod_errors_m{0.0f, 0.07f, 0.19f, 0.48f};

inline constexpr auto mapped_styles =
    std::to_array<std::string_view>({"house", "store", "apartment", "office", "warehouse"});

/// Whatever the seed, its walls are at least this high.
float lowest_eaves_m(const MappedBuilding& building);

/// The style of `objects.building` that it counts as.
std::string_view style_of(const MappedBuilding& building);

/// With the LODs from `finest_lod` on. Its design and its box are the same whichever that is. The brief's key
/// is the seed of the designs.
Model build_mapped(const Massing& massing, std::string_view style, const Brief& brief, int finest_lod);

}  // namespace everstreet
