// A user's model between its file and the catalogue: loose triangles, whatever the format.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scene/art/import/input_files.hpp"
#include "scene/art/import/pictures.hpp"
#include "scene/art/import/raw_rig.hpp"
#include "scene/types/material_maps.hpp"

namespace everstreet {

struct RawCorner {
  vec3 position{};
  vec3 normal{};  ///< Zero where the file has none.
  vec2 uv{};      ///< From the top left of the picture.
  vec3 color{1.0f};
  vec2 normal_uv{};  ///< These two equal `uv` unless their map is placed otherwise.
  vec2 emission_uv{};
  /// The two bones that move it most, until they are renumbered as the joints of the model's clips.
  std::array<std::uint16_t, 2> joints{};
  float second_weight = 0.0f;
};

struct RawMaterial {
  Material base;
  MaterialMaps maps{};
};

struct RawTriangle {
  std::array<RawCorner, 3> corners;
  std::uint32_t material = 0;
  std::uint32_t part = 0;
  std::uint32_t smoothing_group = 0;  ///< 0 for none.
  std::uint8_t joint = 0;             ///< Of a wheel.
  bool two_sided = false;

  /// Its length is twice the area.
  [[nodiscard]] vec3 area_normal() const {
    return glm::cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position);
  }
};

struct RawModel {
  std::vector<RawTriangle> triangles;
  std::vector<RawMaterial> materials;
  std::vector<std::string> part_names;
  std::optional<UpAxis> up;  ///< Where the format lays it down.
  RawRig rig{};              ///< Without bones, unless it is a person who is rigged or animated.
  mat4 placement{1.0f};      ///< What has been done to the triangles since they were read.

  static constexpr std::size_t most_triangles = 4'000'000;
  static constexpr std::size_t most_materials = 10'000;

  static void check_triangle_count(std::size_t count, const InputFiles& files) {
    if (count > most_triangles)
      files.refuse("it has over " + std::to_string(most_triangles) + " triangles; simplify it");
  }

  [[nodiscard]] Bounds bounds() const {
    Bounds box;
    for (const RawTriangle& triangle : triangles) {
      for (const RawCorner& corner : triangle.corners) box.hold(corner.position);
    }
    return box;
  }
};

/// For a face that names no material, or whose texture is missing and whose own colour is black or white.
inline constexpr float stand_in_albedo = 0.5f;

RawModel read_obj(InputFiles& files, TexturePool& textures);
/// Reads .gltf and .glb.
RawModel read_gltf(InputFiles& files, TexturePool& textures, bool with_rig);

}  // namespace everstreet
