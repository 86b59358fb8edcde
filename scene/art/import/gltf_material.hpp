// Turns a glTF material into ours.
#pragma once

#include "scene/art/import/gltf_document.hpp"
#include "scene/art/import/raw_model.hpp"

namespace everstreet {

/// How a texture lies on a mesh.
struct GltfPlacement {
  int uv_set = 0;
  dmat3 transform{1.0};
};

struct GltfMaterial {
  RawMaterial material;
  bool two_sided = false;
  GltfPlacement color;
  GltfPlacement normal;  ///< These two are the colour's where there is no such map.
  GltfPlacement emission;
};

GltfMaterial read_gltf_material(const tinygltf::Material& source, GltfDocument& document, TexturePool& textures);

}  // namespace everstreet
