// Turns loose triangles into what the renderer draws, which has no two-sided faces.
#pragma once

#include "scene/art/import/raw_model.hpp"
#include "scene/types/mesh.hpp"

namespace everstreet {

/// Gives maps only to the materials that need them, since those take slower shaders.
std::vector<Material> drawn_materials(const RawModel& model);

Mesh to_mesh(const std::vector<RawTriangle>& triangles, const std::vector<Material>& materials);

}  // namespace everstreet
