// What a user's material can have beyond a built-in one. Scenes without any are drawn by shaders that leave it out.
#pragma once

#include <array>

#include "scene/types/material.hpp"

namespace everstreet {

/// What a texture shows where a coordinate leaves the range from 0 to 1.
enum class Wrap : std::uint8_t { repeat, clamp, mirror };

/// Along u and along v.
using Wraps = std::array<Wrap, 2>;

struct MaterialMaps {
  Wraps color_wraps{};
  /// Linear, as in glTF: red is towards rising u, green towards falling v, and blue out of the surface.
  std::shared_ptr<const Texture> normal_map;
  Wraps normal_wraps{};
  vec3 emission{};  ///< Linear, and 1 for the white of a screen. The map multiplies it.
  std::shared_ptr<const Texture> emission_map;
  Wraps emission_wraps{};
  /// Whether its vertices' entries in Mesh::paints count. If not, `uv` places every map.
  bool is_painted = false;

  bool operator==(const MaterialMaps&) const = default;
};

inline bool is_painted(const Material& material) { return material.maps && material.maps->is_painted; }

}  // namespace everstreet
