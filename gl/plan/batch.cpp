#include "gl/plan/batch.hpp"

#include <algorithm>

#include "gl/driver/resources.hpp"
#include "gl/plan/layout.hpp"

namespace everstreet::gl {

DriverTraits DriverTraits::query() {
  GLint64 largest_block = 0;
  glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &largest_block);
  const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  return {name.starts_with("llvmpipe"), static_cast<std::size_t>(largest_block)};
}

Batch choose_batch(const RenderSettings& settings, std::size_t frame_bytes, const DriverTraits& driver) {
  // About eight times the threads that a large GPU holds at once.
  constexpr std::size_t filling_pixels = 1U << 21U;
  std::size_t pixels = 1;
  for (const ivec2 size : settings.view_sizes) pixels = std::max(pixels, static_cast<std::size_t>(size.x) * size.y);
  const std::size_t wanted = settings.batch > 0 ? settings.batch : driver.is_software ? 1 : filling_pixels / pixels;

  // Every buffer that a shader writes must fit in one block. These are the largest, for each view.
  const Limits& limits = settings.limits;
  const std::size_t instances = limits.chunks + limits.still_objects + settings.pose_capacity;
  std::size_t view_bytes =
      std::max({frame_bytes, limits.cast_entries * sizeof(uvec4), limits.posed_vertices * sizeof(PackedVertex),
                2 * pass_count * instances * sizeof(DrawCommand)});
  for (const ivec2 size : settings.view_sizes) {
    if (!settings.outputs.contains(Output::occlusion)) break;
    view_bytes = std::max(view_bytes, limits.silhouette_words(size) * sizeof(uint));
  }
  const auto views = static_cast<int>(
      std::clamp<std::size_t>(std::min(wanted, driver.largest_block_bytes / view_bytes), 1, max_batch));

  std::ptrdiff_t alike = 1;
  for (const ivec2 size : settings.view_sizes) alike = std::max(alike, std::ranges::count(settings.view_sizes, size));
  const int cameras = static_cast<int>(alike);
  const int frames = settings.batches_frames ? std::max(1, views / cameras) : 1;
  const int used = std::min(views, frames * cameras);
  return {used, frames, !driver.is_software || used > 1};
}

}  // namespace everstreet::gl
