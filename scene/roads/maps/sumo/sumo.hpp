// Reads a SUMO road network (.net.xml, format 0.13 and later, gzipped or not).
#pragma once

#include <filesystem>

#include "scene/roads/maps/georeference.hpp"
#include "scene/roads/maps/roadsides.hpp"

namespace everstreet {

inline constexpr std::size_t max_network_bytes = 256U << 20U;

struct ImportedTown {
  Town town;     ///< In Europe, with each road in its own place.
  BareMap bare;  ///< For completing it otherwise.
  std::string file_hash;
  Georeference georeference;
  std::vector<std::string> left_out;  ///< Phrases such as "56 rail or tram lanes".
};

/// Throws InputError, which names the file, the line and the element.
ImportedTown read_sumo(const std::filesystem::path& file);
/// The same from a file's bytes. `name` is for errors.
ImportedTown parse_sumo(std::string bytes, const std::string& name);

}  // namespace everstreet
