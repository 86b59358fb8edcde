#include "gl/drawn_objects.hpp"

#include <algorithm>
#include <map>

#include "gl/store/mesh_packing.hpp"
#include "scene/art/materials/palettes.hpp"
#include "scene/types/material_maps.hpp"

namespace everstreet::gl {
namespace {

/// As palette_color in shaders/materials/material.glsl.
Material with_palette_color(Material material, uint appearance) {
  uint bits = appearance + static_cast<uint>(material.palette) * 0x9e3779b1U;
  bits = (bits ^ bits >> 16U) * 0x85ebca6bU;
  bits = (bits ^ bits >> 13U) * 0xc2b2ae35U;
  material.albedo *=
      palette_colors(std::exchange(material.palette, Palette::none))[(bits ^ bits >> 16U) % palette_size];
  return material;
}

Vertex unpacked(const PackedVertex& packed, const PoseRecord& pose) {
  const mat3 lean = lean_on(pose.now.slope, pose.stays_upright != 0);
  const uint bits = packed.normal_and_shade;
  const vec2 flat = (vec2(bits & 0xfffU, bits >> 12U & 0xfffU) - 2047.0f) / 2047.0f;
  const float up = 1.0f - std::abs(flat.x) - std::abs(flat.y);
  const vec2 side = flat - std::max(-up, 0.0f) * vec2(flat.x < 0.0f ? -1 : 1, flat.y < 0.0f ? -1 : 1);
  return {lean * (packed.position_m * pose.scale), glm::normalize(lean * (vec3(side, up) / pose.scale)), packed.uv,
          static_cast<float>(bits >> 24U) / 255.0f};
}

void add_triangles(Mesh& mesh, const SceneStore& store, const DrawCommand& command, const PoseRecord& pose) {
  const auto indices = store.indices().read<uint>(command.index_count, command.first_index);
  const auto [lowest, highest] = std::ranges::minmax(indices);
  std::map<uint, std::uint16_t> materials;
  const std::size_t first = mesh.vertices.size();
  const auto material_of = [&](const PackedVertex& packed) -> const Material& {
    return store.material(packed.material & 0xffffU);
  };
  const auto read = [&](uint from, uint count) {
    return store.vertices().read<PackedVertex>(count, command.base_vertex + from);
  };
  std::vector<PackedVertex> vertices = read(lowest, highest - lowest + 1);
  for (std::size_t index = 0; index < vertices.size(); ++index) {
    const PackedVertex packed = vertices[index];
    const auto [entry, is_new] = materials.try_emplace(packed.material, mesh.materials.size());
    if (is_new) {
      mesh.materials.emplace_back(with_palette_color(material_of(packed), pose.appearance)).label =
          static_cast<ClassId>(packed.material >> 16U & 0xffU);
    }
    mesh.vertices.emplace_back(unpacked(packed, pose)).material = entry->second;
    if (!is_painted(material_of(packed))) continue;
    // The next one is its paint, and lies beyond the range if this is the last.
    const PackedVertex twin = ++index < vertices.size() ? vertices[index] : read(highest + 1, 1)[0];
    mesh.vertices.push_back(mesh.vertices.back());
    mesh.paints.resize(mesh.vertices.size() - 2);
    mesh.paints.resize(mesh.vertices.size(), unpack_paint(twin));
  }
  if (!mesh.paints.empty()) mesh.paints.resize(mesh.vertices.size());
  for (const uint index : indices) mesh.indices.push_back(first + index - lowest);
}

}  // namespace

std::vector<DrawnObject> read_drawn_objects(const SceneStore& store,
                                            const std::vector<std::vector<DrawCommand>>& commands) {
  std::vector<DrawnObject> objects;
  std::map<uint, std::pair<std::size_t, std::size_t>> pass_and_place;
  for (std::size_t pass = 0; pass < commands.size(); ++pass) {
    for (const DrawCommand& command : commands[pass]) {
      const auto [entry, is_new] = pass_and_place.try_emplace(command.base_instance, pass, objects.size());
      if (entry->second.first != pass) continue;
      const PoseRecord pose = store.read_pose(command.base_instance);
      if (is_new) {
        const std::optional<uint> model = store.model_number(pose);
        objects.push_back(
            {model ? joined_id(pose.id) : 0, model, pose.now.position_m, pose.now.yaw_rad, pass == pass_camera});
      }
      add_triangles(objects[entry->second.second].mesh, store, command, pose);
    }
  }
  return objects;
}

}  // namespace everstreet::gl
