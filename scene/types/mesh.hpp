// Indexed triangles with their materials. Front faces wind anticlockwise.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/vectors.hpp"
#include "scene/types/material.hpp"

namespace everstreet {

struct Vertex {
  vec3 position_m{};
  vec3 normal{};
  vec2 uv{};                             ///< Metres, unless the material has a texture or says otherwise.
  float shade = 1.0f;                    ///< Baked dirt and crevice darkening: a factor on albedo, 0 to 1.
  std::uint16_t material = 0;            ///< The same at a triangle's three corners.
  std::array<std::uint8_t, 2> joints{};  ///< See Model for what a joint is.
  float second_weight = 0.0f;            ///< The share of `joints[1]`.
};

/// What a vertex has besides if its material is painted (see material_maps.hpp).
struct VertexPaint {
  vec3 tint{1.0f};  ///< Linear. It multiplies the albedo.
  vec2 normal_uv{};
  vec2 emission_uv{};
};

struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<Material> materials;
  std::vector<VertexPaint> paints{};  ///< One for each vertex, or none if no material is painted.

  [[nodiscard]] std::size_t triangle_count() const { return indices.size() / 3; }

  [[nodiscard]] Bounds bounds() const {
    Bounds box;
    for (const Vertex& vertex : vertices) box.hold(vertex.position_m);
    return box;
  }
};

}  // namespace everstreet
