#include "gl/store/mesh_packing.hpp"

#include <algorithm>
#include <array>
#include <glm/packing.hpp>
#include <set>

#include "core/error.hpp"
#include "scene/types/material_maps.hpp"

namespace everstreet::gl {
namespace {

/// As pack_normal in shaders/include/maths.glsl.
uint packed_normal(vec3 normal) {
  const float sum = std::abs(normal.x) + std::abs(normal.y) + std::abs(normal.z);
  const vec3 point = sum > 0.0f ? normal / sum : vec3(0, 0, 1);
  const auto steps = [&](float part) {
    return static_cast<uint>((part + std::max(-point.z, 0.0f) * (part < 0.0f ? -1.0f : 1.0f)) * 2047.0f + 2047.5f);
  };
  return steps(point.x) | steps(point.y) << 12U;
}

uint unit_steps(float value, float steps) {
  return static_cast<uint>(2.0f * (std::clamp(value, 0.0f, 1.0f) * steps) + 1.0) / 2;
}

uint append_vertex(PackedMesh& packed, const Vertex& vertex, uint material) {
  packed.vertices.push_back(
      {vertex.position_m, packed_normal(vertex.normal) | unit_steps(vertex.shade, 255.0f) << 24U, vertex.uv, material});
  packed.joint_weights.push_back(vertex.joints[0] | vertex.joints[1] << 8U |
                                 unit_steps(vertex.second_weight, 65535.0f) << 16U);
  return packed.vertices.size() - 1;
}

/// A vertex of a painted material is followed by a twin that no triangle uses. It is posed like any other, which keeps
/// the two together, and holds the paint in the words that posing leaves alone.
void append_paint(PackedMesh& packed, const Vertex& vertex, const VertexPaint& paint) {
  PackedVertex& twin = packed.vertices[append_vertex(packed, vertex, glm::packHalf2x16(paint.emission_uv))];
  twin.uv = paint.normal_uv;
  twin.other_corners = glm::packUnorm4x8(vec4(glm::sqrt(paint.tint), 1.0f));
}

/// Gives each triangle a first corner of its own, copying a vertex where all three have started one already.
class TriangleWriter {
 public:
  TriangleWriter(const Mesh& mesh, std::span<const uint> material_words, PackedMesh& packed)
      : mesh_(mesh), material_words_(material_words), packed_(packed), copies_(mesh.vertices.size(), none) {}

  void add(std::array<uint, 3> corners) {
    constexpr uint longest_offset = 32000;
    for (const uint corner : corners) {
      if (copies_[corner] == none || packed_.vertices.size() - copies_[corner] > longest_offset) copy(corner);
    }
    const auto is_free = [&](uint corner) { return packed_.vertices[copies_[corner]].other_corners == 0; };
    const auto* const free_corner = std::ranges::find_if(corners, is_free);
    if (free_corner == corners.end()) {
      copy(corners[0]);
    } else {
      std::ranges::rotate(corners, corners.begin() + (free_corner - corners.data()));
    }
    const auto [a, b, c] = std::array{copies_[corners[0]], copies_[corners[1]], copies_[corners[2]]};
    packed_.vertices[a].other_corners = ((b - a) & 0xffffU) | (c - a) << 16U;
    for (const uint index : {a, b, c}) packed_.indices.push_back(index);
  }

 private:
  void copy(uint corner) {
    const Vertex& vertex = mesh_.vertices[corner];
    copies_[corner] = append_vertex(packed_, vertex, material_words_[vertex.material]);
    if (is_painted(mesh_.materials[vertex.material])) append_paint(packed_, vertex, mesh_.paints.at(corner));
  }

