// The few choices that make one building what it is. A variant of a style is one Plan.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace everstreet::buildings {

enum class Cladding : std::uint8_t { brick, plaster, stone, siding, concrete, glass };

/// `pitched` and `mansard` have their ridge along the street; `gabled` and `stepped` turn a gable to it.
enum class Roof : std::uint8_t { flat, pitched, mansard, hipped, gabled, stepped };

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
  fire_escape,
};

/// What the ground floor offers the street.
enum class Entrance : std::uint8_t { door, garage, shops, lobby };

struct Plan {
  float width_m = 8.0f;
  int storeys = 2;
  int bays = 3;
  float window_m = 1.1f;  ///< A window's width, up to that of its bay.
  Cladding cladding = Cladding::brick;
  Roof roof = Roof::flat;
  Glazing glazing = Glazing::plain;
  Dressing dressing = Dressing::bare;
  Feature feature = Feature::none;
  Entrance entrance = Entrance::door;
  std::array<std::string_view, 2> signs{};  ///< One for each shop, or the lobby's. See trades.cpp.
  float depth_m = 0.0f;                     ///< 0 leaves it to the seed.
  float slope = 0.0f;                       ///< Of the roof. 0 leaves it to the seed.
  bool attic = true;                        ///< Whether a pitched roof has dormers or skylights.
  bool fittings = true;  ///< Whether the walls gather window boxes, dishes, bills and agents' boards.
};

/// What the buildings of one style share.
struct Proportions {
  float ground_storey_m = 3.2f;  ///< Shops and lobbies have their own height.
  float storey_m = 3.0f;
  float sill_m = 0.85f;  ///< Above the floor.
  float head_m = 0.5f;   ///< From the top of a window to the floor above.
};

}  // namespace everstreet::buildings
