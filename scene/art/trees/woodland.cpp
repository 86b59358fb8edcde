// The large trees of woods, fields and avenues, and the shrubs under them.
#include "scene/art/catalogue/sampled.hpp"
#include "scene/art/trees/tree_mesh.hpp"
#include "scene/art/trees/trees.hpp"

namespace everstreet {
namespace trees {
namespace {

struct TreeDesign {
  Habit habit;
  TreeSize size;
  TreeLook look;
  std::uint64_t seed;
};

/// A short, massive trunk under a broad dome, high enough for lorries.
TreeDesign sample_oak(Random& random) {
  return {.habit = {.outline = {0.85f, 1.05f, 1.02f, 0.85f, 0.45f},
                    .crown_base_m = 6.0f,
                    .spreading = 0.9f,
                    .limbs = 7,
                    .clumps = 52,
                    .rise = 0.25f,
                    .crookedness = 0.22f,
                    .clump_sprays = 15,
                    .clump_m = {1.2f, 1.2f, 0.7f},
                    .droop = 0.3f,
                    .layered = 0.25f,
                    .clearance_m = 4.5f},
          .size = {random.uniform(13.5f, 16.5f), random.uniform(6.2f, 7.0f), random.uniform(0.3f, 0.36f)},
          .look = {bark_of(0x5e5648, Surface::bark),
                   bark_of(0x4c4438, Surface::smooth),
                   {1.2f, 1.1f, 1.2f},
                   LeafShape::palmate,
                   1.25f},
          .seed = random.key()};
}

/// The Lombardy poplar: a column of steep branches.
TreeDesign sample_poplar(Random& random) {
  return {.habit = {.outline = {0.7f, 1.05f, 1.05f, 0.8f, 0.25f},
                    .crown_base_m = 4.2f,
                    .spreading = 0.0f,
                    .limbs = 20,
                    .clumps = 40,
                    .rise = 0.8f,
                    .crookedness = 0.06f,
                    .clump_sprays = 15,
                    .clump_m = {0.5f, 0.5f, 1.1f},
                    .droop = -1.0f,
                    .layered = 0.0f},
          .size = {random.uniform(17.0f, 21.0f), random.uniform(2.1f, 2.4f), random.uniform(0.2f, 0.24f)},
          .look = {bark_of(0x7a7466, Surface::bark),
                   bark_of(0x5c5446, Surface::smooth),
                   {1.45f, 1.35f, 1.5f},
                   LeafShape::pointed,
                   0.95f},
          .seed = random.key()};
}

/// A tall, bare, reddish stem under a few flat plates of needles.
TreeDesign sample_pine(Random& random) {
  const float height_m = random.uniform(13.0f, 17.0f);
  return {.habit = {.outline = {0.9f, 1.05f, 0.95f, 0.75f, 0.4f},
                    .crown_base_m = 0.58f * height_m,
                    .spreading = 0.1f,
                    .limbs = 12,
                    .clumps = 28,
                    .rise = 0.1f,
                    .crookedness = 0.16f,
                    .clump_sprays = 18,
                    .clump_m = {0.8f, 0.8f, 0.25f},
                    .droop = -0.2f,
                    .layered = 0.4f},
          .size = {height_m, random.uniform(3.3f, 3.9f), random.uniform(0.18f, 0.22f)},
          .look = {bark_of(0x6c5240, Surface::bark),
                   bark_of(0x6c4c34, Surface::smooth),
                   {1.0f, 1.05f, 1.7f},
                   LeafShape::needles,
                   0.9f},
          .seed = random.key()};
}

Model build_grown_tree(const TreeDesign& design) {
  Random random(design.seed, "tree");
  return tree_model(grow(design.habit, design.size, 1.4f * design.look.card_m, random), design.look);
}

/// A tree or shrub whose sprays are laid out directly, without branches to carry them.
struct MassDesign {
  TreeSize size;
  TreeLook look;
  std::uint64_t seed;
};

Tree bare_stem(const TreeSize& size, float clearance_m, float stem_m) {
  Tree tree{.crown_center_m = {0, 0, 0.5f * (clearance_m + size.height_m)},
            .crown_radii_m = {vec2(size.crown_radius_m), 0.5f * (size.height_m - clearance_m)},
            .clearance_m = clearance_m};
  Branch& stem = tree.branches.emplace_back();
  for (const float share : {0.0f, 0.1f, 0.4f, 1.0f}) {
    stem.path.push_back({{0, 0, share * stem_m - 0.15f}, size.trunk_radius_m * (1.05f - share)});
  }
  return tree;
}

Spray spray_at(vec3 center_m, vec3 along, vec3 towards, vec3 clump_m, float scale, Random& random) {
  const vec3 tilt{random.uniform(-0.5f, 0.5f), random.uniform(-0.5f, 0.5f), random.uniform(-0.5f, 0.5f)};
  const vec3 axis = glm::normalize(along);
  const vec3 facing = glm::normalize(towards + tilt - axis * glm::dot(towards + tilt, axis));
  return {center_m, axis, facing, clump_m, scale, random.uniform(0.55f, 1.0f)};
}

MassDesign sample_spruce(Random& random) {
  return {{random.uniform(14.0f, 20.0f), random.uniform(3.6f, 4.2f), 0.2f},
          {bark_of(0x54463c, Surface::bark),
           bark_of(0x463a30, Surface::smooth),
           {0.72f, 0.85f, 1.45f},
           LeafShape::needles,
           1.1f,
           true},
          random.key()};
}

/// Whorls of drooping boughs on a cone. The golden angle keeps any share of them evenly spread.
Model build_spruce(const MassDesign& design) {
  constexpr int boughs = 420;
  constexpr int whorls = 17;
  constexpr float golden_rad = 2.39996f;
  const TreeSize& size = design.size;
  Random random(design.seed, "spruce");
  Tree tree = bare_stem(size, tree_clearance_m, size.height_m - 0.5f);
  for (int bough = 0; bough < boughs; ++bough) {
    const float down = std::ceil(whorls * std::sqrt((bough + 0.5f) / boughs)) / whorls;
    const float scale = 0.35f + 0.7f * down;
    const vec3 outwards(direction_of(golden_rad * bough), 0);
    const vec3 axis_m(0, 0,
                      glm::mix(size.height_m - 0.4f, tree_clearance_m + 0.7f, down) + random.uniform(-0.2f, 0.2f));
    const float reach_m = math::max(0.1f, down * size.crown_radius_m - 0.6f * scale) * random.uniform(0.55f, 1.05f);
    tree.sprays.push_back(spray_at(axis_m + reach_m * outwards, outwards - vec3(0, 0, 0.2f + 0.45f * down),
                                   {0, 0, 0.6f}, axis_m, scale, random));
  }
  return tree_model(tree, design.look);
}

MassDesign sample_shrub(Random& random) {
  const float height_m = random.uniform(1.6f, 3.0f);
  const bool is_dark = random.chance(0.5f);
  return {{height_m, random.uniform(0.9f, 1.2f) + 0.25f * height_m, 0.04f},
          {bark_of(0x4c4034, Surface::smooth), bark_of(0x4c4034, Surface::smooth),
           is_dark ? vec3(1.05f, 1.0f, 1.2f) : vec3(1.45f, 1.3f, 1.35f),
           is_dark ? LeafShape::palmate : LeafShape::pointed, 0.6f},
          random.key()};
}

/// Sprays that spring from a few lobes of unequal height, down to the ground.
Model build_shrub(const MassDesign& design) {
  constexpr int lobes = 7;
  constexpr int lobe_sprays = 31;
  const TreeSize& size = design.size;
  Random random(design.seed, "shrub");
  Tree tree = bare_stem(size, 0.0f, 0.5f * size.height_m);
  for (int lobe = 0; lobe < lobes; ++lobe) {
    const float out_m = lobe == 0 ? 0.1f : random.uniform(0.35f, 0.5f) * size.crown_radius_m;
    const float top_m = size.height_m * (lobe == 0 ? 0.9f : random.uniform(0.45f, 0.8f));
    const vec3 middle_m(out_m * direction_of(math::tau * lobe / (lobes - 1)), 0.5f * top_m);
    for (int spray = 0; spray < lobe_sprays; ++spray) {
      const float up = random.uniform(-0.9f, 1.0f);
      const vec3 outwards(std::sqrt(1.0f - up * up) * direction_of(random.uniform(0.0f, math::tau)), up);
      const vec3 center_m = middle_m + outwards * vec3(vec2(0.36f * size.crown_radius_m), 0.46f * top_m);
      const vec3 along =
          vec3(vec2(outwards), 0.0f) + vec3{random.uniform(-0.7f, 0.7f), random.uniform(-0.7f, 0.7f), 0.9f};
      const float scale = random.uniform(0.8f, 1.15f);
      tree.sprays.push_back(spray_at(center_m, along, outwards, middle_m, scale, random));
    }
  }
  return tree_model(tree, design.look);
}

}  // namespace
}  // namespace trees

std::vector<Style> woodland_tree_styles() {
  using namespace trees;
  return {sampled_style<"oak", sample_oak, build_grown_tree>(ClassId::tree, 3),
          sampled_style<"poplar", sample_poplar, build_grown_tree>(ClassId::tree, 2),
          sampled_style<"pine", sample_pine, build_grown_tree>(ClassId::tree, 3),
          sampled_style<"spruce", sample_spruce, build_spruce>(ClassId::tree, 3)};
}

std::vector<Style> shrub_styles() {
  return {sampled_style<"shrub", trees::sample_shrub, trees::build_shrub>(ClassId::vegetation, 6)};
}

}  // namespace everstreet
