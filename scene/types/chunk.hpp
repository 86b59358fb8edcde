// A piece of the still world, ready to draw.
#pragma once

#include <vector>

#include "scene/types/mesh.hpp"
#include "scene/types/pose_record.hpp"

namespace everstreet {

/// Never changed once shared, so a renderer may keep its copy for as long as it is handed the same pointer.
struct Chunk {
  dvec3 origin_m{};
  Mesh ground;                      ///< Relative to the origin. Each material carries its own class.
  std::uint32_t materials_off = 0;  ///< For the ground, as in a pose record.
  std::vector<PoseRecord> objects;
};

}  // namespace everstreet
