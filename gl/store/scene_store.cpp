#include "gl/store/scene_store.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "scene/types/ground_plane.hpp"

namespace everstreet::gl {

static_assert(first_own_number == first_own_model);

SceneStore::SceneStore(const PackedModels& catalogue, const Limits& limits, int pose_capacity, const Batch& batch)
    : limits_(limits),
      catalogue_rows_(catalogue.models.size()),
      pose_capacity_(pose_capacity),
      models_(catalogue, limits, batch),
      frames_(batch.frames),
      agent_counts_(batch.frames, pose_capacity),
      model_rows_(first_row(batch.frames) * sizeof(PackedModel)),
      still_poses_(frames_.size() * still_capacity() * sizeof(PoseRecord)),
      agent_poses_(frames_.size() * pose_capacity * sizeof(PoseRecord)),
      signals_(frames_.size() * limits.still_objects * sizeof(uint)) {
  model_rows_.zero(0, model_rows_.bytes());
  model_rows_.write(catalogue.models);
  agent_poses_.zero(0, agent_poses_.bytes());
}

int Limits::*SceneStore::admit(std::span<const ChunkModel> models) {
  for (const ChunkModel& model : models) {
    if (int Limits::*const full = models_.admit(model)) return full;
  }
  return nullptr;
}

void SceneStore::list_caster(const PoseRecord& pose, dvec3 chunk_origin_m, int frame) {
  const StoredModel& model =
      pose.model < catalogue_rows_ ? models_.catalogue()[pose.model] : *listed_models_[pose.model - first_row(frame)];
  const PoseInstant& now = pose.now;
  const dvec3 position_m = chunk_origin_m + dvec3(now.position_m);
  Listing& listing = frames_[frame];
  listing.lowest_m = std::min(listing.lowest_m, position_m.z + model.row.low_m.z * pose.scale.z - 1.0);
  // As in shaders/geometry/cull.comp, which lists the others.
  const bool is_posed =
      model.row.wheel_count == 0 && (model.row.clip_count > 0 || now.pitch_rad != 0 || now.roll_rad != 0);
  const Bounds& bounds = model.caster_bounds;
  if (is_posed || pose.id == uvec2(0) || bounds.low.x > bounds.high.x) return;

  const float cosine = math::cos(now.yaw_rad);
  const float sine = math::sin(now.yaw_rad);
  Caster& caster = listing.casters.emplace_back(Caster{.position_m = position_m, .lods = model.lods});
  caster.key = mixed_key(0, model.serial, position_m.x, position_m.y, position_m.z, now.yaw_rad, now.slope.x,
                         now.slope.y, pose.stays_upright, pose.scale.x, pose.scale.y, pose.scale.z);
  caster.turn = mat3(cosine, sine, 0, -sine, cosine, 0, 0, 0, 1) * lean_on(now.slope, pose.stays_upright != 0);
  caster.scale = std::max({pose.scale.x, pose.scale.y, pose.scale.z});
  for (int axis = 0; axis < 3; ++axis) {
    caster.turn[axis] *= pose.scale[axis];
    caster.half_edges_m[axis] = caster.turn[axis] * (0.5f * bounds.size()[axis]);
    caster.radius_m += glm::length(caster.half_edges_m[axis]);
    caster.half_size_m =
        std::max(caster.half_size_m, 0.5f * (model.row.high_m - model.row.low_m)[axis] * pose.scale[axis]);
  }
  caster.center_m = caster.turn * (0.5f * (bounds.low + bounds.high));
}

void SceneStore::list_still_things(const FrameScene& scene, int frame) {
  Listing& listing = frames_[frame];
  new_rows_.clear();
  listed_models_.clear();
  for (const ChunkModel& model : *listing.models)
    new_rows_.push_back(listed_models_.emplace_back(&models_.stored(model))->row);
  listing.casters.clear();
  listing.casters.reserve(still_capacity());
  listing.lowest_m = -1.0;
  listing.ground_count = std::ranges::count(new_rows_, model_is_ground, &PackedModel::flags);
  listing.signals_needed = 0;
  new_poses_.clear();
  uint own_row = first_row(frame);
  uint ground_row = own_row + new_rows_.size() - listing.ground_count;
  for (const std::shared_ptr<const Chunk>& chunk : scene.chunks) {
    const vec3 offset_m(chunk->origin_m - scene.origin_m);
    for (PoseRecord pose : chunk->objects) {
      EVERSTREET_ASSERT(pose.model < catalogue_rows_ || pose.model - first_own_model < chunk->models.size());
      if (pose.model >= first_own_model) pose.model += own_row - first_own_model;
      listing.signals_needed = std::max(listing.signals_needed, pose.signal);
      list_caster(pose, chunk->origin_m, frame);
      pose.now.position_m += offset_m;
      pose.next.position_m += offset_m;
      new_poses_.push_back(pose);
    }
    own_row += chunk->models.size();
    if (chunk->ground.indices.empty()) continue;
    PoseRecord ground{
        .id = {1, 0}, .model = ground_row++, .scale = vec3(1.0f), .has_next = 1, .materials_off = chunk->materials_off};
    list_caster(ground, chunk->origin_m, frame);
    ground.now.position_m = ground.next.position_m = offset_m;
    new_poses_.push_back(ground);
  }
  if (std::cmp_greater(new_poses_.size() - listing.ground_count, limits_.still_objects))
    throw LimitError(limits_, &Limits::still_objects);
  listing.first_moving = new_poses_.size();
  model_rows_.write(new_rows_, first_row(frame));
  still_poses_.write(new_poses_, frame * still_capacity());
}

bool SceneStore::upload_chunks(const FrameScene& scene, const PreparedScene& prepared, int frame) {
  if (std::ssize(scene.chunks) > limits_.chunks) throw LimitError(limits_, &Limits::chunks);
  if (std::ssize(*prepared.models) > limits_.chunk_models) throw LimitError(limits_, &Limits::chunk_models);
  Listing& listing = frames_[frame];
  listing.origin_m.reset();
  listing.models = prepared.models;
  for (int shown = 0; shown <= frame; ++shown) models_.keep(*frames_[shown].models);
  if (models_.evict_idle(false)) ++evictions_;
  if (admit(*listing.models) != nullptr) {
    if (frame > 0) return false;
    // Start again without gaps, so that whether a frame fits does not depend on the frames before it.
    if (models_.evict_idle(true)) ++evictions_;
    if (int Limits::*const full = admit(*listing.models)) throw LimitError(limits_, full);
  }
  list_still_things(scene, frame);
  listing.chunks = scene.chunks;
  listing.origin_m = scene.origin_m;
  listing.evictions = evictions_;
  return true;
}

void SceneStore::upload_scripted(const FrameScene& scene, int frame) {
  if (std::ssize(scene.live_joints) > limits_.live_joints) throw LimitError(limits_, &Limits::live_joints);
  Listing& listing = frames_[frame];
  listing.still_count = listing.first_moving + scene.scripted.size();
  if (std::cmp_greater(listing.still_count - listing.ground_count, limits_.still_objects))
    throw LimitError(limits_, &Limits::still_objects);
  const uint first_joint = models_.upload_live_joints(scene.live_joints, frame);
  new_poses_ = scene.scripted;
  for (PoseRecord& pose : new_poses_) {
    if (pose.model >= first_own_model) pose.model += first_row(frame) - first_own_model;
    for (PoseInstant* instant : {&pose.now, &pose.next}) instant->live += instant->live != 0 ? first_joint : 0;
  }
  still_poses_.write(new_poses_, frame * still_capacity() + listing.first_moving);
}

bool SceneStore::update(const FrameScene& scene, const PreparedScene& prepared, int frame) {
  // The frames of a batch share their surfaces.
  if (frame > 0 && models_.materials().design_seed() != scene.design_seed) return false;
  const Listing& listing = frames_[frame];
  const bool is_listed = listing.origin_m == scene.origin_m && listing.chunks == scene.chunks &&
                         listing.models == prepared.models && listing.evictions == evictions_;
  if (!is_listed && !upload_chunks(scene, prepared, frame)) return false;
  if (std::ssize(scene.signal_lamps) > limits_.still_objects) throw LimitError(limits_, &Limits::still_objects);
  EVERSTREET_ASSERT(listing.signals_needed <= scene.signal_lamps.size());
  signals_.write(scene.signal_lamps, static_cast<std::size_t>(frame) * limits_.still_objects);
  upload_scripted(scene, frame);
  models_.paint_surfaces(scene.design_seed);
  return true;
}

void SceneStore::upload_agents(std::span<const PoseRecord> poses, int frame) {
  agent_poses_.write(poses, std::size_t{pose_capacity_} * frame);
  agent_counts_.at(frame) = poses.size();
}

std::optional<uint> SceneStore::model_number(const PoseRecord& pose) const {
  if (pose.model < catalogue_rows_ || pose.model >= first_own_model) return pose.model;
  const uint own = pose.model - catalogue_rows_;
  if (own >= frames_[0].models->size() - frames_[0].ground_count) return std::nullopt;
  return first_own_model + own;
}

void SceneStore::describe(ViewUniforms& uniforms) const {
  uniforms.instance_count = frames_[uniforms.frame].still_count + agent_counts_[uniforms.frame];
  uniforms.still_count = frames_[uniforms.frame].still_count;
  uniforms.first_moving = frames_[uniforms.frame].first_moving;
  uniforms.first_stored_vertex = first_stored_vertex();
  uniforms.first_own_row = first_row(uniforms.frame);
  uniforms.first_still = uniforms.frame * still_capacity();
  uniforms.first_agent = uniforms.frame * pose_capacity_;
  uniforms.first_signal = uniforms.frame * limits_.still_objects;
}

void SceneStore::bind() const {
  models_.bind();
  model_rows_.bind_storage(binding_models);
  still_poses_.bind_storage(binding_still_poses);
  agent_poses_.bind_storage(binding_poses);
  signals_.bind_storage(binding_signals);
}

}  // namespace everstreet::gl
