// Turns loose triangles into what the renderer draws, which has no two-sided faces.
#pragma once

#include "scene/models/import/raw_model.hpp"
#include "scene/models/mesh.hpp"

namespace everstreet {

/// Gives maps only to the materials that need them, since those take slower shaders.
std::vector<Material> drawn_materials(const RawModel& model);

Mesh to_mesh(const std::vector<RawTriangle>& triangles, const std::vector<Material>& materials);

}  // namespace everstreet
