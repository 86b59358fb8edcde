#include "app/snapshot/glb_file.hpp"

#include <stb/stb_image_write.h>

#include <algorithm>
#include <glm/gtc/quaternion.hpp>
#include <map>
#include <numeric>

#include "scene/art/materials/surfaces/surfaces.hpp"
#include "scene/types/material_maps.hpp"

namespace everstreet {
namespace {

template <class Real>
glm::vec<3, Real> y_up(glm::vec<3, Real> ours) {
  return {ours.x, ours.z, -ours.y};
}

/// `axes` are the node's own, in our world.
std::array<double, 4> rotation_of(const dmat3& axes) {
  const glm::dquat turn = glm::normalize(glm::quat_cast(dmat3(y_up(axes[0]), y_up(axes[1]), y_up(axes[2]))));
  return {turn.x, turn.y, turn.z, turn.w};
}

/// A picture cannot brighten, so it holds a surface's factors divided by this, and the vertices make up for it.
constexpr float surface_gain = 1.5f;

Texture surface_picture(const SurfaceMaps& maps) {
  std::array<std::uint8_t, 256> srgb_of_factor{};
  for (int factor = 0; factor < 256; ++factor) {
    srgb_of_factor[factor] =
        static_cast<std::uint8_t>(255.0f * std::min(1.0f, std::pow(factor / (128.0f * surface_gain), 1.0f / 2.2f)));
  }
  Texture picture{surface_map_size, surface_map_size, maps.color};
  for (std::size_t index = 0; index < picture.rgba.size(); ++index)
    picture.rgba[index] = index % 4 == 3 ? 255 : srgb_of_factor[picture.rgba[index]];
  return picture;
}

/// What of a material cannot go into the vertices.
struct GlbLook {
  const Texture* texture = nullptr;
  Surface surface = Surface::smooth;
  bool is_two_sided = false;
  bool is_cutout = false;
  float roughness = 0.0f;
  float metallic = 0.0f;
  Wraps wraps{};
  ClassId label = ClassId::unlabelled;
  auto operator<=>(const GlbLook&) const = default;
};

GlbLook look_of(const Material& material) {
  const auto in_tenths = [](float value) { return std::round(10.0f * value) / 10.0f; };
  return {material.texture.get(),
          material.texture ? Surface::smooth : material.surface,
          material.cutout || is_two_sided(material.finish),
          material.cutout,
          in_tenths(material.roughness),
          in_tenths(material.metallic),
          material.maps ? material.maps->color_wraps : Wraps{},
          material.label};
}

}  // namespace

struct GlbFile::Parts {
  template <class Items>
  std::size_t add_view(const Items& items) {
    const std::size_t length = items.size() * sizeof(items[0]);
    lists["bufferViews"].push_back(
        JsonObject().add("buffer", 0).add("byteOffset", binary.size()).add("byteLength", length));
    binary.append(reinterpret_cast<const char*>(items.data()), length).append((4 - length % 4) % 4, '\0');
    return lists["bufferViews"].size() - 1;
  }

  std::size_t add(const std::string& list, const JsonObject& entry) {
    lists[list].push_back(entry);
    return lists[list].size() - 1;
  }

  template <class Item>
  std::size_t add_accessor(const std::vector<Item>& items, const char* type, JsonObject more = {}) {
    constexpr int gl_unsigned_int = 5125;
    constexpr int gl_float = 5126;
    return add("accessors", more.add("bufferView", add_view(items))
                                .add("componentType", std::is_integral_v<Item> ? gl_unsigned_int : gl_float)
                                .add("count", items.size())
                                .add("type", type));
  }

  std::size_t add_texture(const Texture& picture, Wraps wraps = {}) {
    constexpr std::array gl_wraps{10497, 33071, 33648};
    const std::size_t sampler = add("samplers", JsonObject()
                                                    .add("wrapS", gl_wraps[static_cast<int>(wraps[0])])
                                                    .add("wrapT", gl_wraps[static_cast<int>(wraps[1])]));
    std::string png;
    const auto append = [](void* text, void* data, int size) {
      static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &png, picture.width, picture.height, 4, picture.rgba.data(), 0);
    return add(
        "textures",
        JsonObject()
            .add("sampler", sampler)
            .add("source", add("images", JsonObject().add("bufferView", add_view(png)).add("mimeType", "image/png"))));
  }

