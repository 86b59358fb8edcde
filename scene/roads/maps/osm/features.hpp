// What a map says of the ground beside its roads, in the network's metres.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scene/roads/geometry/region.hpp"

namespace everstreet {

/// A box along the axes.
struct MapBox {
  dvec2 low_m{1e30};
  dvec2 high_m{-1e30};

  static MapBox around(const Region& region) {
    MapBox box;
    for (const Polyline& outline : region) {
      for (const dvec2 point_m : outline) box = {glm::min(box.low_m, point_m), glm::max(box.high_m, point_m)};
    }
    return box;
  }

  [[nodiscard]] MapBox grown(double margin_m) const { return {low_m - margin_m, high_m + margin_m}; }
  [[nodiscard]] dvec2 middle_m() const { return 0.5 * (low_m + high_m); }
  [[nodiscard]] bool meets(const MapBox& other) const {
    return low_m.x <= other.high_m.x && low_m.y <= other.high_m.y && other.low_m.x <= high_m.x &&
           other.low_m.y <= high_m.y;
  }
  [[nodiscard]] bool holds(dvec2 point_m) const { return meets({point_m, point_m}); }
  [[nodiscard]] double distance_m(dvec2 point_m) const {
    return glm::distance(point_m, glm::clamp(point_m, low_m, high_m));
  }
};

/// A `canopy` is a roof without walls.
enum class BuildingUse : std::uint8_t { house, flats, shop, office, civic, worship, hall, shed, canopy };

enum class RoofShape : std::uint8_t { unknown, flat, hipped, gabled };
enum class WallFabric : std::uint8_t { unknown, brick, plaster, stone, timber, concrete, glass };

struct MappedBuilding {
  std::uint64_t key = 0;  ///< Follows from its id in the map.
  Region footprint;       ///< With its courtyards.
  MapBox box;
  BuildingUse use = BuildingUse::house;
  int storeys = 1;
  float height_m = 3.0f;  ///< To the top of the roof if that is measured, and else to the eaves.
  bool is_measured = false;
  float base_m = 0.0f;  ///< Where it begins, if it stands clear of the ground.
  bool has_shops = false;
  RoofShape roof = RoofShape::unknown;
  WallFabric fabric = WallFabric::unknown;
  std::optional<std::uint32_t> color;  ///< 0xRRGGBB.

  [[nodiscard]] bool reaches_ground() const { return use != BuildingUse::canopy && base_m == 0.0f; }
};

enum class LandUse : std::uint8_t { paving, path, gravel, lawn, park, scrub, wood, water };

struct MappedArea {
  LandUse use = LandUse::lawn;
  Region region;
  MapBox box;
};

struct MappedTree {
  dvec2 position_m{};
  float height_m = 0.0f;  ///< 0 if it is not known.
};

struct MapFeatures {
  /// How far from the network's roads they are kept.
  static constexpr double reach_m = 300.0;

  Region extent;  ///< The ground that the map speaks for.
  std::vector<MappedBuilding> buildings;
  std::vector<MappedArea> areas;  ///< Each lies over those after it.
  std::vector<MappedTree> trees;
};

}  // namespace everstreet
