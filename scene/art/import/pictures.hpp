// Decodes the pictures of users' models into textures.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "scene/art/import/input_files.hpp"
#include "scene/types/material.hpp"

namespace everstreet {

/// Colours are sRGB, and are averaged as light is.
enum class Texels : bool { colors, data };

/// Rows from the top, shrunk to what the renderer keeps. Throws InputError, which names it, for a damaged picture, and
/// warns and returns nothing for one in a format that is not read.
std::optional<Texture> decode_picture(std::string_view bytes, Texels texels, const std::string& name,
                                      InputFiles& files);

/// Whether any texel would be a hole in a cutout.
bool has_holes(const Texture& texture);

/// Of the stored values, from 0 to 1.
vec3 mean_texel(const Texture& texture);

/// With its slopes multiplied by `scale`.
Texture steepened(Texture normal_map, double scale);

/// Gives equal textures one pointer, and so one layer in the renderer: a pack of models often has a single atlas.
class TexturePool {
 public:
  std::shared_ptr<const Texture> share(Texture texture, const InputFiles& files);

 private:
  std::map<std::string, std::shared_ptr<const Texture>> by_hash_;
};

}  // namespace everstreet
