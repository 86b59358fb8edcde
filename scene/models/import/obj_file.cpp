// Reads Wavefront OBJ and MTL files.
#include <fmt/core.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "scene/models/import/raw_model.hpp"

namespace everstreet {
namespace {

namespace fs = std::filesystem;

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

/// Removes the first word from `text`, and returns it.
std::string_view take_word(std::string_view& text) {
  text = trimmed(text);
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  text.remove_prefix(word.size());
  return word;
}

/// Without a byte-order mark, and with continued lines joined.
std::string plain_text(std::string text) {
  if (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
  for (std::size_t at = text.find(" \\"); at != std::string::npos; at = text.find(" \\", at + 1)) {
    const std::size_t end = text.find_first_not_of('\r', at + 2);
    if (end != std::string::npos && text[end] == '\n') std::fill(&text[at], &text[end] + 1, ' ');
  }
  return text;
}

template <typename Number>
std::optional<Number> whole_word_as(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  Number number{};
  const auto result = std::from_chars(word.data(), word.data() + word.size(), number);
  return result.ec == std::errc() && result.ptr == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

/// Refuses the broken lines that tinyobjloader would pass over, and returns what follows each `mtllib`, which it would
/// split at spaces and strip of backslashes.
std::vector<std::string> scan_obj(std::string_view text, const InputFiles& files) {
  std::vector<std::string> libraries;
  std::int64_t vertices = 0;
  std::pair<std::int64_t, std::int64_t> highest_index_and_line{0, 0};
  for (std::int64_t number = 1; !text.empty(); ++number) {
    std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(text.size(), line.size() + (text.substr(line.size()).starts_with("\r\n") ? 2 : 1)));
    const std::string_view keyword = take_word(line);
    if (keyword == "mtllib") libraries.emplace_back(trimmed(line));
    line = line.substr(0, line.find('#'));
    if (keyword == "v") {
      for (int axis = 0; axis < 3; ++axis) {
        const std::optional<double> value = whole_word_as<double>(take_word(line));
        if (!value || !std::isfinite(*value))
          files.refuse(fmt::format("line {}: a vertex needs three numbers", number));
      }
      ++vertices;
    } else if (keyword == "f") {
      int corners = 0;
      for (std::string_view word = take_word(line); !word.empty(); word = take_word(line), ++corners) {
        const std::int64_t index = whole_word_as<std::int64_t>(word.substr(0, word.find('/'))).value_or(0);
        if (index == 0 || index < -vertices) files.refuse(fmt::format("line {}: a face names no known vertex", number));
        highest_index_and_line = std::max(highest_index_and_line, {index, number});
      }
      if (corners < 3) files.refuse(fmt::format("line {}: a face needs three corners", number));
    }
  }
  const auto [index, line] = highest_index_and_line;
  if (index > vertices) files.refuse(fmt::format("line {}: a face names vertex {} of {}", line, index, vertices));
  return libraries;
}

class ObjMaterials {
 public:
  ObjMaterials(const std::vector<std::string>& libraries, InputFiles& files) : files_(files) {
    const fs::path folder = files.model_file().parent_path();
    for (std::string_view names : libraries) {
      // One name with spaces, or several names.
      bool found = add_library(InputFiles::find(folder, names));
      const std::string written(names);
      if (found) continue;
      while (!names.empty()) found = add_library(InputFiles::find(folder, take_word(names))) || found;
      if (!found) files.warn(fmt::format("the material file {} is missing, so its materials are grey", written));
    }
    folders_.push_back(folder);
  }

  [[nodiscard]] const std::string& text() const { return text_; }

  /// As Blender reads and writes them: a texture replaces Kd, and Ns is 1000 (1 - roughness)^2.
  Material convert(const tinyobj::material_t& source, TexturePool& textures) {
    Material material;
    material.albedo = {source.diffuse[0], source.diffuse[1], source.diffuse[2]};
    material.roughness =
        source.roughness > 0 ? source.roughness : 1.0f - std::sqrt(std::max(source.shininess, 0.0f) / 1000.0f);
    material.metallic = source.metallic;
    std::optional<Texture> color = load(source.diffuse_texname);
    const bool is_black_or_white = material.albedo == vec3(0.0f) || material.albedo == vec3(1.0f);
    if (!source.diffuse_texname.empty() && is_black_or_white) material.albedo = vec3(stand_in_albedo);
    if (color) material.albedo = vec3(1.0f);
    if (source.alpha_texname != source.diffuse_texname) {
      if (const std::optional<Texture> mask = load(source.alpha_texname)) color = masked(color, *mask);
    }
    if (color) {
      material.cutout = has_holes(*color);
      material.texture = textures.share(std::move(*color));
    }
    // Some exporters write 0 for opaque.
    if (!material.cutout && source.dissolve > 0.0f && source.dissolve < 0.9f) material.finish = Finish::glass;
    return material;
  }

 private:
  bool add_library(const std::optional<fs::path>& file) {
    if (!file) return false;
    text_ += plain_text(files_.read(*file)) + "\n";
    folders_.push_back(file->parent_path());
    return true;
  }

  std::optional<Texture> load(const std::string& written) {
    std::string_view name = trimmed(written);
    if (name.size() >= 2 && name.starts_with('"') && name.ends_with('"')) name = name.substr(1, name.size() - 2);
    if (name.empty()) return {};
    for (const fs::path& folder : folders_) {
      const std::optional<fs::path> file = InputFiles::find(folder, name);
      if (!file) continue;
      if (!decoded_.contains(*file)) decoded_[*file] = decode_picture(files_.read(*file), file->string(), files_);
      return decoded_[*file];
    }
    files_.warn(fmt::format("the texture {} is missing, so its material has a plain colour", name));
    return {};
  }

  /// The mask's alpha, or its grey if it has no holes, becomes the colour's alpha.
  static Texture masked(const std::optional<Texture>& color, const Texture& mask) {
    Texture result = color.value_or(Texture{mask.width, mask.height, std::vector<std::uint8_t>(mask.rgba.size(), 255)});
    const int channel = has_holes(mask) ? 3 : 0;
    for (int row = 0; row < result.height; ++row) {
      for (int column = 0; column < result.width; ++column) {
        const int texel = row * mask.height / result.height * mask.width + column * mask.width / result.width;
        result.rgba[4 * (row * result.width + column) + 3] = mask.rgba[4 * texel + channel];
      }
    }
    return result;
  }

  InputFiles& files_;
  std::string text_;
  std::vector<fs::path> folders_;
  std::map<fs::path, std::optional<Texture>> decoded_;
};

RawCorner obj_corner(const tinyobj::attrib_t& attributes, const tinyobj::index_t& index,
                     const tinyobj::material_t* material, const InputFiles& files) {
  const auto item = [&](const std::vector<float>& values, int at, std::size_t size, std::string_view kind) {
    if (at < 0 || (at + 1U) * size > values.size()) files.refuse(fmt::format("a face names a missing {}", kind));
    return vec3(values[at * size], values[at * size + 1], size == 3 ? values[at * size + 2] : 0.0f);
  };
  RawCorner corner{item(attributes.vertices, index.vertex_index, 3, "vertex")};
  if (index.normal_index != -1) corner.normal = item(attributes.normals, index.normal_index, 3, "normal");
  if (index.texcoord_index != -1 && material != nullptr) {
    const tinyobj::texture_option_t& option = material->diffuse_texopt;
    const vec3 uv = item(attributes.texcoords, index.texcoord_index, 2, "texture coordinate");
    corner.uv = {uv.x * option.scale[0] + option.origin_offset[0],
                 1.0f - (uv.y * option.scale[1] + option.origin_offset[1])};
  }
  // Colours on vertices are sRGB, from 0 to 1 or to 255.
  vec3 color = item(attributes.colors, index.vertex_index, 3, "colour");
  if (color == vec3(1.0f)) return corner;
  if (std::max({color.r, color.g, color.b}) <= 1.0f) color *= 255.0f;
  const glm::uvec3 bytes(glm::clamp(color + 0.5f, 0.0f, 255.0f));
  corner.color = srgb(bytes.r << 16U | bytes.g << 8U | bytes.b);
  return corner;
}

}  // namespace

RawModel read_obj(InputFiles& files, TexturePool& textures) {
  const std::string text = plain_text(files.read(files.model_file()));
  ObjMaterials library(scan_obj(text, files), files);
  tinyobj::ObjReader reader;
  if (!reader.ParseFromString(text, library.text())) files.refuse(trimmed(reader.Error()));

  RawModel model;
  std::map<int, std::uint32_t> material_of;  // Only those in use, so that no other's texture is looked for.
  for (const tinyobj::shape_t& shape : reader.GetShapes()) {
    for (std::size_t face = 0; face < shape.mesh.indices.size() / 3; ++face) {
      if (model.triangles.size() == RawModel::most_triangles) {
        files.refuse(fmt::format("it has over {} triangles; simplify it", RawModel::most_triangles));
      }
      const int source_index = shape.mesh.material_ids.at(face);
      const tinyobj::material_t* source = source_index >= 0 ? &reader.GetMaterials().at(source_index) : nullptr;
      if (material_of.try_emplace(source_index, model.materials.size()).second) {
        model.materials.push_back(source ? library.convert(*source, textures) : Material{vec3(stand_in_albedo)});
      }
      // The format does not say which side is the front, and modelling programs show both.
      RawTriangle triangle{.material = material_of[source_index],
                           .part = static_cast<std::uint32_t>(model.part_names.size()),
                           .smoothing_group = shape.mesh.smoothing_group_ids.at(face),
                           .two_sided = true};
      for (std::size_t corner = 0; corner < 3; ++corner) {
        triangle.corners[corner] = obj_corner(reader.GetAttrib(), shape.mesh.indices[3 * face + corner], source, files);
      }
      model.triangles.push_back(triangle);
    }
    model.part_names.push_back(shape.name);
  }
  return model;
}

}  // namespace everstreet
