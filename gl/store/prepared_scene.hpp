// The work on a frame that needs no OpenGL, so that another thread can do it ahead of the drawing.
#pragma once

#include <memory>
#include <vector>

#include "gl/store/mesh_packing.hpp"
#include "scene/art/light/daylight.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet::gl {

/// Its vertices count their materials from the mesh's first.
struct PackedGround {
  PackedMesh mesh;
  Bounds bounds;
};

/// What has not changed since the frame before is the same pointer.
struct PreparedScene {
  std::shared_ptr<const Daylight> daylight;
  std::vector<std::shared_ptr<const PackedGround>> grounds;  ///< One for each chunk.
};

class ScenePreparer {
 public:
  /// It reuses the room in `prepared`.
  void prepare(const FrameScene& scene, PreparedScene& prepared);

 private:
  void pack_new_grounds(const FrameScene& scene);

  Appearance appearance_;
  PreparedScene last_;
  std::vector<std::shared_ptr<const Chunk>> chunks_;        ///< Of the last frame.
  std::vector<std::shared_ptr<const PackedGround>> spare_;  ///< Kept for its room.
};

}  // namespace everstreet::gl
