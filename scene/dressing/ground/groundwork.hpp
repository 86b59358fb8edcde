// A parcel's ground as if it were level, in layers whose materials are yet to be drawn.
#pragma once

#include "scene/dressing/survey/survey.hpp"
#include "scene/types/mesh.hpp"

namespace everstreet {

/// Those from `bay_line` on are drawn only for the streets that the dresser chooses.
enum class Cover : std::uint8_t {
  road,
  sidewalk,
  land,
  bridge,
  kerb,
  soil,
  paint,
  center_paint,  ///< Between the directions of a road of many lanes.
  off_side_line,
  bus_surface,
  bay_line,
  center_line,
  double_center_line,
  edge_line,
  kerb_lines,
  symbols,
  cycle_surface,
  rails,
  guard_rail,
  noise_wall,
  stone_wall,
  hedge,
};

/// The key of a barrier in the median.
inline constexpr std::uint64_t median_key = 99;

struct LayerKind {
  Cover cover = Cover::road;
  /// Keys its style. It is 0 for the usual paving, and for land and barriers it is the side of the parcel.
  std::uint64_t key = 0;
  Place place = Place::high_street;
  RoadLayout layout{};
  /// The way that `u` runs through the whole world. Without one, it runs along the road.
  std::optional<dvec2> u_axis{};

  bool operator==(const LayerKind&) const = default;
};

/// Positions, and `uv` along an axis, are from the parcel's origin.
struct Layer {
  LayerKind kind;
  Mesh mesh;
};

using Groundwork = std::vector<Layer>;

Groundwork lay_groundwork(const TownIndex& index, const Survey& survey);

/// A distance as the `u` of the ground there, which wraps to stay precise.
inline float wrapped_u_m(double along_m) {
  constexpr double period_m = 1024.0;
  return static_cast<float>(along_m - period_m * std::floor(along_m / period_m));
}

}  // namespace everstreet
