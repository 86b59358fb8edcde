// Draws a town's shapes into one cell's ground, leaving out what lies in other cells.
#pragma once

#include "scene/art/kit/mesh_builder.hpp"
#include "scene/dressing/ribbon.hpp"
#include "scene/dressing/town/cell.hpp"
#include "scene/roads/maps/geometry/region.hpp"

namespace everstreet {

struct Dashes {
  double period_m = 0.0;  ///< 0 for an unbroken line.
  double dash_m = 0.0;
};

/// Positions in the mesh are from the cell's middle.
class CellCanvas {
 public:
  CellCanvas(TownCell cell, MeshBuilder& ground) : cell_(cell), ground_(&ground) {}

  [[nodiscard]] TownCell cell() const { return cell_; }
  [[nodiscard]] vec2 local_m(dvec2 point_m) const { return point_m - cell_.middle_m(); }
  MeshBuilder& ground() { return *ground_; }

  /// The cell, with a seam.
  [[nodiscard]] Region square() const;

  /// Level ground, whose `u` runs along `u_axis` through the whole world. It is not cut to the cell.
  void fill(const Region& region, float height_m, dvec2 u_axis = {1.0, 0.0}, float v_shift_m = 0.0f);

  /// A strip beside a line, whose `u` is the distance along it plus `first_u_m`.
  void sweep(const Polyline& line, RibbonEdge left, RibbonEdge right, Dashes dashes = {}, double first_u_m = 0.0);

 private:
  TownCell cell_;
  MeshBuilder* ground_;
};

}  // namespace everstreet
