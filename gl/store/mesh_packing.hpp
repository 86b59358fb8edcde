// Turns a mesh into the vertices and indices that the shaders read.
#pragma once

#include <span>
#include <vector>

#include "gl/plan/layout.hpp"
#include "scene/types/model.hpp"

namespace everstreet::gl {

struct PackedMesh {
  std::vector<PackedVertex> vertices;
  std::vector<uint> joint_weights;  ///< One for each vertex.
  std::vector<uint> indices;
  PackedLod lod{};  ///< Its counts; where it lies is for the caller to fill in.
};

/// The `material` word of a vertex.
uint material_word(uint index, const Material& material, ClassId label);

/// `material_words` has one for each of the mesh's materials. Only a ground has triangles that cast no shadow.
PackedMesh pack_mesh(const Mesh& mesh, std::span<const uint> material_words, bool is_ground);

/// From the packed vertex that follows one of a painted material.
VertexPaint unpack_paint(const PackedVertex& twin);

/// The vertices of all LODs that lie farthest in many directions, for each joint. It has no triangles.
PackedMesh pack_hull(const Model& model);

}  // namespace everstreet::gl
