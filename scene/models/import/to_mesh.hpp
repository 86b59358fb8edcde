// Turns loose triangles into what the renderer draws, which has neither coloured vertices nor two-sided faces.
#pragma once

#include "scene/models/import/raw_model.hpp"
#include "scene/models/mesh.hpp"

namespace everstreet {

/// A triangle has one colour. With `fine`, a small model whose colours blend is first cut into smaller triangles.
enum class ColorDetail : bool { flat, fine };

Mesh to_mesh(const std::vector<RawTriangle>& triangles, const std::vector<Material>& materials, TexturePool& textures,
             ColorDetail detail);

}  // namespace everstreet
