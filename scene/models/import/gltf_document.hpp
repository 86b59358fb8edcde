// A parsed glTF file, whose every index and byte range is checked as it is used.
#pragma once

#include <tiny_gltf.h>

#include <string>
#include <string_view>
#include <vector>

#include "scene/models/import/pictures.hpp"

namespace everstreet {

class GltfDocument {
 public:
  /// Reads the model's file and those that it names. Everything here throws InputError for a broken one.
  explicit GltfDocument(InputFiles& files);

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

  /// Nothing, with a warning, if its picture is missing.
  std::optional<Texture> picture(int texture);

 private:
  [[nodiscard]] std::string_view bytes_of(int view) const;
  [[nodiscard]] std::vector<dvec4> unpack(const tinygltf::Accessor& layout, int view, std::size_t offset,
                                          std::size_t count) const;

  InputFiles& files_;
  tinygltf::Model root_;
  std::map<int, std::optional<Texture>> decoded_;
};

}  // namespace everstreet
