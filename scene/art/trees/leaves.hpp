// Paints the cutout pictures on the cards of plants.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "scene/types/material.hpp"

namespace everstreet::trees {

enum class LeafShape : std::uint8_t {
  pointed,  ///< One blade, widest near its stalk.
  palmate,  ///< Five lobes from one point.
  pinnate,  ///< Pairs of oval leaflets along a rib.
  needles,  ///< A brush of them round a shoot.
  narrow,   ///< A long, thin blade.
  blossom,  ///< Five round petals.
  twigs,    ///< A bare shoot, upright. From afar, a whole bare crown.
  // These have one picture, which stands on its lower edge.
  feather,  ///< A palm's frond.
  fan,      ///< Another's.
  spire,    ///< A whole spruce, without its bare trunk.
  grass,    ///< A row of tufts and stalks.
  litter,   ///< Fallen leaves, which thin out towards the edges.
};
inline constexpr std::array<std::string_view, 12> leaf_shape_names{"pointed", "palmate", "pinnate", "needles",
                                                                   "narrow",  "blossom", "twigs",   "feather",
                                                                   "fan",     "spire",   "grass",   "litter"};

struct Leafage {
  LeafShape shape;
  vec3 color;  ///< Of the lightest leaves. Each plant strays a little from it.
};

/// Near, the picture of leaves is one twig, from the corner (0, 0) along the diagonal. Otherwise it is a ragged round
/// mass of them. Each picture is painted once.
Material leaf_material(const Leafage& leafage, bool near);

}  // namespace everstreet::trees