  std::size_t material_of(const GlbLook& look) {
    if (materials.contains(look)) return materials[look];
    JsonObject pbr = JsonObject().add("roughnessFactor", look.roughness).add("metallicFactor", look.metallic);
    if (look.texture != nullptr || look.surface != Surface::smooth) {
      const auto [entry, is_new] = textures.try_emplace({look.texture, look.surface, look.wraps});
      if (is_new && look.texture != nullptr) entry->second = add_texture(*look.texture, look.wraps);
      if (is_new && look.texture == nullptr) {
        entry->second = add_texture(surface_picture(make_surface_maps(look.surface, design_seed)));
      }
      pbr.add("baseColorTexture", JsonObject().add("index", entry->second));
    }
    return materials[look] = add("materials", JsonObject()
                                                  .add("name", classes[look.label].name)
                                                  .add("pbrMetallicRoughness", pbr)
                                                  .add("doubleSided", look.is_two_sided)
                                                  .add("alphaMode", look.is_cutout ? "MASK" : "OPAQUE"));
  }

  JsonObject primitive(const Mesh& mesh, const GlbLook& look, std::vector<std::uint32_t> indices) {
    const std::size_t material = material_of(look);
    const bool has_surface = look.surface != Surface::smooth;
    std::vector<vec3> positions_m;
    std::vector<vec3> normals;
    std::vector<vec3> colors;
    std::vector<vec2> uvs;
    std::map<std::uint32_t, std::uint32_t> places;
    Bounds box;
    for (std::uint32_t& index : indices) {
      const Vertex& vertex = mesh.vertices[index];
      const auto [entry, is_new] = places.try_emplace(index, positions_m.size());
      const vec3 tint = mesh.paints.empty() ? vec3(1.0f) : mesh.paints[index].tint;
      index = entry->second;
      if (!is_new) continue;
      box.hold(positions_m.emplace_back(y_up(vertex.position_m)));
      normals.push_back(y_up(vertex.normal));
      colors.push_back(glm::min(
          mesh.materials[vertex.material].albedo * tint * vertex.shade * (has_surface ? surface_gain : 1.0f), 1.0f));
      uvs.push_back(has_surface ? vertex.uv / surface_period_m(look.surface) : vertex.uv);
    }
    JsonObject attributes;
    attributes.add("POSITION",
                   add_accessor(positions_m, "VEC3", JsonObject().add("min", box.low).add("max", box.high)));
    attributes.add("NORMAL", add_accessor(normals, "VEC3"))
        .add("COLOR_0", add_accessor(colors, "VEC3"))
        .add("TEXCOORD_0", add_accessor(uvs, "VEC2"));
    return JsonObject()
        .add("attributes", attributes)
        .add("indices", add_accessor(indices, "SCALAR"))
        .add("material", material);
  }

