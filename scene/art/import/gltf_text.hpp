// Readies a glTF or GLB file for tinygltf, which has no limits and knows no compression.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "scene/art/import/input_files.hpp"

namespace everstreet {

struct GltfText {
  /// Of bounded size and depth. A buffer that has no file is one byte long, and a Draco primitive has no `indices`.
  std::string json;
  std::optional<std::string_view> first_buffer;  ///< In a GLB file's bytes.
};

/// Throws InputError for a file that is broken, too large or too deeply nested.
GltfText prepare_gltf(std::string_view bytes, const InputFiles& files, bool keeps_animations);

}  // namespace everstreet
