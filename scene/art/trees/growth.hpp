// Grows a tree's branches towards clumps of leaves that fill its species' crown.
#pragma once

#include <array>
#include <vector>

#include "core/random.hpp"
#include "scene/art/kit/mesh_builder.hpp"
#include "scene/art/trees/trees.hpp"

namespace everstreet::trees {

/// How a species grows.
struct Habit {
  std::array<float, 5> outline;  ///< The crown's radius from its bottom to its top, as shares of the widest.
  float crown_base_m;            ///< Where the lowest clumps are.
  float spreading;  ///< 0 where one stem leads to the top, 1 where the trunk dissolves into limbs as low as it can.
  int limbs;        ///< Main branches off the trunk.
  int clumps;
  float rise;         ///< 0 for branches that leave level, 1 for ones that start straight up.
  float crookedness;  ///< Sideways wander, per metre of branch.
  int clump_sprays;
  vec3 clump_m;   ///< Half the size of the space in which a clump's sprays start.
  float droop;    ///< The pull downwards on a spray, against 1 for outwards.
  float layered;  ///< The pull on a spray to face the sky, against 1 for facing out of the crown.
  float clearance_m = tree_clearance_m;  ///< Only the trunk is lower.
};

struct TreeSize {
  float height_m;
  float crown_radius_m;
  float trunk_radius_m;  ///< At breast height.
};

/// From its foot, which is on its parent, to its tip. The trunk is the first.
struct Branch {
  std::vector<TubePoint> path;
  int parent = -1;
  int parent_point = 0;
};

/// A twig with its leaves.
struct Spray {
  vec3 center_m{};
  vec3 along{};   ///< From stalk to tip.
  vec3 facing{};  ///< At right angles to that.
  vec3 clump_m{};
  float scale = 1.0f;
  float brightness = 1.0f;
  vec3 root_m{};     ///< Where its twig leaves the branch.
  float lot = 0.0f;  ///< From 0 to 1. Those with the lowest are the first to turn and to fall.
};

struct Tree {
  std::vector<Branch> branches;
  std::vector<Spray> sprays;  ///< Clump by clump.
  vec3 crown_center_m{};
  vec3 crown_radii_m{};
  float clearance_m = tree_clearance_m;
};

/// `spray_m` is a spray's length.
Tree grow(const Habit& habit, const TreeSize& size, float spray_m, Random& random);

}  // namespace everstreet::trees
