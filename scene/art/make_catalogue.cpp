#include "scene/art/make_catalogue.hpp"

#include <algorithm>
#include <cmath>

#include "scene/art/builtin_styles.hpp"
#include "scene/art/import/fit.hpp"
#include "scene/art/import/make_lods.hpp"
#include "scene/art/import/topology.hpp"
#include "scene/art/import/walking_person.hpp"
#include "scene/art/import/working_parts.hpp"

namespace everstreet {
namespace {

RawModel read_model_file(InputFiles& files, TexturePool& textures, ClassId class_id) {
  const std::string extension = fold_case(files.model_file().extension().string());
  if (extension == ".obj") return read_obj(files, textures);
  if (extension == ".gltf" || extension == ".glb") return read_gltf(files, textures, class_id == ClassId::person);
  files.refuse("only .obj, .gltf and .glb files are read; convert it");
}

/// Drops triangles with no area, which exporters often leave.
void check_triangles(RawModel& model, const InputFiles& files) {
  const auto is_moderate = [](vec3 values) { return glm::dot(values, values) < 1e18f; };  // False for NaN.
  for (RawTriangle& triangle : model.triangles) {
    for (RawCorner& corner : triangle.corners) {
      if (!is_moderate(corner.position)) files.refuse("a vertex is infinitely far or not a number; export it again");
      for (vec2* uv : {&corner.uv, &corner.normal_uv, &corner.emission_uv}) {
        if (!is_moderate(vec3(*uv, 0.0f))) *uv = {};
      }
      if (!is_moderate(corner.color)) corner.color = vec3(1.0f);
    }
  }
  std::erase_if(model.triangles,
                [](const RawTriangle& triangle) { return glm::length(triangle.area_normal()) < 1e-18f; });
  if (model.triangles.empty()) files.refuse("it holds no triangles; export it again as a mesh");
}

/// Simplifying takes as long as the squares of the numbers of triangles that meet at each point.
void check_fans(const RawModel& model, const InputFiles& files) {
  constexpr std::size_t most_pairs = 400'000'000;
  std::size_t pairs = 0;
  const WeldedPoints points(model.triangles);
  for (const auto& corners : points.corners_of_point) pairs += corners.size() * corners.size();
  if (pairs > most_pairs) files.refuse("thousands of its triangles meet at single points; remesh it");
}

/// Nothing real is wholly black or white. Glass hides what is behind it here, so it is dark.
void make_physical(RawMaterial& raw, ClassId class_id) {
  Material& material = raw.base;
  const auto limit = [](float value, float low, float high) { return value > low ? std::min(value, high) : low; };
  const bool is_glass = material.finish == Finish::glass;
  for (int channel = 0; channel < 3; ++channel) {
    material.albedo[channel] = limit(material.albedo[channel] * (is_glass ? 0.06f : 1.0f), 0.02f, 0.85f);
    raw.maps.emission[channel] = limit(raw.maps.emission[channel], 0.0f, 20.0f);
  }
  material.roughness = is_glass ? 0.05f : limit(material.roughness, 0.05f, 1.0f);
  material.metallic = is_glass ? 0.0f : limit(material.metallic, 0.0f, 1.0f);
  if (material.cutout && class_id == ClassId::tree && !is_two_sided(material.finish)) material.finish = Finish::foliage;
}

void set_walking(RawModel& raw, Model& model, InputFiles& files) {
  if (play_own_walk(raw, model) || lend_gait(raw, model)) return;
  files.warn(
      "it has no walk that carries it forward, and no bones named like a person's limbs, so it glides; name an "
      "animation `walk`, or check `forward`");
  for (RawTriangle& triangle : raw.triangles) {
    for (RawCorner& corner : triangle.corners) corner.joints = {};
  }
}

Model import_model(const UserModel& entry, InputFiles& files, TexturePool& textures) {
  RawModel raw = read_model_file(files, textures, entry.class_id);
  check_triangles(raw, files);
  fit_to_street(raw, entry, files);
  check_triangles(raw, files);  // Rounding may have closed some.
  check_fans(raw, files);
  for (RawMaterial& material : raw.materials) make_physical(material, entry.class_id);

  Model model{.style = entry.style, .class_id = entry.class_id};
  if (has_trait(entry.class_id, class_trait::vehicle)) model.wheels = bind_wheels(raw);
  model.lights = guess_lights(raw, entry.class_id);
  complete_normals(raw.triangles);
  drop_hidden_backs(raw.triangles);
  if (!raw.rig.bones.empty()) set_walking(raw, model, files);
  model.lods = make_lods(raw, files);
  return model;
}

}  // namespace

ImportedModels import_models(const std::vector<UserModel>& entries) {
  ImportedModels imported;
  TexturePool textures;
  for (const UserModel& entry : entries) {
    InputFiles files(entry, imported.input_hashes);
    try {
      imported.models.push_back(import_model(entry, files, textures));
    } catch (const std::bad_alloc&) {
      files.refuse("it needs more memory than there is; simplify it");
    }
  }
  return imported;
}

void add_imported(Catalogue& catalogue, ImportedModels imported) {
  std::map<std::pair<ClassId, std::string>, std::vector<Model>> styles;
  for (Model& model : imported.models) {
    std::vector<Model>& variants = styles[{model.class_id, model.style}];
    variants.push_back(std::move(model));
  }
  for (auto& [style, variants] : styles) catalogue.add(style.first, style.second, 1.0f, std::move(variants));
}

Catalogue make_catalogue(ImportedModels imported) {
  Catalogue catalogue;
  catalogue.add_endless(builtin_styles());
  add_imported(catalogue, std::move(imported));
  return catalogue;
}

}  // namespace everstreet
