// Reads the buildings, trees and land use round a network from an OpenStreetMap file (.osm or .osm.pbf).
#pragma once

#include <filesystem>

#include "scene/roads/maps/osm/features.hpp"
#include "scene/roads/maps/osm/projection.hpp"
#include "scene/types/attribution.hpp"

namespace everstreet {

inline constexpr std::size_t max_osm_bytes = 256U << 20U;

inline Attribution osm_attribution(const std::string& file) {
  return {file, "Map data © OpenStreetMap contributors", "Open Database License (ODbL) 1.0",
          "https://www.openstreetmap.org/copyright"};
}

struct ImportedFeatures {
  MapFeatures features;
  std::string file_hash;
  std::vector<std::string> left_out;  ///< Phrases such as "3 buildings whose outlines are not closed".
};

/// Throws InputError, which names the file and the cause, if it cannot be read or does not belong with the roads.
ImportedFeatures read_osm(const std::filesystem::path& file, const UtmProjection& projection, const RoadMap& roads);
/// The same from a file's bytes. `name` is for errors.
ImportedFeatures parse_osm(std::string_view bytes, const std::string& name, const UtmProjection& projection,
                           const RoadMap& roads);

}  // namespace everstreet
