// What the renderer and the dresser assume of every built-in model.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>

#include "scene/art/builtin_styles.hpp"
#include "scene/art/catalogue/catalogue.hpp"
#include "scene/art/people/people.hpp"

namespace everstreet {
namespace {

std::size_t joints_in(const Model& model) {
  return model.clips.empty() ? 1 + model.wheels.size() : model.clips[0].skinning.size() / model.clips[0].frame_count;
}

bool is_share(float value) { return value >= 0.0f && value <= 1.0f; }

/// The first rule that a mesh breaks, or nothing.
std::string mesh_fault(const Mesh& mesh, std::size_t joints) {
  if (mesh.indices.empty() || mesh.indices.size() % 3 != 0) return "no whole number of triangles";
  for (const Vertex& vertex : mesh.vertices) {
    if (!std::isfinite(glm::length(vertex.position_m) + glm::length(vertex.uv))) return "a vertex is not finite";
    if (!(std::fabs(glm::length(vertex.normal) - 1.0f) < 0.01f)) return "a normal is not of unit length";
    if (!is_share(vertex.shade)) return "a shade is outside 0 to 1";
    if (!is_share(vertex.second_weight)) return "a weight is outside 0 to 1";
    if (vertex.material >= mesh.materials.size()) return "a vertex names no material";
    if (vertex.joints[0] >= joints || vertex.joints[1] >= joints) return "a vertex names no joint";
  }
  for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
    if (mesh.indices[corner] >= mesh.vertices.size()) return "an index names no vertex";
    if (mesh.vertices[mesh.indices[corner]].material != mesh.vertices[mesh.indices[corner - corner % 3]].material) {
      return "a triangle has two materials";
    }
  }
  for (const Material& material : mesh.materials) {
    const Texture* texture = material.texture.get();
    if (material.cutout && texture == nullptr) return "a cutout has no texture";
    if (texture != nullptr && texture->rgba.size() != 4U * texture->width * texture->height)
      return "a texture is not whole";
  }
  return "";
}

TEST(BuiltinStyles, NamesAreUniqueWithinAClassAndOnlyPropsWeighNothing) {
  std::set<std::pair<ClassId, std::string_view>> seen;
  for (const Style& style : builtin_styles()) {
    EXPECT_TRUE(seen.emplace(style.class_id, style.name).second) << style.name;
    EXPECT_EQ(style.weight > 0.0f, std::ranges::count(prop_styles(), style.name, &Style::name) == 0) << style.name;
  }
  EXPECT_FALSE(seen.empty());
}

TEST(BuiltinStyles, EveryMeshIsWellFormedAndEveryLodIsCoarserThanTheLast) {
  const Catalogue catalogue(builtin_styles());
  ASSERT_FALSE(catalogue.models().empty());
  for (const Model& model : catalogue.models()) {
    SCOPED_TRACE(std::string(ClassTable()[model.class_id].name) + " " + model.style);
    EXPECT_TRUE(model.wheels.empty() || model.clips.empty());
    for (const Clip& clip : model.clips) {
      ASSERT_GT(clip.frame_count, 0);
      EXPECT_EQ(clip.skinning.size(), joints_in(model) * clip.frame_count);
    }
    for (std::size_t lod = 0; lod < model.lods.size(); ++lod) {
      EXPECT_EQ(mesh_fault(model.lods[lod].mesh, joints_in(model)), "") << "LOD " << lod;
      if (lod == 0) continue;
      EXPECT_GT(model.lods[lod].error_m, model.lods[lod - 1].error_m) << "LOD " << lod;
      EXPECT_LT(model.lods[lod].mesh.triangle_count(), model.lods[lod - 1].mesh.triangle_count()) << "LOD " << lod;
    }
  }
}

}  // namespace
}  // namespace everstreet
