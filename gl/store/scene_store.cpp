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
SceneStore::SceneStore(const PackedCatalogue& catalogue, const Limits& limits, int pose_capacity, const Batch& batch)
    : limits_(limits),
      model_count_(catalogue.models.size()),
      lod_count_(catalogue.lods.size()),
      joint_count_(catalogue.joints.size()),
      pose_capacity_(pose_capacity),
      first_stored_vertex_(limits.posed_vertices * batch.views),
      materials_(catalogue.materials, limits),
      material_pool_(pool_after(catalogue.materials.size(), limits.ground_materials)),
      vertex_pool_(pool_after(first_stored_vertex_ + catalogue.vertices.size(), limits.ground_vertices)),
      index_pool_(pool_after(catalogue.indices.size(), 3 * limits.ground_vertices)),
      frames_(batch.frames),
      agent_counts_(batch.frames, pose_capacity),
      vertices_(with_room(catalogue.vertices, first_stored_vertex_, limits.ground_vertices)),
      vertex_texels_(DeviceImage::over(vertices_, GL_RGBA32UI)),
      indices_(with_room(catalogue.indices, 0, 3 * limits.ground_vertices)),
      models_(with_room(catalogue.models, 0, frames_.size() * limits.chunks)),
      lods_(with_room(catalogue.lods, 0, frames_.size() * limits.chunks)),
      joints_(with_room(catalogue.joints, 0, frames_.size() * limits.live_joints)),
      joint_texels_(DeviceImage::over(joints_, GL_RGBA32F)),
      joint_weights_(Buffer::holding(catalogue.joint_weights)),
      light_sources_(Buffer::holding(catalogue.lights)),
      landmarks_(Buffer::holding(catalogue.landmarks)),
      still_poses_(frames_.size() * still_capacity() * sizeof(PoseRecord)),
      agent_poses_(frames_.size() * pose_capacity * sizeof(PoseRecord)),
      signals_(frames_.size() * limits.still_objects * sizeof(uint)) {
  constexpr std::size_t most_materials = 1U << 16U;
  if (catalogue.materials.size() + limits.ground_materials > most_materials) {
    throw RunError("the models have too many different materials; merge some");
  }
  models_.zero(model_count_ * sizeof(PackedModel), frames_.size() * limits.chunks * sizeof(PackedModel));
  agent_poses_.zero(0, agent_poses_.bytes());
}

void SceneStore::drop_unused_grounds(const FrameScene& scene, int frame) {
  std::erase_if(grounds_, [&](const auto& entry) {
    const auto shows_it = [&](const auto& list) {
      return std::ranges::find(list.chunks, entry.first) != list.chunks.end();
    };
    if (shows_it(scene) || std::any_of(frames_.begin(), frames_.begin() + frame, shows_it)) return false;
    ++drops_;
    material_pool_.give_back(entry.second.materials);
    vertex_pool_.give_back(entry.second.vertices);
    index_pool_.give_back(entry.second.indices);
    return true;
  });
}

bool SceneStore::upload_grounds(const FrameScene& scene, const PreparedScene& prepared, bool must_fit) {
  for (std::size_t index = 0; index < scene.chunks.size(); ++index) {
    const std::shared_ptr<const Chunk>& chunk = scene.chunks[index];
    if (grounds_.contains(chunk)) continue;
    const Mesh& mesh = chunk->ground;
    const std::optional<Range> materials = material_pool_.take(mesh.materials.size());
    if (!materials && must_fit) throw LimitError(limits_, &Limits::ground_materials);
    if (!materials) return false;
    const auto& [packed, bounds] = *prepared.grounds[index];
    const std::optional<Range> vertices = vertex_pool_.take(packed.vertices.size());
    const std::optional<Range> indices = index_pool_.take(packed.indices.size());
    if (!(vertices && indices) && must_fit) throw LimitError(limits_, &Limits::ground_vertices);
    if (!(vertices && indices)) {
      material_pool_.give_back(*materials);
      vertex_pool_.give_back(vertices.value_or(Range{}));
      index_pool_.give_back(indices.value_or(Range{}));
      return false;
    }

    materials_.write(mesh.materials, materials->first);
    new_vertices_ = packed.vertices;
    for (PackedVertex& vertex : new_vertices_) vertex.material += materials->first;
    vertices_.write(new_vertices_, vertices->first);
    indices_.write(packed.indices, indices->first);
    Ground& ground = grounds_[chunk] = {*materials, *vertices, *indices, packed.lod, bounds};
    ground.lod.first_vertex = vertices->first;
    ground.lod.first_index = indices->first;
  }
  return true;
}

