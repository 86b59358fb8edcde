// A parsed glTF file, whose every index and byte range is checked as it is used.
#pragma once

#include <tiny_gltf.h>

#include <string>
#include <string_view>
#include <vector>

#include "scene/art/import/pictures.hpp"

namespace everstreet {

/// A primitive's data, unpacked.
struct GltfGeometry {
  int mode = TINYGLTF_MODE_TRIANGLES;
  std::optional<std::vector<std::uint32_t>> indices;
  std::map<std::string, std::vector<dvec4>> attributes{};
};

class GltfDocument {
 public:
  /// Reads the model's file and those that it names. Everything here throws InputError for a broken one.
  GltfDocument(InputFiles& files, bool with_animations);

  [[nodiscard]] const tinygltf::Model& root() const { return root_; }
  [[nodiscard]] InputFiles& files() const { return files_; }

  template <typename Item>
  [[nodiscard]] const Item& item(const std::vector<Item>& list, std::int64_t index, const char* kind) const {
    if (index < 0 || index >= std::ssize(list)) {
      files_.refuse("it refers to " + std::string(kind) + " " + std::to_string(index) + ", which does not exist");
    }
    return list[index];
  }

  /// An accessor's elements, filled up to four components from (0, 0, 0, 1). A matrix gives its four columns.
  [[nodiscard]] std::vector<dvec4> elements(int accessor) const;

  /// As its accessor announces, or 0 if it has no positions.
  [[nodiscard]] std::size_t vertex_count(const tinygltf::Primitive& primitive) const;
  [[nodiscard]] GltfGeometry geometry(const tinygltf::Primitive& primitive) const;

  /// Unpacked, if it is compressed with meshopt.
  [[nodiscard]] std::string_view bytes_of(int view) const;

  /// Nothing, with a warning, if its picture is missing.
  std::optional<Texture> picture(int texture, Texels texels);

 private:
  [[nodiscard]] std::string_view range_of(int buffer, std::size_t offset, std::size_t length, int view) const;
  [[nodiscard]] std::vector<dvec4> unpack(const tinygltf::Accessor& layout, int view, std::size_t offset,
                                          std::size_t count) const;

  InputFiles& files_;
  tinygltf::Model root_;
  mutable std::map<int, std::string> unpacked_views_;
  std::map<std::pair<int, Texels>, std::optional<Texture>> decoded_;
};

}  // namespace everstreet
