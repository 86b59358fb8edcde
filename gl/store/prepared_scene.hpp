// The work on a frame that needs no OpenGL, so that another thread can do it ahead of the drawing.
#pragma once

#include <memory>
#include <vector>

#include "gl/store/packed_models.hpp"
#include "scene/art/light/daylight.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet::gl {

/// A model that is no longer shown is kept for this many changes of scenery, since a far cell comes and goes through
/// the gaps between buildings.
inline constexpr int lingering_changes = 16;

/// A chunk's ground, or one of its own models.
struct ChunkModel {
  std::shared_ptr<const void> source;  ///< The chunk or the model. It tells one from another.
  std::shared_ptr<const PackedModels> packed;
};

/// What has not changed since the frame before is the same pointer.
struct PreparedScene {
  std::shared_ptr<const Daylight> daylight;
  /// The chunks' own models as the frame numbers them, and then the ground of each chunk that has one.
  std::shared_ptr<const std::vector<ChunkModel>> models;
};

class ScenePreparer {
 public:
  void prepare(const FrameScene& scene, PreparedScene& prepared);

 private:
  struct Known {
    ChunkModel model;
    std::int64_t listed_at = 0;
  };

  /// One that no frame holds any more, or else a new one.
  std::shared_ptr<std::vector<ChunkModel>> empty_list();
  void pack_new_models(const FrameScene& scene);

  ClassTable classes_;
  Appearance appearance_;
  PreparedScene last_;
  std::vector<std::shared_ptr<const Chunk>> chunks_;  ///< Of the last frame.

  std::int64_t changes_ = 0;
  std::vector<Known> known_;  ///< Ordered by source.
  /// Kept from frame to frame only for their room.
  std::vector<std::shared_ptr<std::vector<ChunkModel>>> lists_;
};

}  // namespace everstreet::gl
