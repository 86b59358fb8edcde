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
/// A tenant's board, with its name as large as there is room for.
void add_name_board(Site& site, const Tenant& tenant, const Rect& board, float x_m);

/// Plinth, string courses, cornice, pipes and the like.
void add_front_trim(Site& site);
void add_flank_trim(Site& site);
void add_back_trim(Site& site);

/// What has been added to a front since it was built, and to one of the two flanks.
void add_wall_fittings(Site& site, const Elevation& wall);
void add_flank_fittings(Site& site, bool is_left);
void add_satellite_dish(Site& site, vec3 mount_m);

/// Graffiti and posters, as the plan's wear has them, within reach on a bare surface. `number` tells a building's
/// surfaces apart, and `lure` is how much likelier than a wall this one is to be sprayed.
void deface(Site& site, const Rect& bare, float x_m, ivec2 number, float lure = 1.0f);
/// The same between the lowest openings of a wall.
void deface_piers(Site& site, const Elevation& wall);

/// It climbs from one end of the wall, if the plan's wear has any.
void add_ivy(Site& site, const Elevation& wall, float most_proud_m);
/// A box of flowers, whose middle stands out by `x_m`.
void add_trough(Site& site, const Rect& trough, float x_m, Random random);
void add_pot_plant(Site& site, vec3 foot_m, float height_m);

/// Balconies, oriels and fire escapes.
void add_projections(Site& site);
/// The same without the oriels.
void add_balconies(Site& site);

/// How far eaves reach out from the front and back walls.
inline constexpr float eaves_reach_m = 0.38f;

void add_roof(Site& site);
/// Rows of them, if the plan's wear has any, on a slope that rises from the top of `eaves` for `run_m` behind a wall.
void add_solar_panels(Site& site, const Rect& eaves, float slope, float run_m);
/// A stack whose pots stand in a row along x.
void add_chimney(Site& site, vec2 at_m, float top_m, int index);

}  // namespace everstreet::buildings
