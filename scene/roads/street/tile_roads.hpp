// The roads of one tile of the endless street, in its own axes: the street comes in at the origin, heading along x.
#pragma once

#include "scene/roads/street/junction_shape.hpp"
#include "scene/roads/town/cross_section.hpp"
#include "scene/roads/town/town.hpp"

namespace everstreet {

inline constexpr float straight_tile_m = 20.0f;
inline constexpr float usual_bend_radius_m = 17.0f;
inline constexpr CrossSection street_section{
    .lane_m = 3.65f, .cycle_m = 1.25f, .parking_m = 2.1f, .sidewalk_m = 4.2f, .aloof_m = 0.125f};

/// From the building line to a tile's side. In open country the land beyond that belongs to the tile too.
inline float tile_land_m(const CrossSection& across) {
  const RoadsideStyle& roadside = place_style(across.locality).roadside;
  return 1.0f + (roadside.is_open ? 0.0f : roadside.lot_depth_m);
}

/// From the centre line to a tile's side.
inline float tile_half_width_m(const CrossSection& across) {
  return across.kerb_m() + across.setback_m() + tile_land_m(across);
}

/// In open country the street's heading is a multiple of this.
inline constexpr double gentle_step_rad = math::pi_double / 120;

enum class TileKind : std::uint8_t { straight, curve, crossing };

/// Turns are 1 left, 0 straight on and -1 right.
struct TileShape {
  TileKind kind = TileKind::straight;
  CrossSection from = street_section;
  CrossSection to = from;  ///< A straight tapers if it differs.
  int turn = 0;
  int side_turn = 0;                     ///< Of a crossing: the way into its first side street.
  float radius_m = usual_bend_radius_m;  ///< Of a curve's inner kerb.
  /// A wide bend takes several curves.
  bool begins_bend = true;
  bool ends_bend = true;
  JunctionShape junction{};  ///< Of a crossing.
  int gentle_steps = 0;      ///< If not 0, a curve turns by so many `gentle_step_rad` instead, about its centre line.

  auto operator<=>(const TileShape&) const = default;

  /// With left and right exchanged.
  [[nodiscard]] TileShape mirrored() const {
    TileShape other = *this;
    other.turn = -turn;
    other.side_turn = -side_turn;
    return other;
  }
};

/// How many curves make up the quarter turn of a bend.
int curves_in_bend(const CrossSection& across, float radius_m);

struct TileRoads {
  /// Its roads run on some way beyond the mouths, so that neither lanes nor kerbs take a mouth for an end.
  Town town;
  /// Where the streets leave it, facing out: back the way that the street came, onward, and to the sides.
  std::vector<LinePlace> mouths;
  /// From the first mouth to the second. It has no lanes of its own.
  Road route;
  /// Of a crossing: the movements that keep to the route, and how far along that the ego may have to stop.
  std::vector<int> route_movements;
  double stop_line_m = 0.0;
};

/// Each step of `room` lengthens the straight ends of a curve, a taper or a crossing.
TileRoads make_tile_roads(const TileShape& shape, int room);

}  // namespace everstreet
