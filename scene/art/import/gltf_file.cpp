// Flattens a glTF scene into triangles, in its rest pose.
#include <fmt/core.h>

#include <algorithm>
#include <glm/matrix.hpp>
#include <utility>

#include "scene/art/import/gltf_material.hpp"
#include "scene/art/import/gltf_rig.hpp"
#include "scene/art/import/gltf_values.hpp"

namespace everstreet {
namespace {

/// The accessors of a node's EXT_mesh_gpu_instancing, by name.
const tinygltf::Value& instance_accessors(const tinygltf::Node& node) {
  return gltf_member(gltf_extension(node.extensions, "EXT_mesh_gpu_instancing"), "attributes");
}

bool holds_triangles(const tinygltf::Primitive& primitive) {
  return primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION");
}

/// The corners of each triangle, as places in a primitive's list of `count` indices.
std::vector<std::array<std::size_t, 3>> triangle_places(int mode, std::size_t count) {
  std::vector<std::array<std::size_t, 3>> places;
  for (std::size_t last = 2; last < count; ++last) {
    if (mode == TINYGLTF_MODE_TRIANGLES && last % 3 == 2) places.push_back({last - 2, last - 1, last});
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP) places.push_back({last - 2 + last % 2, last - 1 - last % 2, last});
    if (mode == TINYGLTF_MODE_TRIANGLE_FAN) places.push_back({0, last - 1, last});
  }
  return places;
}

class GltfFlattener {
 public:
  GltfFlattener(InputFiles& files, TexturePool& textures, bool with_rig)
      : document_(files, with_rig), textures_(textures) {}

  RawModel flatten(bool with_rig) {
    place_nodes();
    size_up();
    if (with_rig) read_rig();
    for (const int index : shown_) {
      const tinygltf::Node& node = root().nodes[index];
      if (node.mesh < 0) continue;
      const tinygltf::Mesh& mesh = document_.item(root().meshes, node.mesh, "mesh");
      const std::vector<dmat4> copies = copies_of(index);
      for (const tinygltf::Primitive& primitive : mesh.primitives) {
        if (holds_triangles(primitive)) add_primitive(primitive, index, copies);
      }
      const std::string parent_name = parents_[index] < 0 ? "" : root().nodes[parents_[index]].name.substr(0, 256);
      model_.part_names.push_back(parent_name + "/" + node.name);
    }
    model_.up = UpAxis::y;
    return std::move(model_);
  }

 private:
  [[nodiscard]] const tinygltf::Model& root() const { return document_.root(); }

  /// Lists `nodes` and all below them, parents first.
  [[nodiscard]] std::vector<int> with_descendants(std::vector<int> nodes) const {
    for (std::size_t next = 0; next < nodes.size(); ++next) {
      const std::vector<int>& children = document_.item(root().nodes, nodes[next], "node").children;
      nodes.insert(nodes.end(), children.begin(), children.end());
      if (nodes.size() > root().nodes.size()) document_.files().refuse("its nodes do not form a tree");
    }
    return nodes;
  }

  void place_nodes() {
    const int count = static_cast<int>(root().nodes.size());
    parents_.assign(count, -1);
    for (int index = 0; index < count; ++index) {
      for (const int child : root().nodes[index].children) {
        parents_[&document_.item(root().nodes, child, "node") - root().nodes.data()] = index;
      }
    }
    std::vector<int> tops;
    for (int index = 0; index < count; ++index) {
      if (parents_[index] < 0) tops.push_back(index);
    }
    scene_from_node_.assign(count, dmat4(1.0));
    for (const int index : with_descendants(tops)) {
      const dmat4 above = parents_[index] < 0 ? dmat4(1.0) : scene_from_node_[parents_[index]];
      scene_from_node_[index] = above * parent_from_node(root().nodes[index]);
    }
    if (!root().scenes.empty()) tops = document_.item(root().scenes, std::max(root().defaultScene, 0), "scene").nodes;
    shown_ = with_descendants(tops);
  }

