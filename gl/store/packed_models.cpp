#include "gl/store/packed_models.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "scene/types/view_capture.hpp"

namespace everstreet::gl {
namespace {

uint flags_of(ClassId class_id, const ClassTable& classes) {
  return (classes[class_id].has_instances ? model_has_instances : 0) |
         (has_trait(class_id, class_trait::measured) ? model_has_occlusion : 0);
}

std::vector<uint> material_words_of(const Mesh& mesh, ClassId label, std::vector<Material>& table) {
  std::vector<uint> words;
  for (const Material& material : mesh.materials) {
    const auto index = static_cast<uint>(std::ranges::find(table, material) - table.begin());
    if (index == table.size()) table.push_back(material);
    words.push_back(material_word(index, material, label));
  }
  return words;
}

void add_wheels(const Model& model, PackedModel& packed, std::vector<JointPose>& joints) {
  packed.wheel_count = model.wheels.size();
  packed.joint_count = 1 + packed.wheel_count;
  for (const Wheel& wheel : model.wheels) {
    joints.push_back({{vec4(wheel.center_m, wheel.radius_m), vec4(wheel.steered ? 1.0f : 0.0f), vec4(0.0f)}});
    packed.reach_m = std::max(packed.reach_m, wheel.radius_m);
  }
}

void add_clips(const Model& model, const PackedMesh& hull, PackedModel& packed, std::vector<JointPose>& joints) {
  packed.clip_count = model.clips.size();
  packed.joint_count = model.clips[0].skinning.size() / model.clips[0].frame_count;
  std::size_t offset = model.clips.size();
  for (const Clip& clip : model.clips) {
    EVERSTREET_ASSERT(clip.frame_count > 0 &&
                      clip.skinning.size() == std::size_t{packed.joint_count} * clip.frame_count);
    joints.push_back({{vec4(offset, clip.frame_count, 0, 0), vec4(0.0f), vec4(0.0f)}});
    offset += clip.skinning.size();
  }
  Bounds reached = model.bounds;
  for (const Clip& clip : model.clips) {
    for (const glm::mat4x3& joint : clip.skinning) {
      const glm::mat3x4 rows = glm::transpose(joint);
      joints.push_back({{rows[0], rows[1], rows[2]}});
    }
    for (std::size_t frame = 0; frame < clip.skinning.size(); frame += packed.joint_count) {
      for (std::size_t index = 0; index < hull.vertices.size(); ++index) {
        const glm::mat4x3& joint = clip.skinning[frame + (hull.joint_weights[index] & 0xffU) % packed.joint_count];
        reached.hold(joint * vec4(hull.vertices[index].position_m, 1.0f));
      }
    }
  }
  const vec3 beyond_m = glm::max(model.bounds.low - reached.low, reached.high - model.bounds.high);
  constexpr float hull_error_m = 0.1f;
  packed.reach_m = std::max({beyond_m.x, beyond_m.y, beyond_m.z}) + hull_error_m;
}

}  // namespace

PackedLight packed_light(const LightSource& source) {
  const float range_m =
      math::clamp(0.9f * std::sqrt(source.intensity_cd), 4.0f, source.lamp == Lamp::head ? 45.0f : 27.0f);
  return {source.position_m,
          range_m,
          source.direction,
          math::cos(math::radians(source.half_angle_deg)),
          source.color * source.intensity_cd,
          static_cast<float>(source.lamp)};
}

PackedModels::PackedModels(const Mesh& ground) : materials(ground.materials) {
  std::vector<uint> words;
  words.reserve(materials.size());
  for (const Material& material : materials) words.push_back(material_word(words.size(), material, material.label));
  PackedMesh mesh = pack_mesh(ground, words, true);
  const Bounds bounds = ground.bounds();
  models = {{.low_m = bounds.low, .high_m = bounds.high, .lod_count = 1, .flags = model_is_ground}};
  Bounds& casting = caster_bounds.emplace_back();
  for (const uint index : std::span(mesh.indices).subspan(mesh.lod.level_indices))
    casting.hold(mesh.vertices[index].position_m);
  lods = {mesh.lod};
  vertices = std::move(mesh.vertices);
  indices = std::move(mesh.indices);
}

PackedModels::PackedModels(std::span<const Model> sources, const ClassTable& classes, uint first_vertex) {
  std::vector<std::vector<std::vector<uint>>> words(sources.size());
  for (std::size_t index = 0; index < sources.size(); ++index) {
    for (const Lod& lod : sources[index].lods) {
      words[index].push_back(material_words_of(lod.mesh, sources[index].class_id, materials));
    }
  }
  // Each model's LODs, then its hull.
  std::vector<std::vector<PackedMesh>> meshes(sources.size());
  parallel_for(sources.size(), [&](std::size_t index) {
    for (std::size_t lod = 0; lod < words[index].size(); ++lod) {
      meshes[index].push_back(pack_mesh(sources[index].lods[lod].mesh, words[index][lod], false));
    }
    meshes[index].push_back(pack_hull(sources[index]));
  });

  std::size_t vertex_count = 0;
  std::size_t index_count = 0;
  for (const std::vector<PackedMesh>& of_model : meshes) {
    for (const PackedMesh& mesh : of_model) {
      vertex_count += mesh.vertices.size();
      index_count += mesh.indices.size();
    }
  }
  vertices.reserve(vertex_count);
  joint_weights.reserve(vertex_count);
  indices.reserve(index_count);

  for (std::size_t index = 0; index < sources.size(); ++index) {
    const Model& model = sources[index];
    PackedModel packed{.low_m = model.bounds.low,
                       .first_lod = static_cast<uint>(lods.size()),
                       .high_m = model.bounds.high,
                       .lod_count = static_cast<uint>(model.lods.size()),
                       .flags = flags_of(model.class_id, classes),
                       .first_joint = static_cast<uint>(joints.size()),
                       .first_light = static_cast<uint>(lights.size()),
                       .light_count = static_cast<uint>(model.lights.size()),
                       .first_landmark = static_cast<uint>(landmarks.size()),
                       .landmark_count = static_cast<uint>(model.landmarks.size())};
    for (const LightSource& source : model.lights) lights.push_back(packed_light(source));
    EVERSTREET_ASSERT(model.landmarks.empty() || model.landmarks.size() == keypoint_count);
    for (const Landmark& landmark : model.landmarks)
      landmarks.push_back({landmark.position_m, landmark.depth_m, uvec4(landmark.joint)});
    if (model.clips.empty()) {
      add_wheels(model, packed, joints);
    } else {
      add_clips(model, meshes[index].back(), packed, joints);
    }
    EVERSTREET_ASSERT(packed.joint_count <= max_joints);
    Bounds& casting = caster_bounds.emplace_back();
    for (const PackedVertex& vertex : meshes[index].back().vertices) casting.hold(vertex.position_m);

    for (std::size_t lod = 0; lod < meshes[index].size(); ++lod) {
      PackedMesh& mesh = meshes[index][lod];
      mesh.lod.first_vertex = first_vertex + vertices.size();
      mesh.lod.first_index = indices.size();
      if (lod < model.lods.size()) {
        mesh.lod.error_m = model.lods[lod].error_m;
        lods.push_back(mesh.lod);
      } else {
        packed.first_hull_vertex = mesh.lod.first_vertex;
        packed.hull_vertex_count = mesh.vertices.size();
      }
      for (const uint bits : mesh.joint_weights) {
        EVERSTREET_ASSERT(std::max(bits & 0xffU, bits >> 8U & 0xffU) < packed.joint_count);
      }
      vertices.insert(vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
      joint_weights.insert(joint_weights.end(), mesh.joint_weights.begin(), mesh.joint_weights.end());
      indices.insert(indices.end(), mesh.indices.begin(), mesh.indices.end());
    }
    models.push_back(packed);
  }
}

}  // namespace everstreet::gl
