// Reads Wavefront OBJ and MTL files.
#include <fmt/core.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <cmath>

#include "scene/art/import/obj_scan.hpp"
#include "scene/art/import/raw_model.hpp"
#include "scene/art/import/transparency.hpp"
#include "scene/art/kit/polygon.hpp"

namespace everstreet {
namespace {

namespace fs = std::filesystem;

/// Blender writes a normal map as a bump map, which is otherwise grey.
bool looks_like_normals(const Texture& texture) {
  const vec3 mean = mean_texel(texture);
  return mean.b > 0.7f && glm::distance(vec2(mean), vec2(0.5f)) < 0.15f;
}

Wraps wraps_of(const tinyobj::texture_option_t& option) {
  return option.clamp ? Wraps{Wrap::clamp, Wrap::clamp} : Wraps{};
}

const tinyobj::texture_option_t& normal_option(const tinyobj::material_t& source) {
  return source.normal_texname.empty() ? source.bump_texopt : source.normal_texopt;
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
  RawMaterial convert(const tinyobj::material_t& source, TexturePool& textures) {
    RawMaterial made;
    Material& material = made.base;
    material.albedo = {source.diffuse[0], source.diffuse[1], source.diffuse[2]};
    material.roughness =
        source.roughness > 0 ? source.roughness : 1.0f - std::sqrt(std::max(source.shininess, 0.0f) / 1000.0f);
    material.metallic = source.metallic;
    std::optional<Texture> color = load(source.diffuse_texname, Texels::colors);
    const bool is_black_or_white = material.albedo == vec3(0.0f) || material.albedo == vec3(1.0f);
    if (!source.diffuse_texname.empty() && is_black_or_white) material.albedo = vec3(stand_in_albedo);
    if (color) material.albedo = vec3(1.0f);
    if (source.alpha_texname != source.diffuse_texname) {
      if (const std::optional<Texture> mask = load(source.alpha_texname, Texels::data)) color = masked(color, *mask);
    }
    // Some exporters write 0 for opaque.
    const float opacity = source.dissolve > 0.0f ? source.dissolve : 1.0f;
    settle_transparency(material, color, {.mode = AlphaMode::blend, .opacity = opacity, .name = source.name},
                        files_.class_id());
    if (color) {
      material.texture = textures.share(std::move(*color), files_);
      made.maps.color_wraps = wraps_of(source.diffuse_texopt);
    }
    add_maps(source, made.maps, textures);
    return made;
  }

 private:
  void add_maps(const tinyobj::material_t& source, MaterialMaps& maps, TexturePool& textures) {
    const bool is_bump = source.normal_texname.empty();
    std::optional<Texture> normals = load(is_bump ? source.bump_texname : source.normal_texname, Texels::data);
    if (normals && (!is_bump || looks_like_normals(*normals))) {
      maps.normal_map = textures.share(steepened(std::move(*normals), normal_option(source).bump_multiplier), files_);
      maps.normal_wraps = wraps_of(normal_option(source));
    }
    if (source.emissive_texname.empty()) {
      maps.emission = {source.emission[0], source.emission[1], source.emission[2]};
    } else if (std::optional<Texture> glow = load(source.emissive_texname, Texels::colors)) {
      maps.emission = vec3(1.0f);
      maps.emission_map = textures.share(std::move(*glow), files_);
      maps.emission_wraps = wraps_of(source.emissive_texopt);
    }
  }

  bool add_library(const std::optional<fs::path>& file) {
    if (!file) return false;
    if (!libraries_.insert(*file).second) return true;
    text_ += scan_mtl(files_.read(*file), material_count_, files_) + "\n";
    folders_.push_back(file->parent_path());
    return true;
  }

  std::optional<Texture> load(const std::string& written, Texels texels) {
    std::string_view name = trimmed(written);
    if (name.size() >= 2 && name.starts_with('"') && name.ends_with('"')) name = name.substr(1, name.size() - 2);
    if (name.empty()) return {};
    for (const fs::path& folder : folders_) {
      const std::optional<fs::path> file = InputFiles::find(folder, name);
      if (!file) continue;
      const auto [known, is_new] = decoded_.try_emplace({*file, texels});
      if (known->second) files_.charge_texels(known->second->rgba.size() / 4);
      if (is_new) known->second = decode_picture(files_.read(*file), texels, file->string(), files_);
      return known->second;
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
  std::set<fs::path> libraries_;
  std::size_t material_count_ = 0;
  std::map<std::pair<fs::path, Texels>, std::optional<Texture>> decoded_;
};

RawCorner obj_corner(const tinyobj::attrib_t& attributes, const tinyobj::index_t& index,
                     const tinyobj::material_t* material, const MaterialMaps& maps, const InputFiles& files) {
  const auto item = [&](const std::vector<float>& values, int at, std::size_t size, std::string_view kind) {
    if (at < 0 || (at + 1U) * size > values.size()) files.refuse(fmt::format("a face names a missing {}", kind));
    return vec3(values[at * size], values[at * size + 1], size == 3 ? values[at * size + 2] : 0.0f);
  };
  RawCorner corner{item(attributes.vertices, index.vertex_index, 3, "vertex")};
  if (index.normal_index != -1) corner.normal = item(attributes.normals, index.normal_index, 3, "normal");
  if (index.texcoord_index != -1 && material != nullptr) {
    const vec3 uv = item(attributes.texcoords, index.texcoord_index, 2, "texture coordinate");
    const auto placed = [&](const tinyobj::texture_option_t& option) {
      return vec2(uv.x * option.scale[0] + option.origin_offset[0],
                  1.0f - (uv.y * option.scale[1] + option.origin_offset[1]));
    };
    corner.uv = placed(material->diffuse_texopt);
    corner.normal_uv = maps.normal_map ? placed(normal_option(*material)) : corner.uv;
    corner.emission_uv = maps.emission_map ? placed(material->emissive_texopt) : corner.uv;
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
  const ObjText scanned = scan_obj(files.read(files.model_file()), files);
  ObjMaterials library(scanned.libraries, files);
  tinyobj::ObjReaderConfig config;
  config.triangulate = false;
  tinyobj::ObjReader reader;
  if (!reader.ParseFromString(scanned.text, library.text(), config)) files.refuse(trimmed(reader.Error()));

  RawModel model;
  std::map<int, std::uint32_t> material_of;  // Only those in use, so that no other's texture is looked for.
  std::int64_t cutting_steps = 500'000'000;
  std::size_t faces = 0;
  for (const tinyobj::shape_t& shape : reader.GetShapes()) {
    for (std::size_t face = 0, next = 0; face < shape.mesh.material_ids.size(); ++face) {
      const int source_index = shape.mesh.material_ids[face];
      const tinyobj::material_t* source = source_index >= 0 ? &reader.GetMaterials().at(source_index) : nullptr;
      if (material_of.try_emplace(source_index, model.materials.size()).second) {
        model.materials.push_back(source ? library.convert(*source, textures) : RawMaterial{{vec3(stand_in_albedo)}});
      }
      const std::uint32_t material = material_of[source_index];
      const std::size_t end = next + (faces < scanned.face_corners.size() ? scanned.face_corners[faces++] : 0);
      if (end == next || end > shape.mesh.indices.size())
        files.refuse("a face's corners are malformed; export it again");
      std::vector<RawCorner> corners;
      std::vector<vec3> outline;
      for (; next < end; ++next) {
        corners.push_back(
            obj_corner(reader.GetAttrib(), shape.mesh.indices[next], source, model.materials[material].maps, files));
        outline.push_back(corners.back().position);
      }
      for (const auto& [a, b, c] : cut_polygon(outline, cutting_steps)) {
        // The format does not say which side is the front, and modelling programs show both.
        model.triangles.push_back({.corners = {corners[a], corners[b], corners[c]},
                                   .material = material,
                                   .part = static_cast<std::uint32_t>(model.part_names.size()),
                                   .smoothing_group = shape.mesh.smoothing_group_ids.at(face),
                                   .two_sided = true});
      }
      if (cutting_steps < 0) files.refuse("its faces are too intricate to cut up; export it as triangles");
    }
    model.part_names.push_back(shape.name);
  }
  return model;
}

}  // namespace everstreet
