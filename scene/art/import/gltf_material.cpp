#include "scene/art/import/gltf_material.hpp"

#include <algorithm>

#include "scene/art/import/gltf_values.hpp"
#include "scene/art/import/transparency.hpp"

namespace everstreet {
namespace {

/// One of a material's uses of a texture.
struct GltfSlot {
  int texture = -1;
  GltfPlacement placement;
};

/// KHR_texture_transform: scale, then turn, then move.
GltfSlot slot_of(int texture, int uv_set, const tinygltf::Value& transform) {
  const dvec4 scale = vector_or(gltf_member(transform, "scale"), dvec4(1.0));
  const dvec4 offset = vector_or(gltf_member(transform, "offset"), dvec4(0.0));
  const dmat3 turn = rotation<double>({0, 0, -1}, number_or(gltf_member(transform, "rotation"), 0.0));
  return {texture,
          {integer_or(gltf_member(transform, "texCoord"), uv_set),
           {turn[0] * scale.x, turn[1] * scale.y, dvec3(offset.x, offset.y, 1.0)}}};
}

template <class Info>
GltfSlot slot_of(const Info& info) {
  return slot_of(info.index, info.texCoord, gltf_extension(info.extensions, "KHR_texture_transform"));
}

Wraps wraps_of(const GltfSlot& slot, const GltfDocument& document) {
  const int index = document.item(document.root().textures, slot.texture, "texture").sampler;
  if (index < 0) return {};
  const auto wrap = [](int mode) {
    return mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? Wrap::clamp
           : mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::mirror
                                                           : Wrap::repeat;
  };
  const tinygltf::Sampler& sampler = document.item(document.root().samplers, index, "sampler");
  return {wrap(sampler.wrapS), wrap(sampler.wrapT)};
}

struct BaseLayer {
  dvec4 color{1.0};
  GltfSlot slot;
  double roughness = 1.0;
  double metallic = 0.0;
};

/// Older files give a diffuse colour and a gloss instead.
BaseLayer base_layer(const tinygltf::Material& source, GltfDocument& document) {
  const tinygltf::Value& old = gltf_extension(source.extensions, "KHR_materials_pbrSpecularGlossiness");
  if (old.IsObject()) {
    const tinygltf::Value& info = gltf_member(old, "diffuseTexture");
    return {vector_or(gltf_member(old, "diffuseFactor"), dvec4(1.0)),
            slot_of(integer_or(gltf_member(info, "index"), -1), integer_or(gltf_member(info, "texCoord"), 0),
                    gltf_member(gltf_member(info, "extensions"), "KHR_texture_transform")),
            std::max(0.3, 1.0 - number_or(gltf_member(old, "glossinessFactor"), 0.3))};
  }
  const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
  BaseLayer layer{vector_or(pbr.baseColorFactor, dvec4(1.0)), slot_of(pbr.baseColorTexture), pbr.roughnessFactor,
                  pbr.metallicFactor};
  if (pbr.metallicRoughnessTexture.index >= 0) {
    const std::optional<Texture> map = document.picture(pbr.metallicRoughnessTexture.index, Texels::data);
    const vec3 mean = map ? mean_texel(*map) : vec3(0.0f, 0.7f, 0.0f);
    layer.roughness *= mean.g;
    layer.metallic *= mean.b;
  }
  return layer;
}

Transparency transparency_of(const tinygltf::Material& source, double opacity, GltfDocument& document) {
  const tinygltf::Value& transmission = gltf_extension(source.extensions, "KHR_materials_transmission");
  double passed = number_or(gltf_member(transmission, "transmissionFactor"), 0.0);
  // A map that passes light in few places marks the windows of something solid.
  if (const int map = integer_or(gltf_member(gltf_member(transmission, "transmissionTexture"), "index"), -1);
      map >= 0) {
    if (const std::optional<Texture> picture = document.picture(map, Texels::data)) passed *= mean_texel(*picture).r;
  }
  return {.mode = source.alphaMode == "MASK"    ? AlphaMode::mask
                  : source.alphaMode == "BLEND" ? AlphaMode::blend
                                                : AlphaMode::opaque,
          .opacity = static_cast<float>(opacity),
          .cutoff = source.alphaMode == "MASK" ? static_cast<float>(source.alphaCutoff) : 0.5f,
          .transmits = passed > 0.5,
          .name = source.name};
}

}  // namespace

GltfMaterial read_gltf_material(const tinygltf::Material& source, GltfDocument& document, TexturePool& textures) {
  const BaseLayer base = base_layer(source, document);
  GltfMaterial made{{{vec3(base.color), static_cast<float>(base.roughness), static_cast<float>(base.metallic)}},
                    source.doubleSided};
  Material& material = made.material.base;
  MaterialMaps& maps = made.material.maps;
  const auto picture = [&](const GltfSlot& slot, Texels texels, Wraps& wraps) {
    std::optional<Texture> texture = slot.texture < 0 ? std::nullopt : document.picture(slot.texture, texels);
    if (texture) wraps = wraps_of(slot, document);
    return texture;
  };

  std::optional<Texture> color = picture(base.slot, Texels::colors, maps.color_wraps);
  if (base.slot.texture >= 0 && !color && material.albedo == vec3(1.0f)) material.albedo = vec3(stand_in_albedo);
  const bool has_glass = settle_transparency(material, color, transparency_of(source, base.color.a, document),
                                             document.files().class_id());
  made.two_sided = made.two_sided || has_glass;
  if (color) material.texture = textures.share(std::move(*color), document.files());

  const GltfSlot normal = slot_of(source.normalTexture);
  if (std::optional<Texture> map = picture(normal, Texels::data, maps.normal_wraps)) {
    maps.normal_map = textures.share(steepened(std::move(*map), source.normalTexture.scale), document.files());
  }

  const GltfSlot emission = slot_of(source.emissiveTexture);
  const tinygltf::Value& strength = gltf_extension(source.extensions, "KHR_materials_emissive_strength");
  maps.emission =
      vector_or(source.emissiveFactor, dvec4(0.0)) * number_or(gltf_member(strength, "emissiveStrength"), 1);
  if (maps.emission != vec3(0.0f) && emission.texture >= 0) {
    std::optional<Texture> map = picture(emission, Texels::colors, maps.emission_wraps);
    if (map) maps.emission_map = textures.share(std::move(*map), document.files());
    if (!map) maps.emission = {};
  }

  made.color = (material.texture ? base.slot : maps.normal_map ? normal : emission).placement;
  made.normal = maps.normal_map ? normal.placement : made.color;
  made.emission = maps.emission_map ? emission.placement : made.color;
  return made;
}

}  // namespace everstreet
