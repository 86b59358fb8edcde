#include "scene/art/import/gltf_text.hpp"

#include <fmt/core.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "scene/art/import/raw_model.hpp"

namespace everstreet {
namespace {

constexpr std::string_view bytes_uri = "data:application/octet-stream;base64,";

/// Removes a GLB chunk from the front of `rest`, and returns its data.
std::string_view take_chunk(std::string_view& rest, std::string_view type, const InputFiles& files) {
  constexpr std::size_t header_bytes = 8;
  std::uint32_t length = 0;
  if (rest.size() >= header_bytes) std::memcpy(&length, rest.data(), sizeof length);
  if (rest.size() < header_bytes + length || !rest.substr(sizeof length).starts_with(type)) {
    files.refuse(fmt::format("it is not valid glTF: its {} chunk is missing or cut short", type));
  }
  const std::string_view data = rest.substr(header_bytes, length);
  rest.remove_prefix(header_bytes + length);
  return data;
}

/// Before any tree is built: tinygltf walks its own by recursion, and takes hundreds of bytes for a value.
void check_json_size(std::string_view text, const InputFiles& files) {
  constexpr int deepest = 64;
  constexpr int most_values = 1'000'000;
  int depth = 0;
  int values = 0;
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '\\') ++at;
    if (letter == '"') is_quoted = !is_quoted;
    if (is_quoted) continue;
    const bool opens = letter == '[' || letter == '{';
    if (letter == ']' || letter == '}') --depth;
    if (opens && ++depth > deepest) {
      files.refuse(fmt::format("it is nested more than {} deep; export it without `extras`", deepest));
    }
    if ((opens || letter == ',') && ++values > most_values) {
      files.refuse(fmt::format("it holds over {} values; export it without animations and `extras`", most_values));
    }
  }
}

void check_list_sizes(const nlohmann::json& root, const InputFiles& files) {
  for (const auto& [name, list] : root.items()) {
    const std::size_t most = name == "materials" ? RawModel::most_materials : 200'000;
    if (list.size() > most) files.refuse(fmt::format("it has over {} {}; simplify it", most, name.substr(0, 40)));
  }
}

bool has_extension(const nlohmann::json& object, const char* name) {
  return object.contains("extensions") && object["extensions"].contains(name);
}

/// tinygltf takes a data URI of a type that it does not know, such as WebP, for a file's name.
void untype_data_uri(nlohmann::json& object) {
  if (!object.contains("uri")) return;
  auto& uri = object["uri"].get_ref<std::string&>();
  if (uri.starts_with("data:")) uri.replace(0, uri.find(',') + 1, bytes_uri);
}

/// Returns whether the first buffer is the file's binary chunk.
bool adapt_for_tinygltf(nlohmann::json& root, bool is_binary) {
  bool wants_chunk = false;
  for (bool is_first = true; nlohmann::json & buffer : root["buffers"]) {
    const bool is_fallback =
        has_extension(buffer, "EXT_meshopt_compression") || has_extension(buffer, "KHR_meshopt_compression");
    const bool is_chunk = std::exchange(is_first, false) && is_binary && !is_fallback && !buffer.contains("uri");
    if (is_fallback || is_chunk) buffer = {{"byteLength", 1}, {"uri", std::string(bytes_uri) + "AA=="}};
    wants_chunk = wants_chunk || is_chunk;
    untype_data_uri(buffer);
  }
  for (nlohmann::json& image : root["images"]) untype_data_uri(image);
  for (nlohmann::json& mesh : root["meshes"]) {
    for (nlohmann::json& primitive : mesh["primitives"]) {
      if (has_extension(primitive, "KHR_draco_mesh_compression")) primitive.erase("indices");
    }
  }
  return wants_chunk;
}

}  // namespace

GltfText prepare_gltf(std::string_view bytes, const InputFiles& files, bool keeps_animations) {
  constexpr std::size_t glb_header_bytes = 12;
  const bool is_binary = bytes.starts_with("glTF");
  std::string_view chunks = bytes.substr(std::min(bytes.size(), glb_header_bytes));
  const std::string_view text = is_binary ? take_chunk(chunks, "JSON", files) : bytes;
  check_json_size(text, files);
  try {
    nlohmann::json root = nlohmann::json::parse(text);
    check_list_sizes(root, files);
    if (!keeps_animations) root.erase("animations");
    GltfText prepared;
    if (adapt_for_tinygltf(root, is_binary)) prepared.first_buffer = take_chunk(chunks, "BIN", files);
    prepared.json = root.dump();
    return prepared;
  } catch (const nlohmann::json::exception& error) {
    const std::string_view problem = error.what();
    files.refuse(fmt::format("it is not valid glTF: {}", problem.substr(problem.find(' ') + 1, 300)));
  }
}

}  // namespace everstreet
