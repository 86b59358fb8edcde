#include "gl/store/scene_store.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"

namespace everstreet::gl {
namespace {

template <class Item>
Buffer with_room(const std::vector<Item>& items, std::size_t before, std::size_t after) {
  Buffer buffer((before + items.size() + after) * sizeof(Item));
  buffer.write(items, before);
  return buffer;
}

RangePool pool_after(std::size_t first, int count) {
  return RangePool({static_cast<uint>(first), static_cast<uint>(count)});
}

}  // namespace

// Every triangle has a vertex of its own, so three indices for each vertex are always enough.
SceneStore::SceneStore(const PackedCatalogue& catalogue, const Limits& limits, int pose_capacity)
    : limits_(limits),
      model_count_(catalogue.models.size()),
      lod_count_(catalogue.lods.size()),
      joint_count_(catalogue.joints.size()),
      materials_(catalogue.materials, limits),
      material_pool_(pool_after(catalogue.materials.size(), limits.ground_materials)),
      vertex_pool_(pool_after(limits.posed_vertices + catalogue.vertices.size(), limits.ground_vertices)),
      index_pool_(pool_after(catalogue.indices.size(), 3 * limits.ground_vertices)),
      vertices_(with_room(catalogue.vertices, limits.posed_vertices, limits.ground_vertices)),
      vertex_texels_(Image::over(vertices_, GL_RGBA32UI)),
      indices_(with_room(catalogue.indices, 0, 3 * limits.ground_vertices)),
      models_(with_room(catalogue.models, 0, limits.chunks)),
      lods_(with_room(catalogue.lods, 0, limits.chunks)),
      joints_(with_room(catalogue.joints, 0, limits.live_joints)),
      joint_texels_(Image::over(joints_, GL_RGBA32F)),
      joint_weights_(Buffer::holding(catalogue.joint_weights)),
      light_sources_(Buffer::holding(catalogue.lights)),
      landmarks_(Buffer::holding(catalogue.landmarks)),
      still_poses_((limits.chunks + limits.still_objects) * sizeof(PoseRecord)),
      agent_poses_(pose_capacity * sizeof(PoseRecord)),
      signals_(limits.still_objects * sizeof(uint)) {
  constexpr std::size_t most_materials = 1U << 16U;
  if (catalogue.materials.size() + limits.ground_materials > most_materials) {
    throw RunError("the models have too many different materials; merge some");
  }
  models_.zero(model_count_ * sizeof(PackedModel), limits.chunks * sizeof(PackedModel));
  agent_poses_.zero(0, agent_poses_.bytes());
}

void SceneStore::drop_grounds_absent_from(const FrameScene& scene) {
  std::erase_if(grounds_, [&](const auto& entry) {
    if (std::ranges::count(scene.chunks, entry.first) > 0) return false;
    material_pool_.give_back(entry.second.materials);
    vertex_pool_.give_back(entry.second.vertices);
    index_pool_.give_back(entry.second.indices);
    return true;
  });
}

bool SceneStore::upload_grounds(const FrameScene& scene, bool must_fit) {
  for (const std::shared_ptr<const Chunk>& chunk : scene.chunks) {
    if (grounds_.contains(chunk)) continue;
    const Mesh& mesh = chunk->ground;
    const std::optional<Range> materials = material_pool_.take(mesh.materials.size());
    if (!materials && must_fit) fail_limit("ground_materials", limits_.ground_materials);
    if (!materials) return false;
    std::vector<uint> words;
    words.reserve(mesh.materials.size());
    for (const Material& material : mesh.materials) {
      words.push_back(material_word(materials->first + words.size(), material, material.label));
    }
    PackedMesh packed = pack_mesh(mesh, words, true);
    const std::optional<Range> vertices = vertex_pool_.take(packed.vertices.size());
    const std::optional<Range> indices = index_pool_.take(packed.indices.size());
    if (!(vertices && indices) && must_fit) fail_limit("ground_vertices", limits_.ground_vertices);
    if (!(vertices && indices)) return false;

    materials_.write(mesh.materials, materials->first);
    vertices_.write(packed.vertices, vertices->first);
    indices_.write(packed.indices, indices->first);
    packed.lod.first_vertex = vertices->first;
    packed.lod.first_index = indices->first;
    grounds_[chunk] = {*materials, *vertices, *indices, packed.lod, mesh.bounds()};
  }
  return true;
}

// A ground is drawn as a model of its own, listed after the catalogue's.
void SceneStore::list_still_things(const FrameScene& scene) {
  std::vector<PackedModel> models;
  std::vector<PackedLod> lods;
  std::vector<PoseRecord> poses;
  signals_needed_ = 0;
  for (const std::shared_ptr<const Chunk>& chunk : scene.chunks) {
    const vec3 offset_m(chunk->origin_m - scene.origin_m);
    for (PoseRecord pose : chunk->objects) {
      EVERSTREET_ASSERT(pose.model < model_count_);
      signals_needed_ = std::max(signals_needed_, pose.signal);
      pose.now.position_m += offset_m;
      pose.next.position_m += offset_m;
      poses.push_back(pose);
    }
    if (chunk->ground.indices.empty()) continue;
    const Ground& ground = grounds_.at(chunk);
    const auto number = static_cast<uint>(models.size());
    const PoseInstant place{.position_m = offset_m};
    poses.push_back({.id = {1, 0},
                     .model = model_count_ + number,
                     .scale = vec3(1.0f),
                     .has_next = 1,
                     .materials_off = chunk->materials_off,
                     .now = place,
                     .next = place});
    models.push_back({.low_m = ground.bounds.low,
                      .first_lod = lod_count_ + number,
                      .high_m = ground.bounds.high,
                      .lod_count = 1,
                      .flags = model_is_ground});
    lods.push_back(ground.lod);
  }
  if (poses.size() - models.size() > std::size_t(limits_.still_objects))
    fail_limit("still_objects", limits_.still_objects);
  first_moving_ = poses.size();
  ground_count_ = models.size();
  models_.write(models, model_count_);
  lods_.write(lods, lod_count_);
  still_poses_.write(poses);
}

void SceneStore::upload_chunks(const FrameScene& scene) {
  if (std::ssize(scene.chunks) > limits_.chunks) fail_limit("chunks", limits_.chunks);
  listed_origin_m_.reset();
  drop_grounds_absent_from(scene);
  if (!upload_grounds(scene, false)) {
    // Start again without gaps, so that whether a frame fits does not depend on the frames before it.
    grounds_.clear();
    for (RangePool* pool : {&material_pool_, &vertex_pool_, &index_pool_}) pool->give_back_all();
    upload_grounds(scene, true);
  }
  list_still_things(scene);
  listed_chunks_ = scene.chunks;
  listed_origin_m_ = scene.origin_m;
}

void SceneStore::upload_scripted(const FrameScene& scene) {
  if (std::ssize(scene.live_joints) > limits_.live_joints) fail_limit("live_joints", limits_.live_joints);
  still_count_ = first_moving_ + scene.scripted.size();
  if (std::cmp_greater(still_count_ - ground_count_, limits_.still_objects))
    fail_limit("still_objects", limits_.still_objects);
  scripted_ = scene.scripted;
  for (PoseRecord& pose : scripted_) {
    for (PoseInstant* instant : {&pose.now, &pose.next}) instant->live += instant->live != 0 ? joint_count_ : 0;
  }
  still_poses_.write(scripted_, first_moving_);
  live_joints_.clear();
  for (const glm::mat4x3& joint : scene.live_joints) {
    const glm::mat3x4 rows = glm::transpose(joint);
    live_joints_.push_back({{rows[0], rows[1], rows[2]}});
  }
  joints_.write(live_joints_, joint_count_);
}

void SceneStore::update(const FrameScene& scene) {
  if (listed_origin_m_ != scene.origin_m || listed_chunks_ != scene.chunks) upload_chunks(scene);
  if (std::ssize(scene.signal_lamps) > limits_.still_objects) fail_limit("still_objects", limits_.still_objects);
  EVERSTREET_ASSERT(signals_needed_ <= scene.signal_lamps.size());
  signals_.write(scene.signal_lamps);
  upload_scripted(scene);
}

void SceneStore::bind() const {
  materials_.bind();
  vertex_texels_.bind(unit_vertices);
  glBindBufferRange(GL_SHADER_STORAGE_BUFFER, binding_posed_vertices, vertices_.name(), 0,
                    static_cast<GLsizeiptr>(limits_.posed_vertices * sizeof(PackedVertex)));
  models_.bind_storage(binding_models);
  lods_.bind_storage(binding_lods);
  joint_texels_.bind(unit_joints);
  joint_weights_.bind_storage(binding_joint_weights);
  light_sources_.bind_storage(binding_light_sources);
  landmarks_.bind_storage(binding_landmarks);
  still_poses_.bind_storage(binding_still_poses);
  agent_poses_.bind_storage(binding_poses);
  signals_.bind_storage(binding_signals);
}

}  // namespace everstreet::gl
