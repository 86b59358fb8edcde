#include "scene/art/import/pictures.hpp"

#include <fmt/core.h>
#include <spng.h>
#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>
#include <webp/decode.h>

#include <algorithm>
#include <functional>
#include <span>

namespace everstreet {
namespace {

/// Is told a picture's size before anything is decoded, and gives the room for its texels or throws.
using Canvas = std::function<std::span<std::uint8_t>(std::uint32_t width, std::uint32_t height)>;

/// stb_image would inflate any amount of data behind the smallest picture.
bool decode_png(std::string_view bytes, const Canvas& canvas) {
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(0), spng_ctx_free);
  constexpr std::size_t largest_chunk_bytes = 16U << 20U;
  spng_set_chunk_limits(context.get(), largest_chunk_bytes, 4 * largest_chunk_bytes);
  spng_set_png_buffer(context.get(), bytes.data(), bytes.size());
  spng_ihdr header{};
  if (spng_get_ihdr(context.get(), &header) != 0) return false;
  const std::span<std::uint8_t> texels = canvas(header.width, header.height);
  return spng_decode_image(context.get(), texels.data(), texels.size(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS) == 0;
}

bool decode_webp(std::string_view bytes, const Canvas& canvas) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  int width = 0;
  int height = 0;
  if (WebPGetInfo(data, bytes.size(), &width, &height) == 0) return false;
  const std::span<std::uint8_t> texels = canvas(width, height);
  return WebPDecodeRGBAInto(data, bytes.size(), texels.data(), texels.size(), 4 * width) != nullptr;
}

bool decode_with_stb(std::string_view bytes, const Canvas& canvas) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const int size = static_cast<int>(bytes.size());
  ivec2 announced{};
  if (stbi_info_from_memory(data, size, &announced.x, &announced.y, nullptr) == 0) return false;
  announced = glm::abs(announced);  // A BMP whose rows run downwards has a negative height.
  const std::span<std::uint8_t> texels = canvas(announced.x, announced.y);
  ivec2 found{};
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
      stbi_load_from_memory(data, size, &found.x, &found.y, nullptr, 4), stbi_image_free);
  if (!decoded || found != announced) return false;
  std::copy_n(decoded.get(), texels.size(), texels.data());
  return true;
}

Texture shrunk(Texture whole, Texels texels) {
  constexpr int kept_side_px = 512;
  if (std::max(whole.width, whole.height) <= kept_side_px) return whole;
  Texture texture{std::min(whole.width, kept_side_px), std::min(whole.height, kept_side_px), {}};
  texture.rgba.resize(std::size_t{4} * texture.width * texture.height);
  // Colour is not weighted by alpha, which an opaque material ignores.
  stbir_resize_uint8_generic(whole.rgba.data(), whole.width, whole.height, 0, texture.rgba.data(), texture.width,
                             texture.height, 0, 4, 3, STBIR_FLAG_ALPHA_PREMULTIPLIED, STBIR_EDGE_CLAMP,
                             STBIR_FILTER_BOX,
                             texels == Texels::colors ? STBIR_COLORSPACE_SRGB : STBIR_COLORSPACE_LINEAR, nullptr);
  return texture;
}

}  // namespace

std::optional<Texture> decode_picture(std::string_view bytes, Texels texels, const std::string& name,
                                      InputFiles& files) {
  constexpr std::uint32_t longest_side_px = 16384;
  constexpr std::uint32_t largest_square_px = 8192;
  Texture whole;
  const Canvas canvas = [&](std::uint32_t width, std::uint32_t height) {
    if (std::max(width, height) > longest_side_px || width * height > largest_square_px * largest_square_px) {
      files.refuse(fmt::format("the texture {0} has {1} x {2} pixels; shrink it to {3} x {3} or less", name, width,
                               height, largest_square_px));
    }
    files.charge_texels(width * height);
    whole = {static_cast<int>(width), static_cast<int>(height), std::vector<std::uint8_t>(4 * width * height)};
    return std::span(whole.rgba);
  };
  const bool is_png = bytes.starts_with("\x89PNG");
  const bool is_webp = bytes.starts_with("RIFF");
  const bool is_decoded = (is_png ? decode_png : is_webp ? decode_webp : decode_with_stb)(bytes, canvas);
  if (is_decoded && !whole.rgba.empty()) return shrunk(std::move(whole), texels);
  if (is_png || is_webp || bytes.starts_with("\xff\xd8") || !whole.rgba.empty()) {
    files.refuse(fmt::format("the texture {} is damaged; export it again", name));
  }
  files.warn(fmt::format("the texture {} is left out; convert it to PNG, JPEG, WebP, TGA or BMP", name));
  return {};
}

bool has_holes(const Texture& texture) {
  for (std::size_t alpha = 3; alpha < texture.rgba.size(); alpha += 4) {
    if (texture.rgba[alpha] < 128) return true;
  }
  return false;
}

vec3 mean_texel(const Texture& texture) {
  std::array<std::uint64_t, 4> sums{};
  for (std::size_t at = 0; at < texture.rgba.size(); ++at) sums[at % 4] += texture.rgba[at];
  return vec3(sums[0], sums[1], sums[2]) / (255.0f * texture.width * texture.height);
}

Texture steepened(Texture normal_map, double scale) {
  const auto factor = static_cast<float>(std::clamp(scale, -100.0, 100.0));
  for (std::size_t at = 0; at < normal_map.rgba.size() && factor != 1.0f; at += 4) {
    std::uint8_t* rgba = &normal_map.rgba[at];
    const vec3 bent = (vec3(rgba[0], rgba[1], std::max<int>(rgba[2], 129)) - 128.0f) * vec3(factor, factor, 1.0f);
    const vec3 bytes = 127.0f * glm::normalize(bent) + 128.5f;
    for (int channel = 0; channel < 3; ++channel) rgba[channel] = static_cast<std::uint8_t>(bytes[channel]);
  }
  return normal_map;
}

std::shared_ptr<const Texture> TexturePool::share(Texture texture, const InputFiles& files) {
  constexpr std::size_t most_textures = 1500;  // OpenGL promises 2,048 layers, and the built-in models take some.
  const std::string_view bytes(reinterpret_cast<const char*>(texture.rgba.data()), texture.rgba.size());
  std::shared_ptr<const Texture>& shared = by_hash_[fmt::format("{} {}", texture.width, hash_of(bytes))];
  if (by_hash_.size() > most_textures) {
    files.refuse(fmt::format("with it the models have over {} textures; merge them into atlases", most_textures));
  }
  if (!shared) shared = std::make_shared<const Texture>(std::move(texture));
  return shared;
}

}  // namespace everstreet