  const Mesh& mesh_;
  std::span<const uint> material_words_;
  PackedMesh& packed_;
  std::vector<uint> copies_;  ///< Each vertex's latest place in the packed mesh.
};

enum class TriangleGroup { level, one_sided, two_sided };

TriangleGroup group_of(const Mesh& mesh, std::array<uint, 3> corners, bool is_ground) {
  for (const uint corner : corners) {
    EVERSTREET_ASSERT(corner < mesh.vertices.size() && mesh.vertices[corner].material < mesh.materials.size());
  }
  const Material& material = mesh.materials[mesh.vertices[corners[0]].material];
  if (material.cutout || is_two_sided(material.finish)) return TriangleGroup::two_sided;
  const auto is_level = [&](uint corner) { return mesh.vertices[corner].normal.z > 0.95f; };
  return is_ground && std::ranges::all_of(corners, is_level) ? TriangleGroup::level : TriangleGroup::one_sided;
}

/// The vertices that reach farthest towards the faces, edges and corners of a cube.
struct Extremes {
  static constexpr int count = 28;  // 26, and then the last again, so that the loop over them fills whole vectors.
  static constexpr std::array<std::array<float, count>, 3> directions = [] {
    std::array<std::array<float, count>, 3> axes{};
    for (int index = 0; index < count; ++index) {
      const int cell = std::min(index < 13 ? index : index + 1, 26);
      const std::array steps{cell % 3 - 1, cell / 3 % 3 - 1, cell / 9 - 1};
      for (int axis = 0; axis < 3; ++axis) axes[axis][index] = static_cast<float>(steps[axis]);
    }
    return axes;
  }();

  Extremes() { reaches_m.fill(-1e30f); }

  void hold(const Vertex& vertex) {
    const vec3 at_m = vertex.position_m;
    const auto reach_m = [&](int index) {
      return at_m.x * directions[0][index] + at_m.y * directions[1][index] + at_m.z * directions[2][index];
    };
    int beaten = 0;
    for (int index = 0; index < count; ++index) beaten += reach_m(index) > reaches_m[index] ? 1 : 0;
    for (int index = 0; beaten > 0 && index < count; ++index) {
      if (reach_m(index) <= reaches_m[index]) continue;
      reaches_m[index] = reach_m(index);
      vertices[index] = &vertex;
    }
  }

  std::array<float, count> reaches_m{};
  std::array<const Vertex*, count> vertices{};
};

}  // namespace

uint material_word(uint index, const Material& material, ClassId label) {
  return index | static_cast<uint>(label) << 16U | static_cast<uint>(material.finish) << 24U;
}

PackedMesh pack_mesh(const Mesh& mesh, std::span<const uint> material_words, bool is_ground) {
  std::array<std::vector<std::array<uint, 3>>, 3> groups;
  groups[static_cast<int>(TriangleGroup::one_sided)].reserve(mesh.indices.size() / 3);
  for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
    const std::array corners{mesh.indices[first], mesh.indices[first + 1], mesh.indices[first + 2]};
    groups[static_cast<int>(group_of(mesh, corners, is_ground))].push_back(corners);
  }
  PackedMesh packed;
  const std::size_t likely_vertices = mesh.vertices.size() + mesh.indices.size() / 6;
  packed.vertices.reserve(likely_vertices);
  packed.joint_weights.reserve(likely_vertices);
  packed.indices.reserve(mesh.indices.size());
  TriangleWriter writer(mesh, material_words, packed);
  for (const auto& group : groups) {
    for (const std::array<uint, 3>& corners : group) writer.add(corners);
  }
  packed.lod.vertex_count = packed.vertices.size();
  packed.lod.level_indices = 3 * groups[0].size();
  packed.lod.one_sided_indices = packed.lod.level_indices + 3 * groups[1].size();
  packed.lod.two_sided_indices = 3 * groups[2].size();
  return packed;
}

VertexPaint unpack_paint(const PackedVertex& twin) {
  const vec3 root(glm::unpackUnorm4x8(twin.other_corners));
  return {root * root, twin.uv, glm::unpackHalf2x16(twin.material)};
}

PackedMesh pack_hull(const Model& model) {
  std::vector<Extremes> joints;
  for (const Lod& lod : model.lods) {
    for (const Vertex& vertex : lod.mesh.vertices) {
      const std::size_t joint = vertex.joints[vertex.second_weight > 0.5f ? 1 : 0];
      if (joint >= joints.size()) joints.resize(joint + 1);
      joints[joint].hold(vertex);
    }
  }
  PackedMesh hull;
  std::set<const Vertex*> taken;
  for (const Extremes& extremes : joints) {
    for (const Vertex* vertex : extremes.vertices) {
      if (vertex != nullptr && taken.insert(vertex).second) append_vertex(hull, *vertex, 0);
    }
  }
  return hull;
}

}  // namespace everstreet::gl
