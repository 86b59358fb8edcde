// Turns a grown tree into its levels of detail.
#pragma once

#include "scene/art/trees/growth.hpp"
#include "scene/art/trees/leaves.hpp"
#include "scene/types/model.hpp"

namespace everstreet::trees {

struct TreeLook {
  Material trunk;
  Material twigs;  ///< For the thinnest branches.
  Leafage leaves;
  Leafage accent;      ///< Blossom, or leaves that have turned.
  float accent_share;  ///< Of the sprays that are not bare.
  float bare_share;
  float card_m;           ///< The side of the square that one spray fills.
  bool is_spire = false;  ///< A dense cone, as a spruce is.

  [[nodiscard]] bool is_bare() const { return bare_share > 0.6f; }
};

/// Keeps the large cards of the coarser levels from standing far out of a lopsided crown.
void trim_coarser_levels(Model& model);

/// Coarser levels keep a share of the finest one's sprays and enlarge them, so that the crown keeps its outline.
Model tree_model(const Tree& tree, const TreeLook& look);

}  // namespace everstreet::trees
