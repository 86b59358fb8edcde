// What OpenStreetMap's tags mean for the scenery.
#pragma once

#include <array>

#include "scene/roads/maps/osm/features.hpp"
#include "scene/roads/maps/osm/file/osm_file.hpp"

namespace everstreet {

/// An element with none of these is of no use.
inline constexpr auto osm_keys = std::to_array<std::string_view>(
    {"building", "natural", "landuse", "leisure", "amenity", "shop", "highway", "waterway", "place"});

/// A number of metres or, with ' or ft, of feet. Nothing unless it is positive.
std::optional<float> tagged_length_m(std::string_view text);

/// Whether it lies in a tunnel, under the ground or indoors.
bool is_out_of_sight(const OsmElement& element);
bool is_building(const OsmElement& element);
/// Whether it has a window on the street.
bool is_shop(const OsmElement& element);

/// Fills in all that the tags say of a building whose footprint is known. Returns false if they say nothing of its
/// height, which is then a guess from its size.
bool describe_building(const OsmElement& element, MappedBuilding& building);
/// Sets the storeys, and the height that they come to.
void give_storeys(MappedBuilding& building, float storeys);

/// Of a closed way or a multipolygon.
std::optional<LandUse> land_use_of(const OsmElement& element);

/// A way that is drawn as a band.
struct Band {
  LandUse use;
  double width_m;
};
std::optional<Band> band_of(const OsmElement& element);

}  // namespace everstreet
