// Flattens a glTF scene into triangles, in its rest pose.
#include <fmt/core.h>

#include <algorithm>
#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

#include "scene/models/import/gltf_document.hpp"
#include "scene/models/import/raw_model.hpp"

namespace everstreet {
namespace {

const tinygltf::Value& gltf_member(const tinygltf::Value& object, const std::string& key) {
  static const tinygltf::Value nothing;
  return object.Has(key) ? object.Get(key) : nothing;
}

tinygltf::Value gltf_extension(const tinygltf::ExtensionMap& extensions, const std::string& name) {
  const auto found = extensions.find(name);
  return found == extensions.end() ? tinygltf::Value() : found->second;
}

double number_or(const tinygltf::Value& value, double fallback) {
  return value.IsNumber() ? value.GetNumberAsDouble() : fallback;
}

dvec4 vector_or(const tinygltf::Value& list, dvec4 fallback) {
  for (int index = 0; index < 4 && index < static_cast<int>(list.ArrayLen()); ++index) {
    fallback[index] = number_or(list.Get(index), fallback[index]);
  }
  return fallback;
}

dvec4 vector_or(const std::vector<double>& list, dvec4 fallback) {
  for (int index = 0; index < 4 && index < std::ssize(list); ++index) fallback[index] = list[index];
  return fallback;
}

/// A material, and how its texture lies on a mesh.
struct GltfPaint {
  std::uint32_t material = 0;
  bool two_sided = false;
  int uv_set = 0;
  dmat3 uv_transform{1.0};
};

/// KHR_texture_transform: scale, then turn, then move.
void place_texture(const tinygltf::TextureInfo& info, GltfPaint& paint) {
  const tinygltf::Value transform = gltf_extension(info.extensions, "KHR_texture_transform");
  const dvec4 scale = vector_or(gltf_member(transform, "scale"), dvec4(1.0));
  const dvec4 offset = vector_or(gltf_member(transform, "offset"), dvec4(0.0));
  const dmat3 turn = rotation<double>({0, 0, -1}, number_or(gltf_member(transform, "rotation"), 0.0));
  paint.uv_transform = {turn[0] * scale.x, turn[1] * scale.y, dvec3(offset.x, offset.y, 1.0)};
  paint.uv_set = static_cast<int>(number_or(gltf_member(transform, "texCoord"), info.texCoord));
}

float mean_channel(const Texture& texture, std::size_t channel) {
  std::uint64_t sum = 0;
  for (std::size_t at = channel; at < texture.rgba.size(); at += 4) sum += texture.rgba[at];
  return static_cast<float>(sum) / (255.0f * texture.width * texture.height);
}

/// Older files give a diffuse colour and a gloss instead.
tinygltf::PbrMetallicRoughness base_layer(const tinygltf::Material& source) {
  tinygltf::PbrMetallicRoughness layer = source.pbrMetallicRoughness;
  const tinygltf::Value old = gltf_extension(source.extensions, "KHR_materials_pbrSpecularGlossiness");
  if (!old.IsObject()) return layer;
  const dvec4 color = vector_or(gltf_member(old, "diffuseFactor"), dvec4(1.0));
  layer.baseColorFactor = {color.r, color.g, color.b, color.a};
  layer.baseColorTexture.index =
      static_cast<int>(number_or(gltf_member(gltf_member(old, "diffuseTexture"), "index"), -1));
  layer.metallicFactor = 0.0;
  layer.roughnessFactor = std::max(0.3, 1.0 - number_or(gltf_member(old, "glossinessFactor"), 0.3));
  return layer;
}

Material gltf_material(const tinygltf::Material& source, GltfDocument& document, TexturePool& textures) {
  const tinygltf::PbrMetallicRoughness layer = base_layer(source);
  const dvec4 factor = vector_or(layer.baseColorFactor, dvec4(1.0));
  Material material{vec3(factor), static_cast<float>(layer.roughnessFactor), static_cast<float>(layer.metallicFactor)};
  if (layer.metallicRoughnessTexture.index >= 0) {
    const std::optional<Texture> map = document.picture(layer.metallicRoughnessTexture.index);
    material.roughness *= map ? mean_channel(*map, 1) : 0.7f;
    material.metallic *= map ? mean_channel(*map, 2) : 0.0f;
  }
  if (layer.baseColorTexture.index >= 0) {
    if (std::optional<Texture> color = document.picture(layer.baseColorTexture.index)) {
      const double cutoff = source.alphaMode == "MASK" ? source.alphaCutoff : source.alphaMode == "BLEND" ? 0.5 : 0.0;
      for (std::size_t alpha = 3; alpha < color->rgba.size(); alpha += 4) {
        color->rgba[alpha] = color->rgba[alpha] >= 255.0 * cutoff ? 255 : 0;
      }
      material.cutout = has_holes(*color);
      material.texture = textures.share(std::move(*color));
    } else if (material.albedo == vec3(1.0f)) {
      material.albedo = vec3(stand_in_albedo);
    }
  }
  const tinygltf::Value transmission = gltf_extension(source.extensions, "KHR_materials_transmission");
  const bool is_clear = (source.alphaMode == "BLEND" && factor.a < 0.9) ||
                        number_or(gltf_member(transmission, "transmissionFactor"), 0.0) > 0.5;
  if (is_clear && !material.cutout) material.finish = Finish::glass;
  return material;
}

dmat4 parent_from_node(const tinygltf::Node& node) {
  dmat4 matrix(1.0);
  if (node.matrix.size() == 16) {
    for (int index = 0; index < 16; ++index) matrix[index / 4][index % 4] = node.matrix[index];
    return matrix;
  }
  const dvec4 turn = vector_or(node.rotation, {0, 0, 0, 1});
  const dvec4 scale = vector_or(node.scale, dvec4(1.0));
  const dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z)));
  return affine(dmat3(axes[0] * scale.x, axes[1] * scale.y, axes[2] * scale.z),
                dvec3(vector_or(node.translation, dvec4(0.0))));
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
  GltfFlattener(InputFiles& files, TexturePool& textures) : document_(files), textures_(textures) {}

  RawModel flatten() {
    place_nodes();
    for (const int index : shown_) {
      const tinygltf::Node& node = root().nodes[index];
      if (node.mesh < 0) continue;
      const tinygltf::Mesh& mesh = document_.item(root().meshes, node.mesh, "mesh");
      for (const tinygltf::Primitive& primitive : mesh.primitives) add_primitive(primitive, index);
      const std::string parent_name = parents_[index] < 0 ? "" : root().nodes[parents_[index]].name;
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

  const GltfPaint& paint_of(int material) {
    const auto [known, is_new] = paints_.try_emplace(material);
    GltfPaint& paint = known->second;
    if (!is_new) return paint;
    paint.material = model_.materials.size();
    model_.materials.push_back({vec3(stand_in_albedo)});
    if (material < 0) return paint;
    const tinygltf::Material& source = document_.item(root().materials, material, "material");
    model_.materials.back() = gltf_material(source, document_, textures_);
    paint.two_sided = source.doubleSided;
    place_texture(source.pbrMetallicRoughness.baseColorTexture, paint);
    return paint;
  }

  /// One value a vertex; `fallback` for each if the primitive lacks it.
  [[nodiscard]] std::vector<dvec4> attribute(const tinygltf::Primitive& primitive, const std::string& name,
                                             std::size_t count, dvec4 fallback) const {
    const auto found = primitive.attributes.find(name);
    std::vector<dvec4> values =
        found == primitive.attributes.end() ? std::vector(count, fallback) : document_.elements(found->second);
    if (values.size() < count) document_.files().refuse(fmt::format("a mesh has fewer {} values than vertices", name));
    return values;
  }

  /// For each vertex, the blend of its joints at rest. The mesh's own node does not count (glTF 2.0, section 3.7.3).
  [[nodiscard]] std::vector<dmat4> rest_pose(const tinygltf::Primitive& primitive, int skin_index,
                                             std::size_t count) const {
    document_.files().warn("it is rigged, and is drawn in its rest pose");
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
    for (int set = 0; primitive.attributes.contains(fmt::format("JOINTS_{}", set)); ++set) {
      const auto indices = attribute(primitive, fmt::format("JOINTS_{}", set), count, {});
      const auto weights = attribute(primitive, fmt::format("WEIGHTS_{}", set), count, {1, 0, 0, 0});
      for (std::size_t vertex = 0; vertex < count; ++vertex) {
        for (int slot = 0; slot < 4; ++slot) {
          const double weight = weights[vertex][slot];
          if (weight > 0) blends[vertex] += weight * document_.item(joints, indices[vertex][slot], "joint");
        }
      }
    }
    for (dmat4& blend : blends) blend = blend[3][3] > 0 ? blend / blend[3][3] : dmat4(1.0);
    return blends;
  }

  void add_primitive(const tinygltf::Primitive& primitive, int node) {
    if (!primitive.attributes.contains("POSITION")) return;
    const GltfPaint& paint = paint_of(primitive.material);
    const std::vector<dvec4> positions = attribute(primitive, "POSITION", 0, {});
    const std::size_t count = positions.size();
    const auto normals = attribute(primitive, "NORMAL", count, dvec4(0.0));
    const auto uvs = attribute(primitive, fmt::format("TEXCOORD_{}", paint.uv_set), count, dvec4(0.0));
    const auto colors = attribute(primitive, "COLOR_0", count, dvec4(1.0));
    const int skin = primitive.attributes.contains("JOINTS_0") ? root().nodes[node].skin : -1;
    const std::vector<dmat4> poses = skin < 0 ? std::vector{scene_from_node_[node]} : rest_pose(primitive, skin, count);

    std::vector<RawCorner> corners(count);
    bool is_mirrored = false;
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
      const dmat4& pose = poses[skin < 0 ? 0 : vertex];
      is_mirrored = glm::determinant(dmat3(pose)) < 0;
      corners[vertex] = {vec3(pose * dvec4(dvec3(positions[vertex]), 1.0)),
                         vec3(glm::transpose(glm::inverse(dmat3(pose))) * dvec3(normals[vertex])),
                         vec2(paint.uv_transform * dvec3(dvec2(uvs[vertex]), 1.0)), vec3(colors[vertex])};
    }

    const bool is_indexed = primitive.indices >= 0;
    const std::vector<dvec4> indices = is_indexed ? document_.elements(primitive.indices) : std::vector<dvec4>();
    for (const auto& places : triangle_places(primitive.mode, is_indexed ? indices.size() : count)) {
      if (model_.triangles.size() == RawModel::most_triangles) {
        document_.files().refuse(fmt::format("it has over {} triangles; simplify it", RawModel::most_triangles));
      }
      RawTriangle triangle{.material = paint.material,
                           .part = static_cast<std::uint32_t>(model_.part_names.size()),
                           .two_sided = paint.two_sided};
      for (std::size_t corner = 0; corner < 3; ++corner) {
        const std::size_t place = places[is_mirrored ? 2 - corner : corner];
        triangle.corners[corner] = document_.item(corners, is_indexed ? indices[place].x : place, "vertex");
      }
      model_.triangles.push_back(triangle);
    }
  }

  GltfDocument document_;
  TexturePool& textures_;
  RawModel model_;
  std::vector<int> parents_;
  std::vector<dmat4> scene_from_node_;
  std::vector<int> shown_;
  std::map<int, GltfPaint> paints_;
};

}  // namespace

RawModel read_gltf(InputFiles& files, TexturePool& textures) { return GltfFlattener(files, textures).flatten(); }

}  // namespace everstreet
