// Which place each street of a city belongs to, how wide it is and how steep.
#pragma once

#include <array>

#include "scene/roads/maps/city/city.hpp"

namespace everstreet {

/// Downtown lies in the middle, and avenues run from it to the ring road. The old town and the industrial quarter lie
/// on opposite sides of it, and people live in the rest. The streets of axis 0 are the rows, which run from west to
/// east. A street has the same number of lanes from edge to edge, so that it has no bottleneck.
class Districts {
 public:
  Districts(const CitySettings& settings, std::uint64_t seed);

  /// Not where the settings name one place, and not in a plain grid.
  [[nodiscard]] bool are_mixed() const { return are_mixed_; }
  [[nodiscard]] bool is_ring_road(int axis, int street) const { return has_ring_road_ && is_edge(axis, street); }
  /// Each way. `random` is the axis's, and is asked street by street.
  [[nodiscard]] int draw_lanes(int axis, int street, Random& random) const;
  /// Between the street's junctions `link` and `link + 1`.
  [[nodiscard]] Place place(int axis, int street, int link, int lanes) const;
  [[nodiscard]] CrossSection section(int axis, int street, Place place, int lanes) const;
  /// The steepest rise per metre between a street and the next one beside it.
  [[nodiscard]] double slope(int axis, int street) const;

 private:
  [[nodiscard]] bool is_edge(int axis, int street) const { return street == 0 || street == settings_.blocks[1 - axis]; }
  /// From -1 to 1 across the streets of an axis, and positive on the old town's side.
  [[nodiscard]] double towards_old_town(int axis, double street) const;
  [[nodiscard]] CrossSection drawn_section(int axis, int street, Place place) const;

  CitySettings settings_;
  std::uint64_t seed_;
  bool is_plain_;
  bool are_mixed_;
  bool has_ring_road_;
  std::array<int, 2> old_town_sides_{};
};

}  // namespace everstreet
