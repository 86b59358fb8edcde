// Reads the nodes of a glTF scene as bones, and samples its walk and its idle.
#pragma once

#include <span>

#include "scene/art/import/gltf_document.hpp"
#include "scene/art/import/raw_rig.hpp"

namespace everstreet {

dmat4 placement_matrix(dvec4 translation, dvec4 turn, dvec4 scale);
dmat4 parent_from_node(const tinygltf::Node& node);

/// `nodes` lists those of the scene, parents first. Each becomes the bone of that number.
RawRig read_gltf_rig(const GltfDocument& document, std::span<const int> nodes);

}  // namespace everstreet
