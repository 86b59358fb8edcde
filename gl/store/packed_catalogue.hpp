// Every model of a catalogue as the tables that the shaders read, on the host.
#pragma once

#include <vector>

#include "gl/store/mesh_packing.hpp"
#include "scene/art/catalogue/catalogue.hpp"

namespace everstreet::gl {

/// A lamp reaches as far as it gives about a lux.
PackedLight packed_light(const LightSource& source);

struct PackedCatalogue {
  /// `first_vertex` is where the vertices will lie in the vertex buffer.
  PackedCatalogue(const Catalogue& catalogue, const ClassTable& classes, uint first_vertex);

  std::vector<Material> materials;  ///< Each once.
  std::vector<PackedModel> models;
  std::vector<PackedLod> lods;
  std::vector<JointPose> joints;
  std::vector<PackedLight> lights;
  std::vector<PackedLandmark> landmarks;
  std::vector<PackedVertex> vertices;
  std::vector<uint> joint_weights;
  std::vector<uint> indices;
};

}  // namespace everstreet::gl
