// What a map leaves open about a building, drawn to suit its use and size.
#pragma once

#include "scene/art/buildings/blueprint.hpp"
#include "scene/dressing/mapped/buildings/massing.hpp"

namespace everstreet::buildings {

/// Of a measured height.
inline constexpr float most_roof_share = 0.3f;

struct MappedDesign {
  /// Gives the materials and the manner of the windows. Its elevations are not used.
  Blueprint blueprint;
  BuildingUse use = BuildingUse::house;
  float bay_m = 3.0f;  ///< From one window to the next, about.
  float tallest_window_m = 2.3f;
  /// Of each storey from the ground up, and then the ceiling of the last.
  std::vector<float> floors_m;
  float eaves_m = 0.0f;

  float roof_run_m = 0.0f;  ///< How far in from the walls the roof slopes. It is 0 for a flat one.
  float roof_rise_m = 0.0f;
  bool has_gables = false;
};

/// The style of `objects.building` that a use counts as.
std::string_view style_of(BuildingUse use, bool has_shops, int storeys);

/// `style` may ask for another look than the building's use has. The brief's key is the seed of the designs.
MappedDesign sample_design(const Massing& massing, std::string_view style, Brief brief);

}  // namespace everstreet::buildings
