#include "scene/art/trees/trees.hpp"

#include "scene/art/catalogue/family.hpp"
#include "scene/art/trees/forms.hpp"

namespace everstreet {
namespace trees {
namespace {

using Names = std::initializer_list<std::string_view>;

enum class TreeForm : std::uint8_t { branching, spire, palm };

struct TreeDesign {
  TreeForm form;
  TreeSize size;
  TreeLook look;
  Habit habit;
  PalmHabit palm;
  std::uint64_t key;
};

struct ShrubDesign {
  TreeSize size;
  TreeLook look;
  BushHabit habit;
  std::uint64_t key;
};

std::array<float, 5> sample_outline(const Ranges& ranges) {
  constexpr std::array<std::array<float, 5>, 7> outlines{{{0.78f, 1.02f, 1.04f, 0.87f, 0.43f},
                                                          {0.7f, 1.0f, 0.92f, 0.68f, 0.28f},
                                                          {1.0f, 1.02f, 0.78f, 0.5f, 0.15f},
                                                          {0.7f, 1.05f, 1.05f, 0.8f, 0.25f},
                                                          {0.95f, 1.08f, 1.02f, 0.85f, 0.5f},
                                                          {0.55f, 0.85f, 1.05f, 1.02f, 0.6f},
                                                          {1.05f, 1.05f, 1.0f, 0.85f, 0.45f}}};
  std::array<float, 5> outline =
      outlines.at(ranges.choice<int>("crown", Names{"dome", "egg", "cone", "column", "umbrella", "vase", "bell"}));
  Random random = ranges.random("outline");
  for (float& share : outline) share *= random.uniform(0.92f, 1.05f);
  return outline;
}

/// An older plant is larger in every way, though not quite in step.
TreeSize sample_size(const Ranges& ranges) {
  Random random = ranges.random("age");
  const float age = random.uniform();
  const auto at_age = [&](std::string_view name) {
    return ranges.has(name) ? ranges.at(name, glm::mix(age, random.uniform(), 0.35f)) : 0.04f;
  };
  return {at_age("height_m"), at_age("crown_radius_m"), at_age("trunk_radius_m")};
}

TreeLook sample_look(const Ranges& ranges) {
  constexpr std::array barks{Surface::bark, Surface::birch_bark, Surface::plaster, Surface::smooth};
  constexpr vec3 young_leaves(1.45f, 1.25f, 1.0f);
  const auto shape = ranges.choice<LeafShape>("leaves", leaf_shape_names);
  const float tone = ranges.number("leaf_tone");
  const float shedding = ranges.chance("deciduous") ? 1.0f : 0.0f;
  const float blossom_share = ranges.number("blossom_share");
  const vec3 green = tone * ranges.color("leaf_color") * glm::mix(vec3(1.0f), young_leaves, ranges.number("youth"));
  const vec3 turned = tone * ranges.color("turned_color");
  const float turned_share = shedding * ranges.number("turned_share");
  return {.trunk = {.albedo = ranges.color("bark_color"),
                    .roughness = 0.9f,
                    .surface = barks.at(ranges.choice<int>("bark", Names{"bark", "birch_bark", "plaster", "smooth"}))},
          .twigs = {.albedo = ranges.color("twig_color"), .roughness = 0.9f},
          .leaves = {shape, glm::mix(green, turned, 0.35f * turned_share)},
          .accent = blossom_share > 0.0f ? Leafage{LeafShape::blossom, ranges.color("blossom_color")}
                                         : Leafage{shape, turned},
          .accent_share = blossom_share > 0.0f ? blossom_share : turned_share,
          .bare_share = shedding * ranges.number("bare_share"),
          .card_m = ranges.number("card_m")};
}

Habit sample_habit(const Ranges& ranges) {
  return {.outline = sample_outline(ranges),
          .crown_base_m = ranges.number("crown_base_m"),
          .spreading = ranges.number("spreading"),
          .limbs = ranges.integer("limbs"),
          .clumps = ranges.integer("clumps"),
          .rise = ranges.number("rise"),
          .crookedness = ranges.number("crookedness"),
          .clump_sprays = ranges.integer("clump_sprays"),
          .clump_m = {vec2(ranges.number("clump_width_m")), ranges.number("clump_height_m")},
          .droop = ranges.number("droop"),
          .layered = ranges.number("layered"),
          .clearance_m = ranges.number("clearance_m")};
}

TreeDesign sample_tree(const Ranges& ranges) {
  TreeDesign design{.form = ranges.choice<TreeForm>("form", Names{"branching", "spire", "palm"}),
                    .size = sample_size(ranges),
                    .look = sample_look(ranges),
                    .habit = sample_habit(ranges),
                    .palm = {},
                    .key = ranges.brief().key};
  design.look.is_spire = design.form == TreeForm::spire;
  if (design.form == TreeForm::palm)
    design.palm = {ranges.integer("fronds"), ranges.number("dead_share"), design.habit.droop, ranges.number("lean")};
  return design;
}

Model build_tree(const TreeDesign& design) {
  constexpr float spray_per_card = 1.4f;
  Random random(design.key, "tree");
  if (design.form == TreeForm::palm) return palm_model(design.palm, design.size, design.look, random);
  return tree_model(design.form == TreeForm::spire
                        ? grow_spire(design.size, design.habit.droop, random)
                        : grow(design.habit, design.size, spray_per_card * design.look.card_m, random),
                    design.look);
}

ShrubDesign sample_shrub(const Ranges& ranges) {
  return {sample_size(ranges),
          sample_look(ranges),
          {ranges.integer("lobes"), ranges.integer("sprays"), ranges.number("taper"), ranges.number("raggedness"),
           ranges.number("rise")},
          ranges.brief().key};
}

Model build_shrub(const ShrubDesign& design) {
  Random random(design.key, "shrub");
  return tree_model(grow_bush(design.habit, design.size, random), design.look);
}

}  // namespace
}  // namespace trees

std::vector<Style> tree_styles() { return families(ClassId::tree, "trees", trees::sample_tree, trees::build_tree); }

bool sheds_leaves(std::string_view species) {
  return std::ranges::count(styles_in("trees"), species) > 0 && Ranges("trees", species, {}).chance("deciduous");
}

std::vector<Style> shrub_styles() {
  return families(ClassId::vegetation, "shrubs", trees::sample_shrub, trees::build_shrub);
}

}  // namespace everstreet