// A ground is drawn as a model of its own, listed after the catalogue's.
void SceneStore::list_still_things(const FrameScene& scene, int frame) {
  Listing& listing = frames_[frame];
  const uint first_ground = frame * limits_.chunks;
  new_models_.clear();
  new_lods_.clear();
  new_poses_.clear();
  listing.signals_needed = 0;
  for (const std::shared_ptr<const Chunk>& chunk : scene.chunks) {
    const vec3 offset_m(chunk->origin_m - scene.origin_m);
    for (PoseRecord pose : chunk->objects) {
      EVERSTREET_ASSERT(pose.model < model_count_);
      listing.signals_needed = std::max(listing.signals_needed, pose.signal);
      pose.now.position_m += offset_m;
      pose.next.position_m += offset_m;
      new_poses_.push_back(pose);
    }
    if (chunk->ground.indices.empty()) continue;
    const Ground& ground = grounds_.at(chunk);
    const uint number = first_ground + static_cast<uint>(new_models_.size());
    const PoseInstant place{.position_m = offset_m};
    new_poses_.push_back({.id = {1, 0},
                          .model = model_count_ + number,
                          .scale = vec3(1.0f),
                          .has_next = 1,
                          .materials_off = chunk->materials_off,
                          .now = place,
                          .next = place});
    new_models_.push_back({.low_m = ground.bounds.low,
                           .first_lod = lod_count_ + number,
                           .high_m = ground.bounds.high,
                           .lod_count = 1,
                           .flags = model_is_ground});
    new_lods_.push_back(ground.lod);
  }
  if (new_poses_.size() - new_models_.size() > std::size_t(limits_.still_objects))
    throw LimitError(limits_, &Limits::still_objects);
  listing.first_moving = new_poses_.size();
  listing.ground_count = new_models_.size();
  models_.write(new_models_, model_count_ + first_ground);
  lods_.write(new_lods_, lod_count_ + first_ground);
  still_poses_.write(new_poses_, frame * still_capacity());
}

bool SceneStore::upload_chunks(const FrameScene& scene, const PreparedScene& prepared, int frame) {
  if (std::ssize(scene.chunks) > limits_.chunks) throw LimitError(limits_, &Limits::chunks);
  Listing& listing = frames_[frame];
  listing.origin_m.reset();
  drop_unused_grounds(scene, frame);
  if (!upload_grounds(scene, prepared, false)) {
    if (frame > 0) return false;
    // Start again without gaps, so that whether a frame fits does not depend on the frames before it.
    grounds_.clear();
    ++drops_;
    for (RangePool* pool : {&material_pool_, &vertex_pool_, &index_pool_}) pool->give_back_all();
    upload_grounds(scene, prepared, true);
  }
  list_still_things(scene, frame);
  listing.chunks = scene.chunks;
  listing.origin_m = scene.origin_m;
  listing.drops = drops_;
  return true;
}

void SceneStore::upload_scripted(const FrameScene& scene, int frame) {
  if (std::ssize(scene.live_joints) > limits_.live_joints) throw LimitError(limits_, &Limits::live_joints);
  Listing& listing = frames_[frame];
  listing.still_count = listing.first_moving + scene.scripted.size();
  if (std::cmp_greater(listing.still_count - listing.ground_count, limits_.still_objects))
    throw LimitError(limits_, &Limits::still_objects);
  const uint first_joint = joint_count_ + frame * limits_.live_joints;
  new_poses_ = scene.scripted;
  for (PoseRecord& pose : new_poses_) {
    for (PoseInstant* instant : {&pose.now, &pose.next}) instant->live += instant->live != 0 ? first_joint : 0;
  }
  still_poses_.write(new_poses_, frame * still_capacity() + listing.first_moving);
  new_joints_.clear();
  for (const glm::mat4x3& joint : scene.live_joints) {
    const glm::mat3x4 rows = glm::transpose(joint);
    new_joints_.push_back({{rows[0], rows[1], rows[2]}});
  }
  joints_.write(new_joints_, first_joint);
}

bool SceneStore::update(const FrameScene& scene, const PreparedScene& prepared, int frame) {
  const Listing& listing = frames_[frame];
  const bool is_listed =
      listing.origin_m == scene.origin_m && listing.chunks == scene.chunks && listing.drops == drops_;
  if (!is_listed && !upload_chunks(scene, prepared, frame)) return false;
  if (std::ssize(scene.signal_lamps) > limits_.still_objects) throw LimitError(limits_, &Limits::still_objects);
  EVERSTREET_ASSERT(listing.signals_needed <= scene.signal_lamps.size());
  signals_.write(scene.signal_lamps, static_cast<std::size_t>(frame) * limits_.still_objects);
  upload_scripted(scene, frame);
  return true;
}

void SceneStore::upload_agents(std::span<const PoseRecord> poses, int frame) {
  agent_poses_.write(poses, std::size_t{pose_capacity_} * frame);
  agent_counts_.at(frame) = poses.size();
}

void SceneStore::describe(ViewUniforms& uniforms) const {
  uniforms.instance_count = frames_[uniforms.frame].still_count + agent_counts_[uniforms.frame];
  uniforms.still_count = frames_[uniforms.frame].still_count;
  uniforms.first_moving = frames_[uniforms.frame].first_moving;
  uniforms.first_stored_vertex = first_stored_vertex_;
  uniforms.first_still = uniforms.frame * still_capacity();
  uniforms.first_agent = uniforms.frame * pose_capacity_;
  uniforms.first_signal = uniforms.frame * limits_.still_objects;
}

void SceneStore::bind() const {
  materials_.bind();
  vertex_texels_.bind(unit_vertices);
  glBindBufferRange(GL_SHADER_STORAGE_BUFFER, binding_posed_vertices, vertices_.name(), 0,
                    static_cast<GLsizeiptr>(first_stored_vertex_ * sizeof(PackedVertex)));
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
