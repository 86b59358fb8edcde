// Roofs that overhang their walls on every side, as those of detached buildings do.
#pragma once

#include "scene/art/buildings/site.hpp"

namespace everstreet::buildings {

enum class RoofForm : std::uint8_t { eaves_to_street, gable_to_street, hipped, gambrel };

struct SlopedRoof {
  RoofForm form = RoofForm::eaves_to_street;
  float slope = 0.5f;
  float eaves_reach_m = 0.45f;
  float verge_reach_m = 0.3f;  ///< Over a gable.

  /// How far it overhangs the side walls.
  [[nodiscard]] float side_reach_m() const { return form == RoofForm::eaves_to_street ? verge_reach_m : eaves_reach_m; }
};

SlopedRoof sample_sloped_roof(const Ranges& ranges);

/// In the building's frame, on walls of `size_m` that stand round the origin. Returns the height of the ridge.
float add_sloped_roof(Site& site, const SlopedRoof& roof, vec3 size_m, const Material& gables);
/// The same on the blueprint's own walls.
float add_sloped_roof(Site& site, const SlopedRoof& roof);

/// A heavy row of them, along a ridge that runs with the street.
void add_ridge_tiles(Site& site, float half_length_m, float ridge_m);

/// In a wall's frame: one slope that falls from the top of `span` at the wall to its bottom at `reach_m`.
void add_lean_to(Site& site, const Rect& span, float reach_m);

}  // namespace everstreet::buildings
