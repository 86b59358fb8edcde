#include "scene/art/trees/trees.hpp"

#include "scene/art/trees/tree_mesh.hpp"

namespace everstreet {
namespace trees {
namespace {

constexpr int variant_count = 4;

struct Species {
  std::string_view name;
  Habit habit;
  std::array<TreeSize, variant_count> sizes;
  Material trunk;
  Material twigs;
  vec3 leaf_tint;
  LeafShape leaves;
  float card_m;
};

/// Forks low into crooked limbs, under a light, spreading crown of feathery tiers.
Species acacia() {
  return {.name = "acacia",
          .habit = {.outline = {0.75f, 1.0f, 1.0f, 0.9f, 0.5f},
                    .crown_base_m = 4.0f,
                    .spreading = 1.0f,
                    .limbs = 6,
                    .clumps = 38,
                    .rise = 0.4f,
                    .crookedness = 0.26f,
                    .clump_sprays = 19,
                    .clump_m = {0.62f, 0.62f, 0.26f},
                    .droop = 0.15f,
                    .layered = 0.4f},
          .sizes = {{{7.2f, 3.0f, 0.13f}, {8.2f, 3.1f, 0.15f}, {9.4f, 3.2f, 0.16f}, {7.8f, 2.8f, 0.12f}}},
          .trunk = bark_of(0x6c6256, Surface::bark),
          .twigs = bark_of(0x5a4c3e, Surface::smooth),
          .leaf_tint = {2.05f, 1.75f, 1.7f},
          .leaves = LeafShape::pinnate,
          .card_m = 0.58f};
}

/// One white stem to the top, with thin dark branches from which the sprays hang.
Species birch() {
  return {.name = "birch",
          .habit = {.outline = {0.7f, 1.0f, 0.92f, 0.68f, 0.28f},
                    .crown_base_m = 4.2f,
                    .spreading = 0.0f,
                    .limbs = 14,
                    .clumps = 46,
                    .rise = 0.5f,
                    .crookedness = 0.1f,
                    .clump_sprays = 17,
                    .clump_m = {0.5f, 0.5f, 0.7f},
                    .droop = 1.5f,
                    .layered = 0.0f},
          .sizes = {{{9.5f, 2.7f, 0.12f}, {10.8f, 2.8f, 0.14f}, {11.8f, 2.9f, 0.16f}, {8.6f, 2.6f, 0.1f}}},
          .trunk = bark_of(0xd2cec2, Surface::birch_bark),
          .twigs = bark_of(0x4a3a30, Surface::smooth),
          .leaf_tint = {1.95f, 1.7f, 1.9f},
          .leaves = LeafShape::pointed,
          .card_m = 0.58f};
}

/// A stout grey trunk and a dense, dark dome of large leaves.
Species sycamore() {
  return {.name = "sycamore",
          .habit = {.outline = {0.72f, 1.0f, 1.05f, 0.88f, 0.42f},
                    .crown_base_m = 3.95f,
                    .spreading = 0.5f,
                    .limbs = 7,
                    .clumps = 46,
                    .rise = 0.3f,
                    .crookedness = 0.16f,
                    .clump_sprays = 17,
                    .clump_m = {0.6f, 0.6f, 0.45f},
                    .droop = 0.35f,
                    .layered = 0.2f},
          .sizes = {{{8.8f, 3.1f, 0.15f}, {9.6f, 3.2f, 0.155f}, {10.6f, 3.2f, 0.16f}, {8.2f, 2.9f, 0.13f}}},
          .trunk = bark_of(0x777164, Surface::bark),
          .twigs = bark_of(0x5c5244, Surface::smooth),
          .leaf_tint = {1.6f, 1.5f, 1.6f},
          .leaves = LeafShape::palmate,
          .card_m = 0.64f};
}

template <Species (*Describe)()>
Model build_tree(int variant) {
  static const Species species = Describe();
  Random random(name_key(species.name), "tree", variant);
  const Tree tree = grow(species.habit, species.sizes[variant], 1.4f * species.card_m, random);
  return tree_model(tree, {species.trunk, species.twigs, species.leaf_tint, species.leaves, species.card_m});
}

template <Species (*Describe)()>
Style tree_style(float weight) {
  return {ClassId::tree, Describe().name, weight, variant_count, build_tree<Describe>};
}

}  // namespace
}  // namespace trees

std::vector<Style> tree_styles() {
  using namespace trees;
  std::vector<Style> styles{tree_style<acacia>(1.0f), tree_style<birch>(0.8f), tree_style<sycamore>(1.2f)};
  for (const Style& style : woodland_tree_styles()) styles.push_back(style);
  return styles;
}

}  // namespace everstreet
