#include "scene/art/import/to_mesh.hpp"

#include <algorithm>

#include "scene/art/import/topology.hpp"

namespace everstreet {

std::vector<Material> drawn_materials(const RawModel& model) {
  const auto needs_paint = [](const RawCorner& corner) {
    return corner.color != vec3(1.0f) || corner.normal_uv != corner.uv || corner.emission_uv != corner.uv;
  };
  std::vector<RawMaterial> sources = model.materials;
  for (const RawTriangle& triangle : model.triangles) {
    if (std::ranges::any_of(triangle.corners, needs_paint)) sources[triangle.material].maps.is_painted = true;
  }
  std::vector<Material> materials;
  for (const RawMaterial& source : sources) {
    Material& material = materials.emplace_back(source.base);
    if (source.maps != MaterialMaps()) material.maps = std::make_shared<const MaterialMaps>(source.maps);
  }
  return materials;
}

Mesh to_mesh(const std::vector<RawTriangle>& triangles, const std::vector<Material>& materials) {
  struct PaintedVertex {
    Vertex vertex;
    VertexPaint paint;
  };
  std::vector<PaintedVertex> loose;
  for (const RawTriangle& triangle : triangles) {
    std::array<PaintedVertex, 3> vertices;
    std::ranges::transform(triangle.corners, vertices.begin(), [&](const RawCorner& corner) {
      return PaintedVertex{{.position_m = corner.position,
                            .normal = corner.normal,
                            .uv = corner.uv,
                            .material = static_cast<std::uint16_t>(triangle.material),
                            .joints = {static_cast<std::uint8_t>(triangle.joint + corner.joints[0]),
                                       static_cast<std::uint8_t>(triangle.joint + corner.joints[1])},
                            .second_weight = corner.second_weight},
                           {glm::clamp(corner.color, 0.0f, 1.0f), corner.normal_uv, corner.emission_uv}};
    });
    loose.insert(loose.end(), vertices.begin(), vertices.end());
    if (!triangle.two_sided || materials[triangle.material].cutout) continue;
    for (PaintedVertex& back : vertices) back.vertex.normal = -back.vertex.normal;
    loose.insert(loose.end(), vertices.rbegin(), vertices.rend());
  }

  Mesh mesh{.indices = number_equal_values(loose), .materials = materials};
  const bool has_paints = std::ranges::any_of(materials, is_painted);
  for (std::size_t corner = 0; corner < loose.size(); ++corner) {
    if (mesh.indices[corner] < mesh.vertices.size()) continue;
    mesh.vertices.push_back(loose[corner].vertex);
    if (has_paints) mesh.paints.push_back(loose[corner].paint);
  }
  return mesh;
}

}  // namespace everstreet
