// How many views and frames a renderer draws with each dispatch.
#pragma once

#include <cstddef>

#include "gl/plan/render_settings.hpp"

namespace everstreet::gl {

/// What the choice depends on.
struct DriverTraits {
  bool is_software = false;
  std::size_t largest_block_bytes = 0;  ///< Of a storage buffer.

  /// Of the current context.
  static DriverTraits query();
};

struct Batch {
  int views = 1;  ///< The most in one dispatch. They all have one size.
  int frames = 1;
  bool is_wide = false;  ///< Whether the shaders are built for a GPU or a batch, and not for a CPU.
};

/// `frame_bytes` is the size of one frame's outputs.
Batch choose_batch(const RenderSettings& settings, std::size_t frame_bytes, const DriverTraits& driver);

}  // namespace everstreet::gl
