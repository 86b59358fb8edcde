#include "gl/limits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"

namespace everstreet::gl {

std::size_t Limits::silhouette_words(ivec2 size) const {
  // Never more than the least that OpenGL allows a storage block.
  constexpr std::size_t most_words = 1U << 25U;
  return std::min(static_cast<std::size_t>((size.x + 31) / 32) * size.y * silhouette_images, most_words);
}

void fail_limit(std::string_view name, int value) {
  throw RunError(fmt::format(
      "a frame needs more than the renderer's limit of {} {}; place fewer objects, or raise it in gl/limits.hpp", value,
      name));
}

}  // namespace everstreet::gl
