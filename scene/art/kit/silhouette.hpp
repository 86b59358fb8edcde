// Flat figures of any form, such as letters and pictograms, and their triangles. Clipper does the work, in whole
// 4096ths of a unit.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

using Contour = std::vector<vec2>;
/// Closed contours that do not overlap, with the area on their left.
using Silhouette = std::vector<Contour>;

/// The lines of a path as SVG writes it, with the absolute commands M, L, H, V, Q, C and Z. `O x y radius` is a circle.
std::vector<Contour> read_path(std::string_view path);

/// What the contours wind round, either way.
Silhouette filled(const std::vector<Contour>& contours);
Silhouette stroked(const std::vector<Contour>& lines, float width, bool is_round);
/// Corners stay sharp. A negative margin shrinks it.
Silhouette grown(const Silhouette& figure, float margin);
/// With its convex corners rounded.
Silhouette rounded(const Silhouette& figure, float radius);
Silhouette united(const Silhouette& a, const Silhouette& b);
Silhouette without(const Silhouette& a, const Silhouette& b);
Silhouette overlap(const Silhouette& a, const Silhouette& b);

struct FlatMesh {
  std::vector<vec2> points;
  std::vector<std::array<std::uint32_t, 3>> triangles;  ///< Anticlockwise.
};

/// Leaves out the corners that move the outline by less than the tolerance.
FlatMesh triangles_of(const Silhouette& figure, float tolerance);

/// Douglas and Peucker: the points of an open line that keep it within the tolerance.
Contour thinned(const Contour& line, float tolerance);

}  // namespace everstreet
