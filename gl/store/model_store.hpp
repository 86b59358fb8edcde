// The models on the device: the catalogue's for good, and after them pools of a fixed size for what chunks bring.
#pragma once

#include <map>
#include <memory>

#include "gl/plan/batch.hpp"
#include "gl/store/material_store.hpp"
#include "gl/store/prepared_scene.hpp"
#include "gl/store/range_pool.hpp"

namespace everstreet::gl {

/// What the host knows of a model on the device.
struct StoredModel {
  PackedModel row{};  ///< For the table of models.
  std::vector<PackedLod> lods;
  Bounds caster_bounds;
  std::uint64_t serial = 0;  ///< No other model has had it.
};

/// Where a model lies in the pools depends on earlier frames, and no pixel depends on that.
class ModelStore {
 public:
  ModelStore(const PackedModels& catalogue, const Limits& limits, const Batch& batch);

  /// Uploads it unless it is here already. Returns null, or the limit of the pool that has no gap long enough.
  [[nodiscard]] int Limits::*admit(const ChunkModel& model);
  /// It must have been admitted.
  [[nodiscard]] const StoredModel& stored(const ChunkModel& model) const { return residents_.at(model).stored; }
  [[nodiscard]] std::span<const StoredModel> catalogue() const { return catalogue_; }
  /// Spares these from the next eviction.
  void keep(std::span<const ChunkModel> models);
  /// Of those that were not spared, all go, or only those that the host has dropped. Returns whether any did.
  bool evict_idle(bool all);

  /// Returns where a frame's `live_joints` start.
  uint upload_live_joints(std::span<const glm::mat4x3> joints, int frame);
  void paint_surfaces(std::uint64_t design_seed) { materials_.paint_surfaces(design_seed); }
  void bind() const;

  [[nodiscard]] uint first_stored_vertex() const { return first_stored_vertex_; }
  /// Posed vertices, then the catalogue's, then the chunks'.
  [[nodiscard]] const Buffer& vertices() const { return vertices_.buffer; }
  [[nodiscard]] const Buffer& indices() const { return indices_.buffer; }
  [[nodiscard]] const MaterialStore& materials() const { return materials_; }

 private:
  /// The catalogue's rows, between some that are kept for other uses and those that are lent.
  struct Table {
    template <class Row>
    Table(const std::vector<Row>& rows, std::size_t before, std::size_t after, std::size_t lent);

    Buffer buffer;
    RangePool pool;
  };

  struct Resident {
    std::vector<uint> materials;  ///< The row of each.
    Range vertices;
    Range indices;
    Range lods;
    Range joints;
    Range lights;
    Range landmarks;
    StoredModel stored;
    bool is_spared = false;
  };

  int Limits::*take_room(const PackedModels& packed, Resident& resident);
  void give_back(const Resident& resident);
  void upload(const PackedModels& packed, Resident& resident);

  uint first_stored_vertex_;
  uint first_live_joint_;
  uint live_joints_;  ///< For each frame.
  MaterialStore materials_;
  Table vertices_;
  Table indices_;
  Table lods_;
  Table joints_;
  Table lights_;
  Table landmarks_;
  Buffer joint_weights_;
  DeviceImage vertex_texels_;
  DeviceImage joint_texels_;
  std::vector<StoredModel> catalogue_;
  std::map<std::weak_ptr<const PackedModels>, Resident, std::owner_less<>> residents_;
  std::uint64_t last_serial_ = 0;

  // On their way to the device.
  std::vector<PackedVertex> new_vertices_;
  std::vector<JointPose> new_joints_;
};

}  // namespace everstreet::gl
