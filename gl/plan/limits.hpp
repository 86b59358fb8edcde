// The sizes of the renderer's buffers. A frame that outgrows one is drawn again by a renderer with more room.
#pragma once

#include <cstddef>

#include "core/error.hpp"
#include "core/vectors.hpp"

namespace everstreet::gl {

struct Limits {
  int chunks = 1024;
  int still_objects = 49152;     ///< In all chunks together.
  int chunk_models = 16384;      ///< Their grounds and their own models, which are all but the user's.
  int chunk_vertices = 1 << 22;  ///< Of those. A triangle takes one to three.
  int chunk_joints = 1 << 20;    ///< In all the frames of their clips.
  int chunk_materials = 3 << 14;
  int chunk_textures = 64;
  int posed_vertices = 1 << 19;  ///< Of the people and moving vehicles that one view draws.
  int live_joints = 4096;        ///< Of a frame's scripted people, at both instants.
  int seen_objects = 4096;       ///< Listed for one view.
  int lamps = 8192;              ///< That shine into one view.
  int silhouette_images = 96;    ///< For `occlusion`: the area of a view's objects' boxes, in whole images.
  int cast_entries = 1 << 20;    ///< For a lens that is not plain: a view's triangles, in each cell that they touch.

  /// The room for the silhouettes of a view of this size.
  [[nodiscard]] std::size_t silhouette_words(ivec2 size) const;
};

/// A frame needs more than one of the limits. No pixel depends on them.
class LimitError : public RunError {
 public:
  LimitError(const Limits& limits, int Limits::*limit);

  /// With twice the room. Throws RunError if a frame can hold no more of those.
  [[nodiscard]] const Limits& grown() const;

 private:
  Limits grown_;
  int Limits::*limit_;
};

}  // namespace everstreet::gl
