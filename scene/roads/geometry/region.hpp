// Areas of ground, and their sums, differences and margins. Clipper does the work, in whole millimetres.
#pragma once

#include <array>

#include "scene/roads/network/road_map.hpp"

namespace everstreet {

/// Closed outlines with the area on their left, so holes run clockwise. Those given to a function may overlap.
using Region = std::vector<Polyline>;

Region box_region(dvec2 low_m, dvec2 high_m);
/// Adds the ground within `half_width_m` of a line, cut square at its ends.
void add_stroke(Region& region, const Polyline& line, double half_width_m);

/// The ground within an odd number of the rings, which may run either way and cross.
Region region_of_rings(const std::vector<Polyline>& rings);

Region region_sum(const Region& a, const Region& b = {});
Region region_without(const Region& a, const Region& b);
Region region_within(const Region& a, const Region& b);
/// With round corners. A negative margin shrinks it. The outlines must not overlap.
Region region_grown(const Region& region, double margin_m);

/// Negative for a hole.
double outline_area_m2(const Polyline& outline);
bool outline_holds(const Polyline& outline, dvec2 point_m);
/// The outlines must not overlap.
bool region_holds(const Region& region, dvec2 point_m);

/// Each outer outline with its holes.
std::vector<Region> region_pieces(const Region& region);
/// Anticlockwise triangles that cover a region whose outlines do not overlap.
std::vector<std::array<dvec2, 3>> triangulate(const Region& region);

}  // namespace everstreet
