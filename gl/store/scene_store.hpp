// What the views of a batch draw from: the catalogue, the chunks' grounds in pools of a fixed size, and the poses.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "gl/plan/batch.hpp"
#include "gl/store/material_store.hpp"
#include "gl/store/packed_catalogue.hpp"
#include "gl/store/prepared_scene.hpp"
#include "gl/store/range_pool.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet::gl {

class SceneStore {
 public:
  SceneStore(const PackedCatalogue& catalogue, const Limits& limits, int pose_capacity, const Batch& batch);

  /// If the chunks or the origin have changed, uploads the grounds that are new and lists every still thing in the
  /// order of the chunks. Where a ground lies in the pools depends on earlier frames, and no pixel depends on that.
  /// Returns false if the pools cannot hold a frame beside those before it.
  bool update(const FrameScene& scene, const PreparedScene& prepared, int frame);
  void bind() const;

  /// Fills in where the lists of the uniforms' frame are.
  void describe(ViewUniforms& uniforms) const;
  [[nodiscard]] uint first_stored_vertex() const { return first_stored_vertex_; }
  [[nodiscard]] const Buffer& agent_poses() const { return agent_poses_; }
  void upload_agents(std::span<const PoseRecord> poses, int frame);
  /// Posed vertices, then the catalogue's, then the grounds'.
  [[nodiscard]] const Buffer& vertices() const { return vertices_; }
  [[nodiscard]] const Buffer& indices() const { return indices_; }
  [[nodiscard]] uint model_count() const { return model_count_; }
  [[nodiscard]] const Material& material(uint row) const { return materials_[row]; }
  [[nodiscard]] bool has_maps() const { return materials_.has_maps(); }
  /// Of the first frame. Waits for the device.
  [[nodiscard]] PoseRecord read_pose(uint instance) const {
    const uint still_count = frames_[0].still_count;
    return (instance < still_count ? still_poses_.read<PoseRecord>(1, instance)
                                   : agent_poses_.read<PoseRecord>(1, instance - still_count))[0];
  }

 private:
  struct Ground {
    Range materials;
    Range vertices;
    Range indices;
    PackedLod lod{};
    Bounds bounds;
  };

  /// One frame's still things. Scripted actors come last among them.
  struct Listing {
    std::vector<std::shared_ptr<const Chunk>> chunks;
    std::optional<dvec3> origin_m;  ///< Empty unless the list is whole.
    std::int64_t drops = 0;         ///< As they stood when it was made.
    uint still_count = 0;
    uint first_moving = 0;
    uint ground_count = 0;
    uint signals_needed = 0;
  };

  /// Returns false if a pool has no gap long enough, unless `must_fit` makes that an error.
  bool upload_grounds(const FrameScene& scene, const PreparedScene& prepared, bool must_fit);
  void drop_unused_grounds(const FrameScene& scene, int frame);
  void list_still_things(const FrameScene& scene, int frame);
  bool upload_chunks(const FrameScene& scene, const PreparedScene& prepared, int frame);
  void upload_scripted(const FrameScene& scene, int frame);
  [[nodiscard]] std::size_t still_capacity() const { return limits_.chunks + limits_.still_objects; }

  Limits limits_;
  uint model_count_;
  uint lod_count_;
  uint joint_count_;
  uint pose_capacity_;
  uint first_stored_vertex_;
  std::int64_t drops_ = 0;  ///< Counts the times that grounds have left the pools, which may outdate a listing.
  MaterialStore materials_;
  RangePool material_pool_;
  RangePool vertex_pool_;
  RangePool index_pool_;
  std::map<std::shared_ptr<const Chunk>, Ground> grounds_;
  std::vector<Listing> frames_;
  std::vector<uint> agent_counts_;  ///< By frame. The whole capacity, unless the host has uploaded them and so knows.

  // On their way to the device.
  std::vector<PackedVertex> new_vertices_;
  std::vector<PackedModel> new_models_;
  std::vector<PackedLod> new_lods_;
  std::vector<PoseRecord> new_poses_;
  std::vector<JointPose> new_joints_;

  Buffer vertices_;
  DeviceImage vertex_texels_;
  Buffer indices_;
  Buffer models_;
  Buffer lods_;
  Buffer joints_;
  DeviceImage joint_texels_;
  Buffer joint_weights_;
  Buffer light_sources_;
  Buffer landmarks_;
  Buffer still_poses_;
  Buffer agent_poses_;
  Buffer signals_;
};

}  // namespace everstreet::gl
