// What the simulation tells the renderer about one object.
#pragma once

#include <cstdint>
#include <type_traits>

#include "core/vectors.hpp"

namespace everstreet {

using uint = std::uint32_t;
#include "scene/types/pose_layout.h"

static_assert(std::is_trivial_v<PoseRecord>);
static_assert(sizeof(PoseInstant) == 64 && sizeof(PoseRecord) == 192, "std430 rounds both up to 16 bytes");

EVERSTREET_HD inline uvec2 split_id(std::uint64_t id) { return {static_cast<uint>(id), static_cast<uint>(id >> 32U)}; }
EVERSTREET_HD inline std::uint64_t joined_id(uvec2 id) { return static_cast<std::uint64_t>(id.y) << 32U | id.x; }

}  // namespace everstreet