  std::map<std::string, std::vector<JsonObject>> lists;
  std::vector<JsonObject> lights;
  std::string binary;
  std::map<GlbLook, std::size_t> materials;
  std::map<std::tuple<const Texture*, Surface, Wraps>, std::size_t> textures;
  std::uint64_t design_seed = 0;
  ClassTable classes;
};

GlbFile::GlbFile(std::uint64_t design_seed, const ClassTable& classes) : parts_(std::make_unique<Parts>()) {
  parts_->design_seed = design_seed;
  parts_->classes = classes;
}
GlbFile::~GlbFile() = default;

void GlbFile::add_mesh(const std::string& name, const Mesh& mesh, dvec3 position_m, float yaw_rad,
                       const JsonObject& extras) {
  // In the order met, since the order of addresses differs from run to run.
  std::vector<std::pair<GlbLook, std::vector<std::uint32_t>>> groups;
  for (const std::uint32_t index : mesh.indices) {
    const GlbLook look = look_of(mesh.materials[mesh.vertices[index].material]);
    const auto group = std::ranges::find(groups, look, [](const auto& one) { return one.first; });
    (group == groups.end() ? groups.emplace_back(look, 0) : *group).second.push_back(index);
  }
  std::vector<JsonObject> primitives;
  primitives.reserve(groups.size());
  for (auto& [look, indices] : groups) primitives.push_back(parts_->primitive(mesh, look, std::move(indices)));
  const std::array rotation{0.0, std::sin(0.5 * yaw_rad), 0.0, std::cos(0.5 * yaw_rad)};
  const std::size_t number = parts_->add("meshes", JsonObject().add("primitives", primitives));
  parts_->add("nodes", JsonObject()
                           .add("name", name)
                           .add("mesh", number)
                           .add("translation", y_up(position_m))
                           .add("rotation", rotation)
                           .add("extras", extras));
}

void GlbFile::add_camera(const std::string& name, const View& view) {
  const Lens& lens = view.lens;
  const dmat3 axes(view.world_from_camera);
  const JsonObject perspective = JsonObject()
                                     .add("yfov", 2.0 * std::atan(0.5 * lens.height / lens.fy))
                                     .add("aspectRatio", lens.width * lens.fy / (lens.height * lens.fx))
                                     .add("znear", 0.05)
                                     .add("zfar", 5000);
  const JsonObject extras = JsonObject()
                                .add("width", lens.width)
                                .add("height", lens.height)
                                .add("intrinsics", std::array{lens.fx, lens.fy, lens.cx, lens.cy})
                                .add("lens", lens_names.at(static_cast<std::size_t>(lens.kind)))
                                .add("distortion", distortion_of(lens));
  const std::size_t number = parts_->add(
      "cameras", JsonObject().add("type", "perspective").add("perspective", perspective).add("extras", extras));
  parts_->add("nodes", JsonObject()
                           .add("name", name)
                           .add("camera", number)
                           .add("translation", y_up(dvec3(view.world_from_camera[3])))
                           .add("rotation", rotation_of({axes[0], -axes[1], -axes[2]})));
}

void GlbFile::add_sun(vec3 direction, vec3 lux) {
  const float brightest = std::max({lux.r, lux.g, lux.b});
  const dvec3 back = glm::normalize(dvec3(direction));
  const dvec3 right = glm::normalize(glm::cross(std::abs(back.z) < 0.999 ? dvec3(0, 0, 1) : dvec3(0, 1, 0), back));
  const JsonObject light = JsonObject().add("KHR_lights_punctual", JsonObject().add("light", parts_->lights.size()));
  parts_->lights.push_back(JsonObject()
                               .add("type", "directional")
                               .add("color", brightest > 0.0f ? lux / brightest : vec3(1.0f))
                               .add("intensity", brightest));
  parts_->add("nodes", JsonObject()
                           .add("name", "sun")
                           .add("rotation", rotation_of({right, glm::cross(back, right), back}))
                           .add("extensions", light));
}

std::string GlbFile::bytes(const JsonObject& extras) const {
  std::vector<int> nodes(parts_->lists.at("nodes").size());
  std::iota(nodes.begin(), nodes.end(), 0);
  JsonObject root;
  root.add("asset", JsonObject().add("version", "2.0").add("generator", "Everstreet")).add("scene", 0);
  root.add("scenes", std::array{JsonObject().add("nodes", nodes).add("extras", extras)})
      .add("extensionsUsed", std::array{"KHR_lights_punctual"});
  root.add("extensions", JsonObject().add("KHR_lights_punctual", JsonObject().add("lights", parts_->lights)));
  if (!parts_->binary.empty()) root.add("buffers", std::array{JsonObject().add("byteLength", parts_->binary.size())});
  for (const auto& [name, list] : parts_->lists) root.add(name, list);
  std::string json = root.text();
  json.append((4 - json.size() % 4) % 4, ' ');

  const auto word = [](std::uint32_t value) {
    return std::string(reinterpret_cast<const char*>(&value), sizeof(value));
  };
  std::string chunks = word(json.size()) + "JSON" + json;
  if (!parts_->binary.empty()) chunks += word(parts_->binary.size()) + std::string("BIN\0", 4) + parts_->binary;
  return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

}  // namespace everstreet
