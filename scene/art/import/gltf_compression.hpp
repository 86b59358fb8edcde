// Unpacks glTF's compressed geometry: Draco primitives and meshopt buffer views.
#pragma once

#include "scene/art/import/gltf_document.hpp"

namespace everstreet {

/// `extension` is the primitive's KHR_draco_mesh_compression.
GltfGeometry decode_draco(const tinygltf::Primitive& primitive, const tinygltf::Value& extension,
                          const GltfDocument& document);

/// `extension` is a buffer view's EXT_meshopt_compression, and `packed` the bytes that it names.
std::string decode_meshopt(const tinygltf::Value& extension, std::string_view packed, InputFiles& files);

}  // namespace everstreet
