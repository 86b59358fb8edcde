// One thing as a view has drawn it.
#pragma once

#include <optional>

#include "scene/types/mesh.hpp"

namespace everstreet {

struct DrawnObject {
  std::uint64_t id = 0;
  std::optional<std::uint32_t> model;  ///< For `model_shown`. Empty for a piece of ground.
  vec3 position_m{};                   ///< From the frame's origin.
  float yaw_rad = 0.0f;
  bool is_in_view = true;  ///< If not, it only casts a shadow.
  Mesh mesh;  ///< Posed, scaled and leant, at its level of detail. Its materials have their palettes' colours.
};

}  // namespace everstreet
