// The choices that make one building what it is, as drawn from its style's ranges.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "scene/art/buildings/facings.hpp"
#include "scene/art/buildings/tenants.hpp"
#include "scene/art/buildings/wear.hpp"

namespace everstreet::buildings {

/// `pitched` and `mansard` have their ridge along the street; `gabled`, `stepped` and `bell` turn a gable to it.
/// Walls that are `open` leave the roof to their family.
enum class Roof : std::uint8_t { flat, pitched, mansard, hipped, gabled, stepped, bell, open };

/// How a window is divided.
enum class Glazing : std::uint8_t { plain, sash, georgian, casement, cross, industrial };

/// The masonry round a window. Anything but `bare` also gives the building period mouldings.
enum class Dressing : std::uint8_t { bare, lintel, arch, surround, hood };

/// What most sets the front apart.
enum class Feature : std::uint8_t {
  none,
  shutters,
  oriel,
  cross_gable,
  quoins,
  pilasters,
  juliets,
  iron_balconies,
  panel_balconies,
  long_balconies,  ///< Of iron, across the whole front on a few storeys.
  galleries,       ///< Behind parapets, across the whole front on every storey.
  fire_escape,
};

/// What the ground floor offers the street.
enum class Entrance : std::uint8_t { door, garage, shops, lobby };

/// Which floors are marked on the walls by a band.
enum class Courses : std::uint8_t { none, first, every };

struct Proportions {
  float ground_storey_m = 3.2f;  ///< Shops and lobbies have their own height.
  float storey_m = 3.0f;
  float sill_m = 0.85f;  ///< Above the floor.
  float head_m = 0.5f;   ///< From the top of a window to the floor above.
};

struct Fabric {
  Facing wall;
  Facing base;   ///< Of the lowest storey.
  Facing party;  ///< Of party walls and chimneys.
  Facing panel;  ///< Under modern windows, and round balconies.
  Facing roofing;
  Facing trim;
  Facing plinth;
  Material frame;
  Material joinery;

  [[nodiscard]] std::array<Facing, 7> facings() const { return {wall, base, party, panel, roofing, trim, plinth}; }
};

struct Plan {
  std::uint64_t seed = 0;  ///< Settles the details that the plan leaves open.
  Fabric fabric;
  Wear wear;
  std::vector<Tenant> tenants;  ///< At least one. Shops take them in turn.
  Glazing glazing = Glazing::plain;
  Dressing dressing = Dressing::bare;

  float frontage_m = 8.0f;  ///< Of the lot. It also holds side eaves and wings.
  float width_m = 8.0f;     ///< Of the walls.
  float depth_m = 9.0f;

  // The rest is for walls with rows of windows.
  Proportions proportions;
  int storeys = 2;
  int bays = 3;
  int shops = 1;
  float window_m = 1.1f;  ///< A window's width, up to that of its bay.
  Roof roof = Roof::open;
  float slope = 0.7f;
  Feature feature = Feature::none;
  Entrance entrance = Entrance::door;
  Courses courses = Courses::none;
  bool has_attic = false;        ///< Dormers or skylights, in a pitched roof.
  bool has_party_walls = false;  ///< Whether the flanks were built to be hidden by neighbours.

  [[nodiscard]] Cladding cladding() const { return fabric.wall.cladding; }
};

/// The width of the brief's lot, or one that the ranges draw.
float sample_frontage_m(const Ranges& ranges);
/// All but the rows of windows. The walls leave `margin_m` of the lot's width free.
Plan sample_outline(const Ranges& ranges, float margin_m = 0.0f);
Plan sample_plan(const Ranges& ranges, float margin_m = 0.0f);

}  // namespace everstreet::buildings
