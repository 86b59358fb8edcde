// Draws a town's shapes into one parcel's groundwork, and the steps that do so.
#pragma once

#include <functional>

#include "scene/dressing/ground/groundwork.hpp"

namespace everstreet {

/// One side of a ribbon, at one place along it.
struct RibbonEdge {
  float right_m = 0.0f;
  float height_m = 0.0f;
  float v_m = right_m;
  float shade = 1.0f;
};

using EdgeAt = std::function<RibbonEdge(double along_m)>;

/// An edge that is the same all along.
inline EdgeAt even(RibbonEdge edge) {
  return [edge](double /*along_m*/) { return edge; };
}

struct Dashes {
  double period_m = 0.0;  ///< 0 for an unbroken line.
  double dash_m = 0.0;
};

class Canvas {
 public:
  /// Both must outlive it.
  Canvas(const Parcel& parcel, Groundwork& layers) : parcel_(&parcel), layers_(&layers) {}

  /// Chooses the layer that is drawn into.
  Canvas& on(const LayerKind& kind);
  /// From now on, what stands above the road keeps this share of its height at each point.
  void lower_by(std::function<float(dvec2 point_m)> share) { share_ = std::move(share); }

  /// Level ground. It is not cut to the parcel.
  void fill(const Region& region, float height_m);
  /// The parcel's part of a ribbon beside a line. `u` is the distance along the line plus `first_u_m`.
  void sweep(const Polyline& line, const EdgeAt& left, const EdgeAt& right, Dashes dashes = {}, double first_u_m = 0.0);
  /// Ribbons side by side, between each edge and the next.
  void sweep(const Polyline& line, std::span<const RibbonEdge> edges, Dashes dashes = {});

 private:
  std::uint32_t add_vertex(dvec2 point_m, float height_m, Vertex vertex);
  void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);

  const Parcel* parcel_;
  Groundwork* layers_;
  std::size_t layer_ = 0;
  std::function<float(dvec2)> share_;
};

/// The three steps below, with every road on the ground.
Groundwork lay_level_groundwork(const TownIndex& index, const Survey& survey);
/// The carriageway, strip by strip.
void pave_roads(const Town& town, const Survey& survey, Canvas& canvas);
/// Kerbs, sidewalks, islands and the land.
void pave_roadsides(const Town& town, const Survey& survey, Canvas& canvas);
/// Every kind of barrier that may stand along a bare road's edge, which has the road on its left.
void line_with_barriers(const Polyline& edge_m, LayerKind kind, const RoadsideStyle& style, Canvas& canvas);
/// The lines along the roads, coloured lanes and rails.
void mark_roads(const TownIndex& index, const Survey& survey, Canvas& canvas);
/// Stop lines, zebras, arrows, words, symbols and hatching.
void mark_lanes(const TownIndex& index, const Survey& survey, Canvas& canvas);

/// In a place that has none of its own, a strip for cyclists is only the unpainted edge of a wide road.
bool marks_cycle_lanes(const Town& town, const Road& road);

inline constexpr float paint_height_m = 0.004f;

/// A line of paint, on the layer that has been chosen.
void paint_line(Canvas& canvas, const Polyline& line, float width_m, Dashes dashes = {},
                const std::function<float(double along_m)>& right_m = {});

}  // namespace everstreet
