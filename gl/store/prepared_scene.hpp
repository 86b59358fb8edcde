// The work on a frame that needs no OpenGL, so that another thread can do it ahead of the drawing.
#pragma once

#include <memory>
#include <vector>

#include "gl/store/packed_models.hpp"
#include "scene/art/light/daylight.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet::gl {

/// A chunk's ground, or one of its own models.
using ChunkModel = std::shared_ptr<const PackedModels>;

/// What has not changed since the frame before is the same pointer.
struct PreparedScene {
  std::shared_ptr<const Daylight> daylight;
  /// The chunks' own models as the frame numbers them, and then the ground of each chunk that has one.
  std::shared_ptr<const std::vector<ChunkModel>> models;
  std::size_t new_bytes = 0;  ///< Of the vertices that were packed for this frame.
};

class ScenePreparer {
 public:
  void prepare(const FrameScene& scene, PreparedScene& prepared);

 private:
  struct Known {
    const void* key;
    std::weak_ptr<const void> source;  ///< The chunk or the model.
    ChunkModel model;
    std::int64_t listed_at = 0;
  };

  /// One that no frame holds any more, or else a new one.
  std::shared_ptr<std::vector<ChunkModel>> empty_list();
  /// Returns whether they differ from the last frame's.
  bool find_near_models(const FrameScene& scene);
  void pack_new_models(const FrameScene& scene);

  ClassTable classes_;
  Appearance appearance_;
  PreparedScene last_;
  std::vector<std::shared_ptr<const Chunk>> chunks_;  ///< Of the last frame.
  std::uint64_t seed_ = 0;                            ///< Likewise.

  std::int64_t changes_ = 0;
  std::vector<Known> known_;        ///< Ordered by key.
  std::vector<const Model*> near_;  ///< In order, those that a view needs with the LODs that they leave out.

  // Kept from frame to frame only for their room.
  std::vector<const Model*> next_near_;
  std::vector<std::shared_ptr<std::vector<ChunkModel>>> lists_;
};

}  // namespace everstreet::gl
