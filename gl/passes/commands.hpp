// The few OpenGL commands with which every pass begins or ends.
#pragma once

#include <functional>
#include <string_view>

#include "gl/layout.hpp"
#include "gl/resources.hpp"

namespace everstreet::gl {

constexpr uint groups_for(uint items, uint group_size) { return (items + group_size - 1) / group_size; }

/// Runs the current program over a grid, in work groups of grid_columns x grid_rows.
void dispatch_grid(ivec2 size);

/// The same for the shaders that include packing.glsl.
void dispatch_quads(ivec2 size);

/// Makes what shaders have written so far visible to later shaders, draws and indirect commands.
void shader_barrier();

void begin_raster(const Object& framebuffer, ivec2 size);
void clear_depth(const Object& framebuffer);

/// Tells a profiler, if there is one, that a pass is over.
struct PassReport {
  std::function<void(std::string_view)> listener;

  void operator()(std::string_view pass) const {
    if (!listener) return;
    glFinish();
    listener(pass);
  }
};

}  // namespace everstreet::gl
