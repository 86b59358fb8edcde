// One piece of the endless street, in its place.
#pragma once

#include "scene/roads/street/open_country.hpp"
#include "scene/roads/street/tile_design.hpp"

namespace everstreet {

/// The room that a tile's slot has in the network.
inline constexpr NetworkSize tile_room{
    .lanes = 128, .points = 8192, .tracks = 128, .lines = 64, .conflicts = 1024, .sides = 2};
/// The most that a crossing has.
inline constexpr int signals_per_tile = 3;

struct Tile {
  std::int64_t serial = 0;   ///< Counts all tiles, and keys what is drawn for this one.
  std::int64_t parent = -1;  ///< The serial of the one that it grows from.
  std::shared_ptr<const TileDesign> design;
  LinePlace start;                       ///< The design's origin and its x axis, in the world.
  Relief relief;                         ///< In the design's axes.
  std::shared_ptr<const OpenLand> land;  ///< In open country.

  bool on_route = true;
  std::int64_t route_index = 0;  ///< Counts the tiles of the ego's route. A side street has its crossing's.
  std::int64_t stretch = 0;      ///< The same from one crossing to the next; keys the paving.
  double start_m = 0.0;          ///< How far along the street it begins.

  [[nodiscard]] TileKind kind() const { return design->shape.kind; }
  /// These are in the world.
  [[nodiscard]] LinePlace mouth(int arm) const;
  [[nodiscard]] GroundPlane ground_at(dvec2 point_m) const;
  [[nodiscard]] RoutePlace route_place(double along_m) const;

  /// The patch that fills a slot. Its lanes lead to no other tile yet.
  [[nodiscard]] NetworkPatch lanes_in(int slot) const;
};

}  // namespace everstreet
