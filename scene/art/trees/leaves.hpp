// Paints the cutout pictures on the cards of plants.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "scene/art/kit/mesh_builder.hpp"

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
  crown,    ///< A whole tree in leaf, from afar.
  grass,    ///< A row of tufts and stalks.
  litter,   ///< Fallen leaves, which thin out towards the edges.
};
inline constexpr std::array<std::string_view, 13> leaf_shape_names{"pointed", "palmate", "pinnate", "needles", "narrow",
                                                                   "blossom", "twigs",   "feather", "fan",     "spire",
                                                                   "crown",   "grass",   "litter"};

struct Leafage {
  LeafShape shape;
  vec3 color;  ///< Of the lightest leaves. Each plant strays a little from it.
};

/// Near, the picture of leaves is one twig, from the corner (0, 0) along the diagonal. Otherwise it is a ragged round
/// mass of them. Each picture is painted once.
Material leaf_material(const Leafage& leafage, bool near);
/// The same from afar, for a chunk's ground, where nothing strays.
Material ground_leaves(const Leafage& leafage, ClassId label);

/// One whole picture, with u along `right_m` and v along `up_m`, which reach from its centre to its edges.
void add_flat_card(MeshBuilder& builder, vec3 center_m, vec3 right_m, vec3 up_m, vec3 normal);

}  // namespace everstreet::trees
