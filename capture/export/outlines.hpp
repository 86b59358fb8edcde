// Turns an image of regions into polygons that paint it again.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/vectors.hpp"
#include "scene/types/image.hpp"

namespace everstreet {

/// It covers the pixels whose centres lie inside it or on its edges.
struct TracedOutline {
  std::uint16_t value = 0;
  std::vector<ivec2> corners;  ///< At least three, which repeat where a piece is a point or a line.
};

/// In the order to paint them. A region is the pixels of one value, which is below 65535.
///
/// A region for which `is_object` holds gets exactly one outline, with thin bridges between its pieces. Later outlines
/// paint over the bridges, except where objects lie in pieces within each other. Any other region gets an outline for
/// each piece, and comes after the objects.
std::vector<TracedOutline> trace_outlines(const Image<std::uint16_t>& regions,
                                          const std::function<bool(std::uint16_t)>& is_object);

}  // namespace everstreet
