// Checks OBJ and MTL text before tinyobjloader sees it, which passes over broken lines and has no limits.
#pragma once

#include <string>
#include <vector>

#include "scene/art/import/input_files.hpp"

namespace everstreet {

struct ObjText {
  std::string text;                    ///< Only the lines that bear on triangles.
  std::vector<std::string> libraries;  ///< What follows each `mtllib`, which it would split at spaces.
  std::vector<int> face_corners;       ///< It counts them in a byte.
};

/// Both throw InputError, which names the line.
ObjText scan_obj(std::string bytes, const InputFiles& files);
/// `materials` counts those of all the model's libraries.
std::string scan_mtl(std::string bytes, std::size_t& materials, const InputFiles& files);

std::string_view trimmed(std::string_view text);
/// Removes the first word from `text`, and returns it.
std::string_view take_word(std::string_view& text);

}  // namespace everstreet
