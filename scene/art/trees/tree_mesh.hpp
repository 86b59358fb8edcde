// Turns a grown tree into its levels of detail.
#pragma once

#include "scene/art/trees/growth.hpp"
#include "scene/art/trees/leaves.hpp"
#include "scene/types/model.hpp"

namespace everstreet::trees {

struct TreeLook {
  Material trunk;
  Material twigs;  ///< For the thinnest branches.
  vec3 leaf_tint;  ///< Multiplies the leaves' palette.
  LeafShape leaves;
  float card_m;           ///< The side of the square that one spray fills.
  bool is_spire = false;  ///< A dense cone, as a spruce is.
};

Material bark_of(std::uint32_t color, Surface surface);

/// Coarser levels keep a share of the finest one's sprays and enlarge them, so that the crown keeps its outline.
Model tree_model(const Tree& tree, const TreeLook& look);

}  // namespace everstreet::trees
