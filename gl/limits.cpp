#include "gl/limits.hpp"

#include <fmt/core.h>

#include "core/error.hpp"

namespace everstreet::gl {

void fail_limit(std::string_view name, int value) {
  throw RunError(fmt::format(
      "a frame needs more than the renderer's limit of {} {}; place fewer objects, or raise it in gl/limits.hpp", value,
      name));
}

}  // namespace everstreet::gl