  void read_rig() {
    constexpr std::size_t most_bones = 2000;
    if ((root().skins.empty() && root().animations.empty()) || shown_.size() > most_bones) return;
    model_.rig = read_gltf_rig(document_, shown_);
    bone_of_node_.resize(root().nodes.size());
    for (std::size_t bone = 0; bone < shown_.size(); ++bone) bone_of_node_[shown_[bone]] = bone;
  }

  /// Keeps the two heaviest of each vertex's joints. A mesh without a skin moves with its own node.
  void bind_corners(const GltfGeometry& geometry, int node, bool is_skinned, std::vector<RawCorner>& corners) const {
    for (RawCorner& corner : corners) corner.joints.fill(bone_of_node_[node]);
    const dvec4* weights = is_skinned ? attribute(geometry, "WEIGHTS_0") : nullptr;
    const dvec4* indices = attribute(geometry, "JOINTS_0");
    for (std::size_t vertex = 0; is_skinned && vertex < corners.size(); ++vertex) {
      dvec4 weight = weights != nullptr ? weights[vertex] : dvec4(1, 0, 0, 0);
      std::array<double, 2> kept{};
      for (std::size_t rank = 0; rank < kept.size(); ++rank) {
        const int slot = std::ranges::max({0, 1, 2, 3}, {}, [&](int at) { return weight[at]; });
        if (!(weight[slot] > 0.0)) break;
        kept[rank] = std::exchange(weight[slot], 0.0);
        const int joint = document_.item(root().skins[root().nodes[node].skin].joints, indices[vertex][slot], "joint");
        std::fill(corners[vertex].joints.begin() + rank, corners[vertex].joints.end(), bone_of_node_[joint]);
      }
      if (kept[1] > 0.0) corners[vertex].second_weight = kept[1] / (kept[0] + kept[1]);
    }
  }

  [[nodiscard]] std::size_t length_of(int accessor) const {
    return document_.item(root().accessors, accessor, "accessor").count;
  }

  [[nodiscard]] std::size_t copy_count(const tinygltf::Node& node) const {
    std::size_t count = 1;
    const tinygltf::Value& accessors = instance_accessors(node);
    for (const std::string& name : accessors.Keys()) {
      count = std::max(count, length_of(integer_or(accessors.Get(name), -1)));
    }
    return count;
  }

  /// Refuses too large a scene before any of it is unpacked. Nodes can repeat a mesh, and meshes an accessor.
  void size_up() const {
    constexpr double most_values = 1e8;
    constexpr double values_per_primitive = 100.0;  // What starting on one costs.
    double triangles = 0.0;
    double values = 0.0;
    for (const int index : shown_) {
      const tinygltf::Node& node = root().nodes[index];
      if (node.mesh < 0) continue;
      const auto copies = static_cast<double>(copy_count(node));
      const std::size_t joints = node.skin < 0 ? 0 : document_.item(root().skins, node.skin, "skin").joints.size();
      values += 10 * copies;
      for (const tinygltf::Primitive& primitive : document_.item(root().meshes, node.mesh, "mesh").primitives) {
        values += values_per_primitive;
        if (!holds_triangles(primitive)) continue;
        const auto corners = static_cast<double>(primitive.indices < 0 ? document_.vertex_count(primitive)
                                                                       : length_of(primitive.indices));
        triangles += copies * (primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : corners - 2);
        values += 4.0 * joints;
        for (const auto& [name, accessor] : primitive.attributes) values += copies * (1.0 + length_of(accessor));
      }
      RawModel::check_triangle_count(static_cast<std::size_t>(std::clamp(triangles, 0.0, 1e18)), document_.files());
      if (values > most_values) document_.files().refuse("its meshes are too large or repeated too often; simplify it");
    }
  }

