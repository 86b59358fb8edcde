// What the renderer and the dresser assume of every built-in model.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "scene/art/builtin_styles.hpp"
#include "scene/art/catalogue/catalogue.hpp"
#include "scene/art/people/people.hpp"
#include "scene/art/vehicles/motorcycle.hpp"
#include "scene/places/place_style.hpp"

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

std::vector<Locality> every_locality() {
  std::vector<Locality> all;
  for (std::size_t place = 0; place < place_names.size(); ++place) {
    for (std::size_t region = 0; region < region_names.size(); ++region) {
      all.push_back({static_cast<Place>(place), static_cast<WorldRegion>(region)});
    }
  }
  return all;
}

TEST(BuiltinStyles, NamesAreUniqueWithinAClassAndPropsWeighNothing) {
  std::set<std::pair<ClassId, std::string_view>> seen;
  for (const Style& style : builtin_styles()) {
    EXPECT_TRUE(seen.emplace(style.class_id, style.name).second) << style.name;
  }
  EXPECT_FALSE(seen.empty());
  for (const Style& prop : prop_styles()) EXPECT_EQ(prop.weight, 0.0f) << prop.name;
}

TEST(BuiltinStyles, EveryMixNamesStylesThatExist) {
  for (const Locality locality : every_locality()) {
    for (const auto& [class_id, usual] : place_style(locality).objects) {
      for (const auto& [name, weight] : usual.styles) {
        const auto is_named = [&, id = class_id, name = name](const Style& style) {
          return style.class_id == id && style.name == name;
        };
        EXPECT_TRUE(std::ranges::any_of(builtin_styles(), is_named)) << name;
      }
    }
  }
}

TEST(BuiltinStyles, TheEuropeanHighStreetHasNoMixOfItsOwn) {
  for (const auto& [class_id, usual] : place_style({Place::high_street, WorldRegion::europe}).objects) {
    EXPECT_TRUE(usual.styles.empty()) << builtin_class(class_id).name;
  }
}

/// A style that weighs nothing has to be asked for by a mix, or by name.
TEST(BuiltinStyles, EveryStyleThatIsNotPlacedByNameComesUpSomewhere) {
  std::set<std::string> mixed;
  for (const Locality locality : every_locality()) {
    for (const auto& [class_id, usual] : place_style(locality).objects) {
      for (const auto& [name, weight] : usual.styles) mixed.insert(name);
    }
  }
  constexpr std::array placed_by_name{ClassId::pole,       ClassId::traffic_sign, ClassId::clutter,
                                      ClassId::streetlamp, ClassId::vegetation,   ClassId::animal};
  for (const Style& style : builtin_styles()) {
    if (std::ranges::count(placed_by_name, style.class_id) > 0) continue;
    if (style.class_id == ClassId::traffic_light && (style.name == "arrow" || style.name == "walker")) continue;
    if (is_motorcyclist(style.name) || style.name == "dog_walker") continue;
    EXPECT_TRUE(style.weight > 0.0f || mixed.contains(std::string(style.name))) << style.name;
  }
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
