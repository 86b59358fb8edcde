// The tagged nodes, ways and multipolygons of an OpenStreetMap file. Only this directory sees libosmium.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

/// Longitudes and latitudes.
struct DegreeBox {
  dvec2 low_deg{1e9};
  dvec2 high_deg{-1e9};

  void hold(dvec2 point_deg) {
    low_deg = glm::min(low_deg, point_deg);
    high_deg = glm::max(high_deg, point_deg);
  }
  [[nodiscard]] bool holds(dvec2 point_deg) const {
    return glm::max(low_deg, point_deg) == point_deg && glm::min(high_deg, point_deg) == point_deg;
  }
  [[nodiscard]] bool empty() const { return low_deg.x > high_deg.x; }
};

struct OsmElement {
  enum class Kind : std::uint8_t { node, way, multipolygon };

  Kind kind = Kind::node;
  std::int64_t id = 0;
  std::map<std::string, std::string, std::less<>> tags;
  /// A node's one point, a way's one line, or the line of each member. Nodes and ways that the file lacks are passed
  /// over, as where an extract was cut; a closed way stays closed.
  std::vector<std::vector<dvec2>> lines_deg;

  /// Empty if it has none.
  [[nodiscard]] std::string_view tag(std::string_view key) const {
    const auto found = tags.find(key);
    return found == tags.end() ? std::string_view() : found->second;
  }
};

struct OsmExtract {
  DegreeBox extent;                  ///< What the file says that it covers, or else that of its nodes.
  std::vector<OsmElement> elements;  ///< By kind and id.
};

/// Reads XML or PBF, in any order. It takes the elements that have one of the keys and a node in the window. Throws
/// InputError, which begins with `name`.
OsmExtract parse_osm_file(std::string_view bytes, const std::string& name, const DegreeBox& window,
                          std::span<const std::string_view> keys);

}  // namespace everstreet
