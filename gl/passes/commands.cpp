#include "gl/passes/commands.hpp"

namespace everstreet::gl {

void Dispatcher::run_quads(ivec2 size) const {
  constexpr uint quads_per_row = jobs_per_row * grid_columns;
  run_grid(ivec2(quads_per_row, groups_for(size.x * size.y, 4 * quads_per_row)));
}

void Dispatcher::aim_raster(uint view) const {
  if (is_wide()) glUniform1ui(location_view_index, view);
}

void begin_raster(const Object& framebuffer, ivec2 size) {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer.name());
  glViewport(0, 0, size.x, size.y);
}

void clear_depth(const Object& framebuffer) {
  constexpr float farthest = 0.0f;
  glClearNamedFramebufferfv(framebuffer.name(), GL_DEPTH, 0, &farthest);
}

}  // namespace everstreet::gl
