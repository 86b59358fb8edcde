// What the views of a batch draw from: the models, and each frame's poses.
#pragma once

#include <memory>
#include <optional>

#include "gl/plan/caster.hpp"
#include "gl/store/model_store.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet::gl {

class SceneStore {
 public:
  SceneStore(const PackedModels& catalogue, const Limits& limits, int pose_capacity, const Batch& batch);

  /// If the chunks or the origin have changed, uploads the models and grounds that are new and lists every still
  /// thing in the order of the chunks. Returns false if the pools cannot hold a frame beside those before it.
  bool update(const FrameScene& scene, const PreparedScene& prepared, int frame);
  void bind() const;

  /// Fills in where the lists of the uniforms' frame are.
  void describe(ViewUniforms& uniforms) const;
  [[nodiscard]] uint first_stored_vertex() const { return models_.first_stored_vertex(); }
  [[nodiscard]] std::size_t still_capacity() const { return limits_.chunks + limits_.still_objects; }
  /// A frame's still things that cast shadows and need no posing.
  [[nodiscard]] std::span<const Caster> casters(uint frame) const { return frames_[frame].casters; }
  /// No shadow falls on anything lower.
  [[nodiscard]] double lowest_m(uint frame) const { return frames_[frame].lowest_m; }
  [[nodiscard]] const Buffer& agent_poses() const { return agent_poses_; }
  void upload_agents(std::span<const PoseRecord> poses, int frame);
  [[nodiscard]] const Buffer& vertices() const { return models_.vertices(); }
  [[nodiscard]] const Buffer& indices() const { return models_.indices(); }
  [[nodiscard]] const Material& material(uint row) const { return models_.materials()[row]; }
  [[nodiscard]] bool has_maps() const { return models_.materials().has_maps(); }
  /// Of the first frame. Waits for the device.
  [[nodiscard]] PoseRecord read_pose(uint instance) const {
    const uint still_count = frames_[0].still_count;
    return (instance < still_count ? still_poses_.read<PoseRecord>(1, instance)
                                   : agent_poses_.read<PoseRecord>(1, instance - still_count))[0];
  }
  /// The number in the first frame of the model that such a pose names. A ground has none.
  [[nodiscard]] std::optional<uint> model_number(const PoseRecord& pose) const;

 private:
  /// One frame's still things. Scripted actors come last among them.
  struct Listing {
    std::vector<std::shared_ptr<const Chunk>> chunks;
    std::shared_ptr<const std::vector<ChunkModel>> models;
    std::optional<dvec3> origin_m;  ///< Empty unless the list is whole.
    std::int64_t evictions = 0;     ///< As they stood when it was made.
    std::vector<Caster> casters;
    double lowest_m = 0.0;
    uint still_count = 0;
    uint first_moving = 0;
    uint ground_count = 0;
    uint signals_needed = 0;
  };

  /// Returns null, or the limit that they do not fit in.
  int Limits::*admit(std::span<const ChunkModel> models);
  void list_still_things(const FrameScene& scene, int frame);
  /// The pose names its model by its row, and is measured from its chunk's origin.
  void list_caster(const PoseRecord& pose, dvec3 chunk_origin_m, int frame);
  bool upload_chunks(const FrameScene& scene, const PreparedScene& prepared, int frame);
  void upload_scripted(const FrameScene& scene, int frame);
  /// In the table of models, each frame's ChunkModels follow the catalogue's.
  [[nodiscard]] uint first_row(uint frame) const { return catalogue_rows_ + frame * limits_.chunk_models; }

  Limits limits_;
  uint catalogue_rows_;
  uint pose_capacity_;
  std::int64_t evictions_ = 0;  ///< Counts the times that models have left the pools, which may outdate a listing.
  ModelStore models_;
  std::vector<Listing> frames_;
  std::vector<uint> agent_counts_;  ///< By frame. The whole capacity, unless the host has uploaded them and so knows.

  std::vector<const StoredModel*> listed_models_;  ///< While a frame is listed: its ChunkModels.

  // On their way to the device.
  std::vector<PackedModel> new_rows_;
  std::vector<PoseRecord> new_poses_;

  Buffer model_rows_;
  Buffer still_poses_;
  Buffer agent_poses_;
  Buffer signals_;
};

}  // namespace everstreet::gl
