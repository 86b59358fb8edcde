// Makes a user's rigged person walk.
#pragma once

#include <span>

#include "scene/art/import/raw_model.hpp"
#include "scene/types/model.hpp"

namespace everstreet {

// Each of these takes a model that has been fitted to the street and has its normals. If it succeeds, the triangles
// stand at rest and are bound to the joints of `model`'s new clips. If not, it changes nothing and returns false.

/// Bakes the file's own walk and idle. It fails if there is no walk, or if that does not carry the person forward.
bool play_own_walk(RawModel& raw, Model& model);

/// Binds the person to the built-in skeleton and gait. It fails if the bones' names do not tell the limbs.
bool lend_gait(RawModel& raw, Model& model);

/// Moves each corner as its two joints do.
void pose_triangles(std::vector<RawTriangle>& triangles, std::span<const mat4> joints);

}  // namespace everstreet
