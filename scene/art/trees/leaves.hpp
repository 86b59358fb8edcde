// Paints the cutout pictures on a tree's cards.
#pragma once

#include <cstdint>
#include <memory>

#include "scene/types/material.hpp"

namespace everstreet::trees {

enum class LeafShape : std::uint8_t {
  pointed,  ///< One blade, widest near its stalk.
  palmate,  ///< Five lobes from one point.
  pinnate,  ///< Pairs of oval leaflets along a rib.
  needles,  ///< A brush of them round a shoot.
};

/// Colours are factors on the leaves' palette.
struct LeafPictures {
  std::shared_ptr<const Texture> spray;  ///< One twig, from the corner (0, 0) along the diagonal.
  std::shared_ptr<const Texture> bough;  ///< A ragged round mass of sprays, for cards seen from afar.
};

/// Each is painted once.
const LeafPictures& leaf_pictures(LeafShape shape);
/// A whole spruce, without its bare trunk, from the side.
std::shared_ptr<const Texture> spire_picture();

}  // namespace everstreet::trees