  /// Where a node's mesh stands in the scene: once, or once for each instance.
  [[nodiscard]] std::vector<dmat4> copies_of(int node) const {
    const std::size_t count = copy_count(root().nodes[node]);
    const auto column = [&](const char* name, dvec4 fallback) {
      const int accessor = integer_or(gltf_member(instance_accessors(root().nodes[node]), name), -1);
      std::vector<dvec4> values = accessor < 0 ? std::vector<dvec4>() : document_.elements(accessor);
      values.resize(count, fallback);
      return values;
    };
    const std::vector<dvec4> translations = column("TRANSLATION", dvec4(0.0));
    const std::vector<dvec4> turns = column("ROTATION", {0, 0, 0, 1});
    const std::vector<dvec4> scales = column("SCALE", dvec4(1.0));
    std::vector<dmat4> copies(count);
    for (std::size_t copy = 0; copy < count; ++copy) {
      copies[copy] = scene_from_node_[node] * placement_matrix(translations[copy], turns[copy], scales[copy]);
    }
    return copies;
  }

  /// The material's place in the model, and what was read of it.
  const std::pair<std::uint32_t, GltfMaterial>& material_of(int index) {
    if (!materials_.contains(index)) {
      const GltfMaterial read =
          index < 0 ? GltfMaterial{{{vec3(stand_in_albedo)}}}
                    : read_gltf_material(document_.item(root().materials, index, "material"), document_, textures_);
      materials_[index] = {model_.materials.size(), read};
      model_.materials.push_back(read.material);
    }
    return materials_[index];
  }

  /// One value for each vertex, or null if the primitive lacks it.
  [[nodiscard]] const dvec4* attribute(const GltfGeometry& geometry, const std::string& name) const {
    const auto found = geometry.attributes.find(name);
    if (found == geometry.attributes.end()) return nullptr;
    if (found->second.size() < geometry.attributes.at("POSITION").size()) {
      document_.files().refuse(fmt::format("a mesh has fewer {} values than vertices", name));
    }
    return found->second.data();
  }

  /// For each vertex, the blend of its joints at rest. The mesh's own node does not count (glTF 2.0, section 3.7.3).
  [[nodiscard]] std::vector<dmat4> rest_pose(const GltfGeometry& geometry, int skin_index, std::size_t count) const {
    if (bone_of_node_.empty()) document_.files().warn("it is rigged, and is drawn in its rest pose");
    const tinygltf::Skin& skin = document_.item(root().skins, skin_index, "skin");
    const auto binds =
        skin.inverseBindMatrices < 0 ? std::vector<dvec4>() : document_.elements(skin.inverseBindMatrices);
    std::vector<dmat4> joints;
    for (const int node : skin.joints) {
      const std::size_t at = 4 * joints.size();
      const dmat4 bind =
          at + 3 < binds.size() ? dmat4(binds[at], binds[at + 1], binds[at + 2], binds[at + 3]) : dmat4(1.0);
      joints.push_back(document_.item(scene_from_node_, node, "node") * bind);
    }
    std::vector<dmat4> blends(count, dmat4(0.0));
    for (int set = 0; geometry.attributes.contains(fmt::format("JOINTS_{}", set)); ++set) {
      const dvec4* indices = attribute(geometry, fmt::format("JOINTS_{}", set));
      const dvec4* weights = attribute(geometry, fmt::format("WEIGHTS_{}", set));
      for (std::size_t vertex = 0; vertex < count; ++vertex) {
        for (int slot = 0; slot < 4; ++slot) {
          const double weight = (weights != nullptr ? weights[vertex] : dvec4(1, 0, 0, 0))[slot];
          if (weight > 0) blends[vertex] += weight * document_.item(joints, indices[vertex][slot], "joint");
        }
      }
    }
    for (dmat4& blend : blends) blend = blend[3][3] > 0 ? blend / blend[3][3] : dmat4(1.0);
    return blends;
  }

