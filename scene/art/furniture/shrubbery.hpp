// Leafy masses for hedges and planters.
#pragma once

#include "scene/art/furniture/workbench.hpp"

namespace everstreet {

/// Adds a solid core of leaves, and close up scatters single leaves over it to break its outline. No leaf leaves
/// `room`.
void add_shrubbery(Workbench& bench, const LoftRows& core, const Bounds& room, int leaves, vec3 green);

}  // namespace everstreet
