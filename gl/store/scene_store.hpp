// What all views of a frame draw from: the catalogue, the chunks' grounds in pools of a fixed size, and the poses.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "gl/store/material_store.hpp"
#include "gl/store/packed_catalogue.hpp"
#include "gl/store/range_pool.hpp"
#include "scene/frame/frame_scene.hpp"

namespace everstreet::gl {

class SceneStore {
 public:
  SceneStore(const PackedCatalogue& catalogue, const Limits& limits, int pose_capacity);

  /// If the chunks or the origin have changed, uploads the grounds that are new and lists every still thing in the
  /// order of the chunks. Where a ground lies in the pools depends on earlier frames, and no pixel depends on that.
  void update(const FrameScene& scene);
  void bind() const;

  [[nodiscard]] uint still_count() const { return still_count_; }
  /// Scripted actors come last among the still things.
  [[nodiscard]] uint first_moving() const { return first_moving_; }
  [[nodiscard]] const Buffer& agent_poses() const { return agent_poses_; }
  /// Posed vertices, then the catalogue's, then the grounds'.
  [[nodiscard]] const Buffer& vertices() const { return vertices_; }
  [[nodiscard]] const Buffer& indices() const { return indices_; }
  [[nodiscard]] uint model_count() const { return model_count_; }
  [[nodiscard]] const Material& material(uint row) const { return materials_[row]; }
  /// Waits for the device.
  [[nodiscard]] PoseRecord read_pose(uint instance) const {
    return (instance < still_count_ ? still_poses_.read<PoseRecord>(1, instance)
                                    : agent_poses_.read<PoseRecord>(1, instance - still_count_))[0];
  }

 private:
  struct Ground {
    Range materials;
    Range vertices;
    Range indices;
    PackedLod lod{};
    Bounds bounds;
  };

  /// Returns false if a pool has no gap long enough, unless `must_fit` makes that an error.
  bool upload_grounds(const FrameScene& scene, bool must_fit);
  void drop_grounds_absent_from(const FrameScene& scene);
  void list_still_things(const FrameScene& scene);
  void upload_chunks(const FrameScene& scene);
  void upload_scripted(const FrameScene& scene);

  Limits limits_;
  uint model_count_;
  uint lod_count_;
  uint joint_count_;
  uint still_count_ = 0;
  uint first_moving_ = 0;
  uint ground_count_ = 0;
  uint signals_needed_ = 0;
  MaterialStore materials_;
  RangePool material_pool_;
  RangePool vertex_pool_;
  RangePool index_pool_;
  std::map<std::shared_ptr<const Chunk>, Ground> grounds_;
  std::vector<std::shared_ptr<const Chunk>> listed_chunks_;
  std::optional<dvec3> listed_origin_m_;  ///< Empty unless the list is whole.
  std::vector<PoseRecord> scripted_;
  std::vector<JointPose> live_joints_;

  Buffer vertices_;
  Image vertex_texels_;
  Buffer indices_;
  Buffer models_;
  Buffer lods_;
  Buffer joints_;
  Image joint_texels_;
  Buffer joint_weights_;
  Buffer light_sources_;
  Buffer landmarks_;
  Buffer still_poses_;
  Buffer agent_poses_;
  Buffer signals_;
};

}  // namespace everstreet::gl