  /// In the mesh's own axes.
  [[nodiscard]] std::vector<RawCorner> corners_of(const GltfGeometry& geometry, const GltfMaterial& material) const {
    const std::vector<dvec4>& positions = geometry.attributes.at("POSITION");
    std::vector<RawCorner> corners(positions.size());
    const auto place = [&](vec2 RawCorner::*member, const GltfPlacement& placement) {
      const dvec4* uvs = attribute(geometry, fmt::format("TEXCOORD_{}", placement.uv_set));
      for (std::size_t vertex = 0; vertex < corners.size() && uvs != nullptr; ++vertex) {
        corners[vertex].*member = placement.transform * dvec3(dvec2(uvs[vertex]), 1.0);
      }
    };
    place(&RawCorner::uv, material.color);
    place(&RawCorner::normal_uv, material.normal);
    place(&RawCorner::emission_uv, material.emission);
    const dvec4* normals = attribute(geometry, "NORMAL");
    const dvec4* colors = attribute(geometry, "COLOR_0");
    for (std::size_t vertex = 0; vertex < corners.size(); ++vertex) {
      corners[vertex].position = positions[vertex];
      if (normals != nullptr) corners[vertex].normal = normals[vertex];
      if (colors != nullptr) corners[vertex].color = colors[vertex];
    }
    return corners;
  }

  void add_primitive(const tinygltf::Primitive& primitive, int node, const std::vector<dmat4>& copies) {
    const int skin = root().nodes[node].skin;
    const auto& [material_index, material] = material_of(primitive.material);
    const GltfGeometry geometry = document_.geometry(primitive);
    std::vector<RawCorner> corners = corners_of(geometry, material);
    const auto places = triangle_places(geometry.mode, geometry.indices ? geometry.indices->size() : corners.size());
    RawModel::check_triangle_count(model_.triangles.size() + copies.size() * places.size(), document_.files());
    const bool is_skinned = skin >= 0 && geometry.attributes.contains("JOINTS_0");
    const std::vector<dmat4> blends = is_skinned ? rest_pose(geometry, skin, corners.size()) : std::vector<dmat4>();
    if (!bone_of_node_.empty()) bind_corners(geometry, node, is_skinned, corners);

    for (const dmat4& copy : copies) {
      std::vector<RawCorner> posed = corners;
      bool is_mirrored = false;
      for (std::size_t vertex = 0; vertex < posed.size(); ++vertex) {
        const dmat4& pose = is_skinned ? blends[vertex] : copy;
        is_mirrored = glm::determinant(dmat3(pose)) < 0;
        posed[vertex].position = pose * dvec4(posed[vertex].position, 1.0);
        posed[vertex].normal = glm::transpose(glm::inverse(dmat3(pose))) * dvec3(posed[vertex].normal);
      }
      for (const std::array<std::size_t, 3>& three : places) {
        RawTriangle triangle{.material = material_index,
                             .part = static_cast<std::uint32_t>(model_.part_names.size()),
                             .two_sided = material.two_sided};
        for (std::size_t corner = 0; corner < 3; ++corner) {
          const std::size_t place = three[is_mirrored ? 2 - corner : corner];
          triangle.corners[corner] =
              document_.item(posed, geometry.indices ? (*geometry.indices)[place] : place, "vertex");
        }
        model_.triangles.push_back(triangle);
      }
    }
  }

  GltfDocument document_;
  TexturePool& textures_;
  RawModel model_;
  std::vector<int> parents_;
  std::vector<dmat4> scene_from_node_;
  std::vector<int> shown_;
  std::vector<std::uint16_t> bone_of_node_;  ///< Empty if no rig is read.
  std::map<int, std::pair<std::uint32_t, GltfMaterial>> materials_;
};

}  // namespace

RawModel read_gltf(InputFiles& files, TexturePool& textures, bool with_rig) {
  return GltfFlattener(files, textures, with_rig).flatten(with_rig);
}

}  // namespace everstreet
