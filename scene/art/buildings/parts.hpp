// The parts of a building. All but the roof are added in a wall's frame (see site.hpp).
#pragma once

#include "scene/art/buildings/site.hpp"

namespace everstreet::buildings {

/// A wall with its stains, and whatever fills its openings.
void add_wall(Site& site, const Elevation& wall);

/// The factor on a wall's colour that its stains average to.
inline constexpr float mean_wall_shade = 0.84f;

void add_window(Site& site, const Opening& window, const Elevation& wall);
/// A frame with its glass and bars, whose face is at `x_m`.
void add_glazing(Site& site, const Rect& rect, float x_m, ivec2 room);
/// The lintel, arch or surround that the plan asks for.
void add_dressing(Site& site, const Opening& opening, Side side);

void add_door(Site& site, const Opening& door, const Elevation& wall);
void add_garage(Site& site, const Opening& garage, const Elevation& wall);
void add_shop(Site& site, const Opening& shop);
void add_lobby(Site& site, const Opening& lobby);

/// Plinth, string courses, cornice, pipes and the like.
void add_front_trim(Site& site);
void add_flank_trim(Site& site);
void add_back_trim(Site& site);

/// What has been added since it was built.
void add_front_fittings(Site& site);
void add_flank_fittings(Site& site);

/// Balconies, oriels and fire escapes.
void add_projections(Site& site);

/// How far eaves reach out from the front and back walls.
inline constexpr float eaves_reach_m = 0.38f;

void add_roof(Site& site);
/// A stack whose pots stand in a row along x.
void add_chimney(Site& site, vec2 at_m, float top_m, int index);

}  // namespace everstreet::buildings
