// Models as the tables that the shaders read, on the host.
#pragma once

#include <span>
#include <vector>

#include "gl/store/mesh_packing.hpp"

namespace everstreet::gl {

/// A lamp reaches as far as it gives about a lux.
PackedLight packed_light(const LightSource& source);

/// Rows of one table name those of another by their place here.
struct PackedModels {
  /// `first_vertex` is where the vertices will lie in the vertex buffer.
  PackedModels(std::span<const Model> sources, const ClassTable& classes, uint first_vertex = 0);
  /// A chunk's ground is drawn as a model of one LOD.
  explicit PackedModels(const Mesh& ground);

  std::vector<Material> materials;
  std::vector<PackedModel> models;
  std::vector<Bounds> caster_bounds;  ///< For each model: round all that casts a shadow, at any level of detail.
  std::vector<PackedLod> lods;
  std::vector<JointPose> joints;
  std::vector<PackedLight> lights;
  std::vector<PackedLandmark> landmarks;
  std::vector<PackedVertex> vertices;
  std::vector<uint> joint_weights;  ///< One for each vertex, unless it is a ground's.
  std::vector<uint> indices;
};

}  // namespace everstreet::gl
