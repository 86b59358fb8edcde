#include "scene/art/import/gltf_document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

#include "scene/art/import/gltf_compression.hpp"
#include "scene/art/import/gltf_text.hpp"
#include "scene/art/import/gltf_values.hpp"
#include "scene/art/import/raw_model.hpp"

namespace everstreet {
namespace {

std::optional<std::filesystem::path> find_beside_model(const std::string& reference, void* files) {
  return InputFiles::find(static_cast<InputFiles*>(files)->model_file().parent_path(), reference);
}

/// Sends tinygltf's reads through InputFiles.
tinygltf::FsCallbacks callbacks_for(InputFiles& input_files) {
  const auto exists = [](const std::string& path, void* files) { return find_beside_model(path, files).has_value(); };
  const auto expand = [](const std::string& path, void*) { return path; };
  const auto read = [](std::vector<unsigned char>* out, std::string*, const std::string& path, void* files) {
    const std::string bytes = static_cast<InputFiles*>(files)->read(find_beside_model(path, files).value());
    out->assign(bytes.begin(), bytes.end());
    return true;
  };
  return {exists, expand, read, nullptr, &input_files};
}

/// Puts off decoding until a picture is used. One in a buffer is left there, as its range has not been checked yet.
bool keep_encoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                  int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
  if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
  return true;
}

template <typename T>
double load_component(const char* bytes, bool normalized) {
  T value{};
  std::memcpy(&value, bytes, sizeof value);
  return normalized ? std::max(static_cast<double>(value) / std::numeric_limits<T>::max(), -1.0) : value;
}

double component_at(const char* bytes, int type, bool normalized) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return load_component<std::int8_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return load_component<std::uint8_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return load_component<std::int16_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return load_component<std::uint16_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return load_component<float>(bytes, false);
    default: return load_component<std::uint32_t>(bytes, normalized);
  }
}

}  // namespace

GltfDocument::GltfDocument(InputFiles& files, bool with_animations) : files_(files) {
  const std::string bytes = files.read(files.model_file());
  tinygltf::TinyGLTF parser;
  parser.SetFsCallbacks(callbacks_for(files));
  parser.SetImageLoader(keep_encoded, nullptr);
  std::string error;
  std::string warning;
  const GltfText text = prepare_gltf(bytes, files, with_animations);
  if (!parser.LoadASCIIFromString(&root_, &error, &warning, text.json.data(), text.json.size(), "")) {
    files.refuse("it is not valid glTF: " + error.substr(0, error.find('\n')).substr(0, 300));
  }
  if (text.first_buffer && !root_.buffers.empty())
    root_.buffers[0].data.assign(text.first_buffer->begin(), text.first_buffer->end());
  for (const std::string& extension : root_.extensionsRequired) {
    const bool is_read = extension == "KHR_draco_mesh_compression" || extension.ends_with("_meshopt_compression");
    if (extension.ends_with("_compression") && !is_read) {
      files.refuse(fmt::format("it needs {}, which is not read; export it without", extension));
    }
  }
}

std::string_view GltfDocument::range_of(int buffer, std::size_t offset, std::size_t length, int view) const {
  const std::vector<unsigned char>& data = item(root_.buffers, buffer, "buffer").data;
  if (offset > data.size() || length > data.size() - offset) {
    files_.refuse(fmt::format("buffer view {} runs past the end of its buffer", view));
  }
  return {reinterpret_cast<const char*>(data.data()) + offset, length};
}

std::string_view GltfDocument::bytes_of(int view) const {
  const tinygltf::BufferView& range = item(root_.bufferViews, view, "buffer view");
  for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
    const tinygltf::Value& packing = gltf_extension(range.extensions, name);
    if (!packing.IsObject()) continue;
    const auto number = [&](const char* key) { return integer_or(gltf_member(packing, key), 0); };
    if (!unpacked_views_.contains(view)) {
      const std::string_view packed = range_of(number("buffer"), number("byteOffset"), number("byteLength"), view);
      unpacked_views_[view] = decode_meshopt(packing, packed, files_);
    }
    return unpacked_views_[view];
  }
  return range_of(range.buffer, range.byteOffset, range.byteLength, view);
}

