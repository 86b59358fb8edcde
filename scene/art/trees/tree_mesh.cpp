#include "scene/art/trees/tree_mesh.hpp"

#include <algorithm>

namespace everstreet::trees {
namespace {

struct Detail {
  float error_m;
  int trunk_sides;
  int point_stride;     ///< Of a branch's points, every so many are kept.
  float thinnest_m;     ///< Branches of less radius are left out.
  int spray_stride;     ///< Likewise for sprays.
  float card_growth;    ///< On the side of those that are kept.
  float towards_clump;  ///< How far they move in, to make up for that.
  int twig_stride;      ///< For sprays that are bare.
  float twig_growth;
};

constexpr std::array details{Detail{0.0f, 9, 1, 0.0f, 1, 1.0f, 0.0f, 4, 3.0f},
                             Detail{0.05f, 5, 2, 0.028f, 3, 1.8f, 0.1f, 2, 3.0f},
                             Detail{0.17f, 3, 4, 0.09f, 12, 3.1f, 0.55f, 6, 3.6f}};
constexpr float stoutest_trunk_m = 0.23f;
constexpr float farthest_error_m = 0.42f;

/// 0 in the middle of the crown and about 1 at its surface.
float exposure_in(const Tree& tree, vec3 place_m) {
  return std::min(1.0f, glm::length((place_m - tree.crown_center_m) / tree.crown_radii_m));
}

void add_branch(MeshBuilder& builder, const Branch& branch, const Detail& detail, const TreeLook& look) {
  const bool trunk = branch.parent < 0;
  const float radius_m = branch.path[0].radius_m;
  if (!trunk && radius_m < detail.thinnest_m * (1.0f - 0.3f * look.bare_share)) return;
  std::vector<TubePoint> path;
  for (std::size_t point = 0; point + 1 < branch.path.size(); point += detail.point_stride) {
    path.push_back(branch.path[point]);
  }
  path.push_back(branch.path.back());
  if (!trunk) path.back().radius_m = 0.0f;
  const int sides = trunk ? detail.trunk_sides : radius_m > 0.045f ? std::max(3, detail.trunk_sides - 4) : 3;
  // A polygon looks thinner than the circle through its corners.
  const float widening = math::pi / (sides * math::sin(math::pi / sides));
  for (TubePoint& point : path)
    point.radius_m = std::min(point.radius_m * widening, std::max(stoutest_trunk_m, 1.05f * radius_m));
  builder.paint(radius_m > 0.04f ? look.trunk : look.twigs).tube(path, sides);
}

/// Wood is darker under the leaves, and dirty where rain splashes its foot.
void shade_wood(Mesh& mesh, const Tree& tree) {
  for (Vertex& vertex : mesh.vertices) {
    const float foot = glm::mix(0.55f, 1.0f, glm::smoothstep(0.0f, 1.3f, vertex.position_m.z));
    vertex.shade = foot * glm::mix(0.6f, 1.0f, exposure_in(tree, vertex.position_m));
  }
}

/// Moves a card as little as keeps it over people's heads and away from house fronts.
void keep_clear(std::array<vec3, 4>& corners_m, float radius_m, float clearance_m, float height_m) {
  for (std::size_t corner = 0; corner < corners_m.size(); ++corner) {
    const vec3 place_m = corners_m[corner];
    const float reach_m = std::max(glm::length(vec2(place_m)), radius_m);
    const vec3 shift_m(vec2(place_m) * (radius_m / reach_m - 1),
                       std::clamp(place_m.z, clearance_m, height_m) - place_m.z);
    for (vec3& other_m : corners_m) other_m += shift_m;
  }
  for (vec3& corner_m : corners_m) {
    corner_m = vec3(vec2(corner_m) * radius_m / std::max(glm::length(vec2(corner_m)), radius_m),
                    std::clamp(corner_m.z, clearance_m, height_m));
  }
}

/// Normals follow the crown and the clump more than the card, so that the leaves are lit as rounded masses.
void add_card(MeshBuilder& builder, const Tree& tree, const Spray& spray, std::array<vec3, 4> corners_m) {
  constexpr std::array<vec2, 4> corner_uvs{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  keep_clear(corners_m, tree.crown_radii_m.x, tree.clearance_m, tree.crown_center_m.z + tree.crown_radii_m.z);
  std::array<std::uint32_t, 4> ids{};
  for (std::size_t corner = 0; corner < ids.size(); ++corner) {
    const vec3 place_m = corners_m[corner];
    const vec3 from_crown = (place_m - tree.crown_center_m) / tree.crown_radii_m;
    const vec3 from_clump = (place_m - spray.clump_m) / (0.3f + glm::distance(place_m, spray.clump_m));
    const vec3 normal = from_crown + 0.7f * from_clump + 0.35f * spray.facing + vec3(0, 0, 0.4f);
    const float depth = glm::mix(0.35f, 1.0f, glm::smoothstep(0.25f, 0.95f, exposure_in(tree, place_m)));
    builder.shade(std::min(1.0f, spray.brightness * depth * (1.0f + 0.2f * from_clump.z)));
    ids[corner] = builder.vertex(place_m, glm::normalize(normal), corner_uvs[corner]);
  }
  builder.triangle(ids[0], ids[1], ids[2]);
  builder.triangle(ids[0], ids[2], ids[3]);
}

/// A diamond, folded a little along its twig so that it never vanishes edge on.
void add_spray(MeshBuilder& builder, const Tree& tree, Spray spray, const Detail& detail, float card_m) {
  const float half_m = 0.7071f * card_m * spray.scale * detail.card_growth;
  if (detail.towards_clump > 0.5f) {
    // From afar a tree is seen only from the side, where an upright card covers most.
    spray.facing = glm::normalize(spray.facing * vec3(1, 1, 0.35f));
    spray.along = glm::normalize(spray.along - spray.facing * glm::dot(spray.along, spray.facing));
  }
  const vec3 center_m = glm::mix(spray.center_m, spray.clump_m, detail.towards_clump);
  const vec3 along_m = half_m * spray.along;
  const vec3 across_m = 0.96f * glm::cross(along_m, spray.facing);
  const vec3 fold_m = -0.28f * half_m * spray.facing;
  add_card(builder, tree, spray,
           {center_m - along_m, center_m + across_m + fold_m, center_m + along_m, center_m - across_m + fold_m});
}

/// Lichen and the sky's sheen make a mass of twigs greyer than their bark.
vec3 twig_haze_color(const TreeLook& look) { return glm::mix(look.twigs.albedo, vec3(0.07f, 0.065f, 0.06f), 0.55f); }

Material bare_material(const TreeLook& look, bool near) {
  return leaf_material({LeafShape::twigs, twig_haze_color(look)}, near);
}

/// A sliver. Small cards would turn to blots, which look like leaves.
void add_far_shoot(MeshBuilder& builder, const Tree& tree, vec3 root_m, vec3 end_m, vec3 across_m) {
  constexpr float width_m = 0.12f;
  const float radius_m = tree.crown_radii_m.x;
  const vec3 tip_m(vec2(end_m) * radius_m / std::max(glm::length(vec2(end_m)), radius_m),
                   std::clamp(end_m.z, tree.clearance_m, tree.crown_center_m.z + tree.crown_radii_m.z));
  const vec3 foot_m = root_m + width_m * glm::normalize(vec3(vec2(across_m), std::fabs(across_m.z)));
  builder.shade(0.8f).face({root_m, foot_m, tip_m});
}

/// A shoot from the branch, with a card of fine twigs about it. It stands for several sprays.
void add_twigs(MeshBuilder& builder, const Tree& tree, Spray spray, const Detail& detail, const TreeLook& look) {
  constexpr float shoot_radius_per_m = 0.013f;
  const float length_m = look.card_m * spray.scale * detail.twig_growth;
  const vec3 outwards = (spray.center_m - tree.crown_center_m) / tree.crown_radii_m;
  const vec3 along = glm::normalize(glm::normalize(spray.center_m - spray.root_m) + 1.8f * outwards + vec3(0, 0, 0.7f));
  const vec3 across_m = 0.32f * length_m * glm::normalize(glm::cross(along, spray.facing));
  const vec3 end_m = spray.root_m + length_m * along;
  if (detail.spray_stride > 1) {
    builder.paint({.albedo = twig_haze_color(look), .roughness = 0.95f, .finish = Finish::twigs});
    return add_far_shoot(builder, tree, spray.root_m, end_m, across_m);
  }
  builder.paint(bare_material(look, true));
  add_card(builder, tree, spray,
           {spray.root_m - across_m, spray.root_m + across_m, end_m + across_m, end_m - across_m});
  const auto card = std::span(builder.mesh().vertices).last(4);
  const vec3 tip_m = 0.5f * (card[2].position_m + card[3].position_m);
  builder.paint(look.twigs)
      .shade(0.8f)
      .tube(std::array<TubePoint, 2>{{{spray.root_m, length_m * shoot_radius_per_m}, {tip_m, 0.0f}}}, 3);
}

const Leafage& leafage_of(const TreeLook& look, float lot) {
  return lot < glm::mix(look.bare_share, 1.0f, look.accent_share) ? look.accent : look.leaves;
}

/// Three crossed pictures of the whole crown, this share of its width.
void add_crossed_cards(MeshBuilder& builder, const Tree& tree, float share) {
  const vec3 center_m = tree.crown_center_m;
  const vec3 up_m(0, 0, tree.crown_radii_m.z);
  for (int card = 0; card < 3; ++card) {
    const vec3 side_m(share * tree.crown_radii_m.x * direction_of(math::pi * card / 3), 0);
    add_card(builder, tree, {.clump_m = center_m - up_m, .brightness = 0.6f},
             {center_m - side_m - up_m, center_m + side_m - up_m, center_m + side_m + up_m, center_m - side_m + up_m});
  }
}

Mesh branching_mesh(const Tree& tree, const TreeLook& look, const Detail& detail) {
  MeshBuilder builder;
  for (const Branch& branch : tree.branches) add_branch(builder, branch, detail, look);
  shade_wood(builder.mesh(), tree);
  const bool is_near = detail.towards_clump < 0.5f;
  if (look.is_spire) {
    builder.paint(leaf_material({LeafShape::spire, look.leaves.color}, false));
    add_crossed_cards(builder, tree, is_near ? 0.8f : 1.0f);
  }
  if (look.is_spire && !is_near) return builder.finish();
  if (look.is_bare() && detail.spray_stride > 1)
    add_crossed_cards(builder.paint(bare_material(look, false)), tree, 1.0f);
  for (std::size_t index = 0; index < tree.sprays.size(); index += detail.spray_stride) {
    const Spray& spray = tree.sprays[index];
    if (spray.lot >= look.bare_share) {
      builder.paint(leaf_material(leafage_of(look, spray.lot), detail.spray_stride == 1));
      add_spray(builder, tree, spray, detail, look.card_m);
    } else if (index % detail.twig_stride == 0) {
      add_twigs(builder, tree, spray, detail, look);
    }
  }
  return builder.finish();
}

/// A post under two tiers of crossed cards, each as wide as the sprays of its tier, and a level card for the shadow.
Mesh farthest_mesh(const Tree& tree, const TreeLook& look) {
  MeshBuilder builder;
  const float radius_m = tree.branches[0].path[2].radius_m;
  builder.paint(look.trunk)
      .tube(std::array<TubePoint, 2>{{{vec3(0), 1.2f * radius_m},
                                      {{0, 0, tree.crown_center_m.z - 0.5f * tree.crown_radii_m.z}, 0.8f * radius_m}}},
            3);
  shade_wood(builder.mesh(), tree);
  if (look.is_bare()) {
    add_crossed_cards(builder.paint(bare_material(look, false)), tree, 1.0f);
    return builder.finish();
  }
  for (const float tier : {-1.0f, 1.0f}) {
    const vec3 center_m = tree.crown_center_m + vec3(0, 0, 0.32f * tier * tree.crown_radii_m.z);
    const vec3 up_m{0, 0, 0.68f * tree.crown_radii_m.z};
    float half_width_m = 0.0f;
    for (const Spray& spray : tree.sprays) {
      if ((spray.center_m.z - center_m.z) * tier < 0) continue;
      half_width_m = std::max(half_width_m, glm::length(vec2(spray.center_m)) + 0.3f);
    }
    for (int card = 0; card < 3; ++card) {
      const vec3 side_m(half_width_m * direction_of(math::pi * (card + 0.25f * tier) / 3), 0);
      builder.paint(
          leaf_material(leafage_of(look, glm::mix(look.bare_share, 1.0f, 0.5f + 0.15f * tier * card)), false));
      add_card(
          builder, tree, {.clump_m = center_m, .brightness = 0.6f},
          {center_m - side_m - up_m, center_m + side_m - up_m, center_m + side_m + up_m, center_m - side_m + up_m});
    }
  }
  const vec3 middle_m = tree.crown_center_m;
  const vec3 x_m{tree.crown_radii_m.x, 0, 0};
  const vec3 y_m{0, tree.crown_radii_m.y, 0};
  add_card(builder, tree, {.clump_m = middle_m, .brightness = 0.6f},
           {middle_m - x_m, middle_m - y_m, middle_m + x_m, middle_m + y_m});
  return builder.finish();
}

}  // namespace

void trim_coarser_levels(Model& model) {
  constexpr float most_growth = 1.2f;
  const Bounds finest = model.lods[0].mesh.bounds();
  for (Lod& lod : std::span(model.lods).subspan(1)) {
    for (Vertex& vertex : lod.mesh.vertices) {
      const vec2 held_m =
          glm::clamp(vec2(vertex.position_m), most_growth * vec2(finest.low), most_growth * vec2(finest.high));
      vertex.position_m = {held_m, vertex.position_m.z};
    }
  }
}

Model tree_model(const Tree& tree, const TreeLook& look) {
  Model model;
  for (const Detail& detail : details) model.lods.push_back({branching_mesh(tree, look, detail), detail.error_m});
  if (!look.is_spire) model.lods.push_back({farthest_mesh(tree, look), farthest_error_m});
  trim_coarser_levels(model);
  return model;
}

}  // namespace everstreet::trees
