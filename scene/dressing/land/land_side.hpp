// The land on one side of a length of road in open country, from the road's edge out to the far hills. Positions are
// along the street's main direction and to the left of it, and heights are the world's.
#pragma once

#include <optional>

#include "scene/dressing/land/landscape.hpp"
#include "scene/roads/geometry/polyline.hpp"
#include "scene/roads/street/open_country.hpp"

namespace everstreet {

/// Takes positions in the land's axes to those of a mesh.
struct LandAxes {
  dvec2 origin_m{};        ///< The mesh's, in the land's axes.
  dvec2 x_axis{1.0, 0.0};  ///< The main direction, in the mesh's axes.

  [[nodiscard]] vec2 turned(dvec2 own) const { return LinePlace{{}, x_axis}.turned(own); }
  [[nodiscard]] vec3 at(dvec3 point_m) const { return {turned(dvec2(point_m) - origin_m), point_m.z}; }
  [[nodiscard]] dvec2 own_m(dvec2 point_m) const { return origin_m + LinePlace{{}, x_axis}.own_m(point_m); }
};

struct LandSideOrder {
  const Landscape& landscape;
  const OpenLand& land;
  Polyline edge_m;  ///< It runs onward.
  int side = 1;     ///< 1 on the left and -1 on the right.
  /// Whether the land lies at its lift right up to the edge, as it does over a tunnel and under a viaduct.
  bool is_sheer = false;
  /// Beyond the ends of the road: where it ends. The land forgets the road from there on, and then sinks away.
  std::optional<double> road_end_m{};
};

class LandSide {
 public:
  /// How far the land goes on beyond the road's end.
  static constexpr double beyond_m = 1300.0;

  explicit LandSide(const LandSideOrder& order);

  void draw(MeshBuilder& ground, const LandAxes& axes) const;
  /// The woods that are too far off for single trees.
  void draw_canopy(MeshBuilder& ground, const LandAxes& axes, double from_edge_m) const;

  [[nodiscard]] dvec2 span_m() const { return {rows_.front()[0].at_m.x, rows_.back()[0].at_m.x}; }
  [[nodiscard]] int side() const { return side_; }
  /// The point at a distance from the edge, on the land as it is drawn. Nothing on water.
  [[nodiscard]] std::optional<dvec3> dry_point(double along_m, double from_edge_m) const;
  /// The field beside the road, beyond the slope.
  [[nodiscard]] Field near_field(double along_m) const;
  /// At the first or last row: the edge, and the top or the foot of the slope.
  [[nodiscard]] std::array<dvec3, 2> slope_at(int end) const;
  [[nodiscard]] double slope_width_m() const { return std::fabs(slope_at(0)[1].y - slope_at(0)[0].y); }

 private:
  struct Node {
    dvec3 at_m;
    bool is_water = false;
  };
  struct Facet {
    std::array<Node, 3> corners;
    int band;  ///< The column that it begins at.
  };

  [[nodiscard]] Node node_at(const LandSideOrder& order, dvec2 edge_m, double from_edge_m) const;
  void join_rows(const std::vector<Node>& first, const std::vector<Node>& second);
  [[nodiscard]] Field field_of(const Facet& facet) const;
  [[nodiscard]] const Facet* facet_under(dvec2 point_m, dvec3& on_facet_m) const;

  const Landscape& landscape_;
  int side_;
  std::vector<std::vector<Node>> rows_;
  std::vector<Facet> facets_;
};

}  // namespace everstreet
