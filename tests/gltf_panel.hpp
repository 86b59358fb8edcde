// Writes glTF files of one square metre, for the tests of materials.
#pragma once

#include <fmt/core.h>
#include <stb/stb_image_write.h>

#include <filesystem>
#include <fstream>
#include <functional>

#include "core/vectors.hpp"

namespace everstreet {

using Rgba = std::array<std::uint8_t, 4>;

/// `paint` is given a texel's column and row.
inline void write_picture(const std::filesystem::path& file, int side, const std::function<Rgba(int, int)>& paint) {
  std::vector<Rgba> texels(static_cast<std::size_t>(side) * side);
  for (int texel = 0; texel < side * side; ++texel) texels[texel] = paint(texel % side, texel / side);
  stbi_write_png(file.c_str(), side, side, 4, texels.data(), 0);
}

/// It faces +z. Seen from there, u rises to the right and v downwards. Its one texture is `picture`.
struct GltfPanel {
  std::string material = R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0})";
  std::string picture = "picture.png";
  std::string sampler{};
  vec4 uv_box{0, 0, 1, 1};  ///< Left, top, right and bottom.
  vec4 second_uv_box{0, 0, 1, 1};
  vec3 left_color{1.0f};
  vec3 right_color{1.0f};

  void write(const std::filesystem::path& file) const {
    std::vector<float> values;
    for (const vec2 at : {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)}) {
      const auto uv = [&](vec4 box) { return glm::mix(vec2(box.x, box.w), vec2(box.z, box.y), at); };
      const vec3 color = at.x == 0 ? left_color : right_color;
      values.insert(values.end(), {at.x, at.y, 0, uv(uv_box).x, uv(uv_box).y, uv(second_uv_box).x, uv(second_uv_box).y,
                                   color.r, color.g, color.b});
    }
    const std::filesystem::path data = std::filesystem::path(file).replace_extension(".bin");
    std::ofstream(data, std::ios::binary).write(reinterpret_cast<const char*>(values.data()), 160);
    std::ofstream(file) << fmt::format(
        R"({{"asset": {{"version": "2.0"}}, "nodes": [{{"mesh": 0}}], "materials": [{{{}}}],
        "meshes": [{{"primitives": [{{"mode": 5, "material": 0,
                    "attributes": {{"POSITION": 0, "TEXCOORD_0": 1, "TEXCOORD_1": 2, "COLOR_0": 3}}}}]}}],
        "textures": [{{"source": 0, "sampler": 0}}], "images": [{{"uri": "{}"}}], "samplers": [{{{}}}],
        "accessors": [{{"bufferView": 0, "byteOffset": 0, "componentType": 5126, "count": 4, "type": "VEC3"}},
                      {{"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 4, "type": "VEC2"}},
                      {{"bufferView": 0, "byteOffset": 20, "componentType": 5126, "count": 4, "type": "VEC2"}},
                      {{"bufferView": 0, "byteOffset": 28, "componentType": 5126, "count": 4, "type": "VEC3"}}],
        "bufferViews": [{{"buffer": 0, "byteLength": 160, "byteStride": 40}}],
        "buffers": [{{"uri": "{}", "byteLength": 160}}]}})",
        material, picture, sampler, data.filename().string());
  }
};

}  // namespace everstreet