std::vector<dvec4> GltfDocument::unpack(const tinygltf::Accessor& layout, int view, std::size_t offset,
                                        std::size_t count) const {
  const int size = tinygltf::GetComponentSizeInBytes(layout.componentType);
  const int components = tinygltf::GetNumComponentsInType(layout.type);
  if (size < 1 || size > 4 || components < 1) files_.refuse("an accessor has an unknown type");
  if (count > 3 * RawModel::most_triangles) files_.refuse("an accessor is too long; simplify the model");
  const std::size_t columns = (components + 3) / 4;
  if (view < 0 && count * columns > 1'000'000) files_.refuse("a long accessor has no data; export it again");
  if (view < 0 || count == 0) return std::vector<dvec4>(count * columns, {0, 0, 0, 1});

  const std::string_view bytes = bytes_of(view);
  const std::size_t stride = std::max<std::size_t>(root_.bufferViews[view].byteStride, size * components);
  if (offset > bytes.size() || (count - 1) * stride + size * components > bytes.size() - offset) {
    files_.refuse(fmt::format("an accessor runs past the end of buffer view {}", view));
  }
  std::vector<dvec4> values(count * columns, {0, 0, 0, 1});
  for (std::size_t element = 0; element < count; ++element) {
    for (int component = 0; component < components; ++component) {
      const char* at = &bytes[offset + element * stride + component * size];
      values[element * columns + component / 4][component % 4] =
          component_at(at, layout.componentType, layout.normalized);
    }
  }
  return values;
}

std::vector<dvec4> GltfDocument::elements(int accessor) const {
  const tinygltf::Accessor& layout = item(root_.accessors, accessor, "accessor");
  std::vector<dvec4> values = unpack(layout, layout.bufferView, layout.byteOffset, layout.count);
  if (!layout.sparse.isSparse) return values;

  const auto& sparse = layout.sparse;
  tinygltf::Accessor index_layout;
  index_layout.componentType = sparse.indices.componentType;
  index_layout.type = TINYGLTF_TYPE_SCALAR;
  const auto indices = unpack(index_layout, sparse.indices.bufferView, sparse.indices.byteOffset, sparse.count);
  const auto changes = unpack(layout, sparse.values.bufferView, sparse.values.byteOffset, sparse.count);
  for (std::size_t change = 0; change < indices.size(); ++change) {
    const auto index = static_cast<std::size_t>(indices[change].x);
    if (index >= values.size()) files_.refuse(fmt::format("accessor {} changes an element that it lacks", accessor));
    values[index] = changes[change];
  }
  return values;
}

std::size_t GltfDocument::vertex_count(const tinygltf::Primitive& primitive) const {
  const auto found = primitive.attributes.find("POSITION");
  return found == primitive.attributes.end() ? 0 : item(root_.accessors, found->second, "accessor").count;
}

GltfGeometry GltfDocument::geometry(const tinygltf::Primitive& primitive) const {
  const tinygltf::Value& draco = gltf_extension(primitive.extensions, "KHR_draco_mesh_compression");
  if (draco.IsObject()) return decode_draco(primitive, draco, *this);
  GltfGeometry geometry{primitive.mode};
  for (const auto& [name, accessor] : primitive.attributes) {
    if (name != "TANGENT" && !name.starts_with('_')) geometry.attributes[name] = elements(accessor);
  }
  if (primitive.indices < 0) return geometry;
  geometry.indices.emplace();
  for (const dvec4& index : elements(primitive.indices)) {
    geometry.indices->push_back(index.x >= 0 && index.x < 4e9 ? static_cast<std::uint32_t>(index.x) : ~0U);
  }
  return geometry;
}

std::optional<Texture> GltfDocument::picture(int texture, Texels texels) {
  const tinygltf::Texture& entry = item(root_.textures, texture, "texture");
  const int source =
      integer_or(gltf_member(gltf_extension(entry.extensions, "EXT_texture_webp"), "source"), entry.source);
  if (source < 0) {
    files_.warn("a texture is left out; export it as PNG, JPEG or WebP");
    return {};
  }
  const tinygltf::Image& image = item(root_.images, source, "image");
  const auto [known, is_new] = decoded_.try_emplace({source, texels});
  if (known->second) files_.charge_texels(known->second->rgba.size() / 4);
  if (!is_new) return known->second;
  const std::string name = image.uri.empty() ? fmt::format("number {}", source) : image.uri;
  const std::string_view bytes =
      image.bufferView >= 0 ? bytes_of(image.bufferView)
                            : std::string_view(reinterpret_cast<const char*>(image.image.data()), image.image.size());
  if (bytes.empty()) {
    files_.warn(fmt::format("the texture {} is missing, so its material has a plain colour", name));
  } else {
    known->second = decode_picture(bytes, texels, name, files_);
  }
  return known->second;
}

}  // namespace everstreet
