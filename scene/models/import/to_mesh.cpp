#include "scene/models/import/to_mesh.hpp"

#include <algorithm>
#include <cmath>

#include "scene/models/import/topology.hpp"

namespace everstreet {
namespace {

// Colours on vertices are drawn from a texture that holds every colour of six bits a channel.
constexpr int color_levels = 64;
constexpr int color_chart_side = 512;

Texture color_chart() {
  Texture chart{color_chart_side, color_chart_side, {}};
  for (int index = 0; index < color_chart_side * color_chart_side; ++index) {
    for (const int level : {index / color_levels / color_levels, index / color_levels, index, color_levels - 1}) {
      chart.rgba.push_back(level % color_levels * 255 / (color_levels - 1));
    }
  }
  return chart;
}

vec2 color_chart_uv(vec3 linear) {
  int index = 0;
  for (int channel = 0; channel < 3; ++channel) {
    const float value = std::min(linear[channel], 1.0f);
    const float encoded =
        value > 0.0031308f ? 1.055f * math::pow(value, 1 / 2.4f) - 0.055f : 12.92f * std::max(0.0f, value);
    index = index * color_levels + static_cast<int>(std::round(encoded * (color_levels - 1)));
  }
  const ivec2 texel(index % color_chart_side, index / color_chart_side);
  return (vec2(texel) + 0.5f) / static_cast<float>(color_chart_side);
}

RawCorner halfway(const RawCorner& a, const RawCorner& b) {
  const vec3 normal = a.normal + b.normal;
  return {0.5f * (a.position + b.position), glm::length(normal) > 0.0f ? glm::normalize(normal) : a.normal,
          0.5f * (a.uv + b.uv), 0.5f * (a.color + b.color)};
}

/// Every triangle is cut alike, so that no cracks open.
std::vector<RawTriangle> cut_for_blends(std::vector<RawTriangle> triangles) {
  constexpr std::size_t budget = 4096;
  const auto blends = [](const RawTriangle& triangle) {
    const auto& [a, b, c] = triangle.corners;
    return glm::distance(a.color, b.color) + glm::distance(a.color, c.color) > 0.1f;
  };
  while (4 * triangles.size() <= budget && std::ranges::any_of(triangles, blends)) {
    std::vector<RawTriangle> quarters;
    for (RawTriangle triangle : triangles) {
      const auto [a, b, c] = triangle.corners;
      const RawCorner ab = halfway(a, b);
      const RawCorner bc = halfway(b, c);
      const RawCorner ca = halfway(c, a);
      for (const auto& corners : {std::array{a, ab, ca}, {ab, b, bc}, {ca, bc, c}, {ab, bc, ca}}) {
        triangle.corners = corners;
        quarters.push_back(triangle);
      }
    }
    triangles = std::move(quarters);
  }
  return triangles;
}

/// `charted`: the material's texture is the colour chart. Under a texture of its own, colours only darken.
std::array<Vertex, 3> vertices_of(const RawTriangle& triangle, bool charted) {
  const vec3 color = (triangle.corners[0].color + triangle.corners[1].color + triangle.corners[2].color) / 3.0f;
  std::array<Vertex, 3> vertices;
  for (std::size_t index = 0; index < 3; ++index) {
    const RawCorner& corner = triangle.corners[index];
    const float brightest = std::max({corner.color.r, corner.color.g, corner.color.b});
    vertices[index] = {corner.position,
                       corner.normal,
                       charted ? color_chart_uv(color) : corner.uv,
                       charted ? 1.0f : std::clamp(brightest, 0.0f, 1.0f),
                       static_cast<std::uint16_t>(triangle.material),
                       {triangle.joint, triangle.joint}};
  }
  return vertices;
}

}  // namespace

Mesh to_mesh(const std::vector<RawTriangle>& triangles, const std::vector<Material>& materials, TexturePool& textures,
             ColorDetail detail) {
  Mesh mesh{.materials = materials};
  std::shared_ptr<const Texture> chart;
  for (const RawTriangle& triangle : triangles) {
    Material& material = mesh.materials[triangle.material];
    const auto is_colored = [](const RawCorner& corner) { return corner.color != vec3(1.0f); };
    if (material.texture || std::ranges::none_of(triangle.corners, is_colored)) continue;
    if (!chart) chart = textures.share(color_chart());
    material.texture = chart;
  }

  std::vector<Vertex> loose;
  for (const RawTriangle& triangle : chart&& detail == ColorDetail::fine ? cut_for_blends(triangles) : triangles) {
    const Material& material = mesh.materials[triangle.material];
    std::array<Vertex, 3> vertices = vertices_of(triangle, chart && material.texture == chart);
    loose.insert(loose.end(), vertices.begin(), vertices.end());
    if (!triangle.two_sided || material.cutout) continue;
    for (Vertex& vertex : vertices) vertex.normal = -vertex.normal;
    loose.insert(loose.end(), vertices.rbegin(), vertices.rend());
  }
  mesh.indices = number_equal_values(loose);
  for (std::size_t corner = 0; corner < loose.size(); ++corner) {
    if (mesh.indices[corner] == mesh.vertices.size()) mesh.vertices.push_back(loose[corner]);
  }
  return mesh;
}

}  // namespace everstreet
