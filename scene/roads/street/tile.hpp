// One piece of the endless street: a rectangle with a road leaving through two or three of its sides.
#pragma once

#include <cstdint>
#include <vector>

#include "scene/roads/network/course.hpp"
#include "scene/roads/network/cross_section.hpp"
#include "scene/roads/network/signal.hpp"

namespace everstreet {

inline constexpr float straight_tile_m = 20.0f;

/// Where things lie on each arm of a crossing, in metres from its middle.
namespace crossing {
inline constexpr float kerb_radius_m = 7.0f;
inline constexpr float mouth_m = cross_section::kerb_m + kerb_radius_m;
inline constexpr float zebra_from_m = 15.0f;
inline constexpr float zebra_to_m = 18.0f;
inline constexpr float stop_line_m = 19.5f;
}  // namespace crossing

enum class TileKind : std::uint8_t { straight, curve, crossing };

struct Tile {
  std::int64_t serial = 0;  ///< Counts all tiles, and keys what is drawn for this one.
  TileKind kind = TileKind::straight;
  dvec2 center_m{};
  /// Outward unit vectors along the axes: back the way the street came, onward, and at a crossing to the side street.
  std::vector<vec2> arms;
  bool on_route = true;
  std::int64_t route_index = 0;  ///< Counts the tiles of the ego's route. A side street has its crossing's.
  std::int64_t stretch = 0;      ///< The same from one crossing to the next; keys the paving.
  double start_m = 0.0;          ///< How far along the street it begins.

  /// From the centre to the end of an arm.
  [[nodiscard]] float arm_m() const {
    return kind == TileKind::straight ? straight_tile_m / 2 : cross_section::tile_edge_m;
  }
  [[nodiscard]] vec2 half_size_m() const;
  [[nodiscard]] int arm_count() const { return static_cast<int>(arms.size()); }

  /// Going in at one arm and out at another: 1 left, 0 straight on, -1 right.
  [[nodiscard]] int turn(int from, int to) const { return static_cast<int>(cross(-arms[from], arms[to])); }

  /// The arm that someone reaches who comes in at `from` and keeps to the right-hand kerb.
  [[nodiscard]] int next_arm(int from) const;

  /// From one arm to another, `right_m` to the right of the centre line and relative to the tile's centre.
  [[nodiscard]] Course course(int from, int to, float right_m) const;
  /// The same, turning with the radius given.
  [[nodiscard]] Course course(int from, int to, float right_m, float radius_m) const;

  /// The kerb that begins at an arm. Its sidewalk is on its right.
  [[nodiscard]] Course kerb(int from) const { return course(from, next_arm(from), cross_section::kerb_m); }

  /// The signal for traffic that comes in at an arm of a crossing. One arm is open at a time.
  [[nodiscard]] Signal signal(int arm, std::uint64_t seed) const;
};

}  // namespace everstreet
