#include "gl/passes/commands.hpp"

namespace everstreet::gl {

void dispatch_grid(ivec2 size) {
  glDispatchCompute(groups_for(size.x, grid_columns), groups_for(size.y, grid_rows), 1);
}

void shader_barrier() {
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT |
                  GL_COMMAND_BARRIER_BIT | GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT |
                  GL_FRAMEBUFFER_BARRIER_BIT);
}

void dispatch_quads(ivec2 size) {
  constexpr int pixels_per_group = 4 * 64;
  glDispatchCompute(jobs_per_row, groups_for(groups_for(size.x * size.y, pixels_per_group), jobs_per_row), 1);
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
