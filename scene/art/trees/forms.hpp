// Plants whose leaves are laid out directly, with no branches grown to carry them.
#pragma once

#include "scene/art/trees/tree_mesh.hpp"

namespace everstreet::trees {

/// Whorls of boughs on a cone, which hang by `droop` at its foot.
Tree grow_spire(const TreeSize& size, float droop, Random& random);

struct BushHabit {
  int lobes;
  int sprays;
  float taper;       ///< 1 narrows to a point, and less than 0 widens towards the top.
  float raggedness;  ///< 0 for a clipped one.
  float rise;        ///< The pull upwards on a spray, against 1 for outwards.
};

/// Sprays that spring from a few lobes of unequal height, down to the ground.
Tree grow_bush(const BushHabit& habit, const TreeSize& size, Random& random);

struct PalmHabit {
  int fronds;
  float dead_share;  ///< Of them, which hang brown against the trunk.
  float droop;       ///< How far a level frond's tip sinks, over its length.
  float lean;        ///< How far the top stands from the foot, over the height.
};

Model palm_model(const PalmHabit& habit, const TreeSize& size, const TreeLook& look, Random random);

}  // namespace everstreet::trees
