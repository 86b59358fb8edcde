#include "scene/models/import/pictures.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_resize.h>

#include <algorithm>

namespace everstreet {

std::optional<Texture> decode_picture(std::string_view bytes, const std::string& name, InputFiles& files) {
  constexpr int largest_side_px = 16384;
  constexpr int kept_side_px = 512;
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const int size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  const bool is_known = stbi_info_from_memory(data, size, &width, &height, nullptr) != 0;
  if (!is_known && !bytes.starts_with("\x89PNG") && !bytes.starts_with("\xff\xd8")) {
    files.warn(fmt::format("the texture {} is left out; convert it to PNG, JPEG, TGA or BMP", name));
    return {};
  }
  if (std::max(width, height) > largest_side_px) {
    files.refuse(fmt::format("the texture {} is over {} pixels across; shrink it", name, largest_side_px));
  }
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> texels(
      stbi_load_from_memory(data, size, &width, &height, nullptr, 4), stbi_image_free);
  if (!texels || width < 1 || height < 1) files.refuse(fmt::format("the texture {} is damaged; export it again", name));

  Texture texture{std::min(width, kept_side_px), std::min(height, kept_side_px), {}};
  texture.rgba.assign(texels.get(), texels.get() + 4 * texture.width * texture.height);
  if (texture.width < width || texture.height < height) {
    // Colour is not weighted by alpha, which an opaque material ignores.
    stbir_resize_uint8_generic(texels.get(), width, height, 0, texture.rgba.data(), texture.width, texture.height, 0, 4,
                               3, STBIR_FLAG_ALPHA_PREMULTIPLIED, STBIR_EDGE_CLAMP, STBIR_FILTER_BOX,
                               STBIR_COLORSPACE_SRGB, nullptr);
  }
  return texture;
}

bool has_holes(const Texture& texture) {
  for (std::size_t alpha = 3; alpha < texture.rgba.size(); alpha += 4) {
    if (texture.rgba[alpha] < 128) return true;
  }
  return false;
}

std::shared_ptr<const Texture> TexturePool::share(Texture texture) {
  const std::string_view bytes(reinterpret_cast<const char*>(texture.rgba.data()), texture.rgba.size());
  std::shared_ptr<const Texture>& shared = by_hash_[fmt::format("{} {}", texture.width, hash_of(bytes))];
  if (!shared) shared = std::make_shared<const Texture>(std::move(texture));
  return shared;
}

}  // namespace everstreet
