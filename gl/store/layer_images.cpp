#include "gl/store/layer_images.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/error.hpp"
#include "scene/art/materials/surfaces/noise.hpp"

namespace everstreet::gl {
namespace {

using Texels = std::vector<std::uint8_t>;

/// Colour is weighted by alpha where `by_alpha` is set, so that holes do not tint what is solid.
Texels halved(const Texels& texels, int size, bool by_alpha) {
  Texels half(texels.size() / 4);
  for (int y = 0; y < size / 2; ++y) {
    for (int x = 0; x < size / 2; ++x) {
      std::array<int, 4> sums{};
      for (const int corner : {0, 1, size, size + 1}) {
        const std::uint8_t* texel = &texels[4 * (2 * (y * size + x) + corner)];
        const int weight = by_alpha ? texel[3] + 1 : 1;
        for (int channel = 0; channel < 3; ++channel) sums[channel] += weight * texel[channel];
        sums[3] += texel[3];
      }
      const int total = sums[3] + 4;
      std::uint8_t* result = &half[4 * (y * size / 2 + x)];
      // Ties go up and down by turns, or each level would be brighter than the last.
      const int rounding = (x + y) % 2;
      for (int channel = 0; channel < 3; ++channel) {
        result[channel] = by_alpha ? (sums[channel] + total / 2) / total : (sums[channel] + 1 + rounding) / 4;
      }
      result[3] = (sums[3] + 1 + rounding) / 4;
    }
  }
  return half;
}

MipLevels all_levels(Texels texels, bool by_alpha) {
  MipLevels levels;
  levels.push_back(std::move(texels));
  for (int size = layer_size; size > 1; size /= 2) levels.push_back(halved(levels.back(), size, by_alpha));
  return levels;
}

/// Bilinear, averaged over as many samples as a texel of the layer covers texels of the picture.
Texels resampled(const Texture& texture) {
  if (texture.width == layer_size && texture.height == layer_size) return texture.rgba;
  const ivec2 size{texture.width, texture.height};
  const ivec2 samples = glm::clamp(size / layer_size, 1, 8);
  const auto texel = [&](int x, int y) {
    const std::uint8_t* bytes =
        &texture.rgba[4 * (std::size_t(std::clamp(y, 0, size.y - 1)) * size.x + std::clamp(x, 0, size.x - 1))];
    return vec4(bytes[0], bytes[1], bytes[2], bytes[3]);
  };
  Texels texels;
  texels.reserve(4 * layer_size * layer_size);
  for (int place = 0; place < layer_size * layer_size; ++place) {
    vec4 sum{};
    for (int sample = 0; sample < samples.x * samples.y; ++sample) {
      const vec2 within = (vec2(ivec2(sample % samples.x, sample / samples.x)) + 0.5f) / vec2(samples);
      const vec2 at =
          (vec2(ivec2(place % layer_size, place / layer_size)) + within) * vec2(size) / float(layer_size) + 0.5f;
      const ivec2 next(at);
      const vec2 share = at - vec2(next);
      sum += glm::mix(glm::mix(texel(next.x - 1, next.y - 1), texel(next.x, next.y - 1), share.x),
                      glm::mix(texel(next.x - 1, next.y), texel(next.x, next.y), share.x), share.y);
    }
    const vec4 mean = sum / static_cast<float>(samples.x * samples.y) + 0.5f;
    for (int channel = 0; channel < 4; ++channel) texels.push_back(static_cast<std::uint8_t>(mean[channel]));
  }
  return texels;
}

/// Raises each level's alpha so that as much of it is solid as of the first (Castaño 2010). Without that, a far
/// crown would lose its leaves.
void keep_coverage(MipLevels& levels) {
  double solid_share = 0.0;
  for (Texels& level : levels) {
    std::array<int, 256> histogram{};
    for (std::size_t alpha = 3; alpha < level.size(); alpha += 4) ++histogram[level[alpha]];
    const double count = static_cast<double>(level.size()) / 4.0;
    if (&level == &levels.front()) {
      for (int alpha = 128; alpha < 256; ++alpha) solid_share += histogram[alpha] / count;
      continue;
    }
    int threshold = 255;
    for (int solid = histogram[threshold]; threshold > 1 && solid < solid_share * count;)
      solid += histogram[--threshold];
    if (threshold >= 128) continue;
    for (std::size_t alpha = 3; alpha < level.size(); alpha += 4) {
      level[alpha] = std::min(255, level[alpha] * 136 / threshold);
    }
  }
}

/// Gives each hole the colour of the solid texels near it, which filtering would otherwise mix with black.
void bleed_into_holes(MipLevels& levels) {
  for (int level = layer_levels - 2; level >= 0; --level) {
    const int size = layer_size >> level;
    for (int place = 0; place < size * size; ++place) {
      if (levels[level][4 * place + 3] > 8) continue;
      const int parent = place / size / 2 * (size / 2) + place % size / 2;
      std::copy_n(&levels[level + 1][4 * parent], 3, &levels[level][4 * place]);
    }
  }
}

}  // namespace

MipLevels mip_levels(Texels texels) { return all_levels(std::move(texels), false); }

MipLevels texture_levels(const Texture& texture, bool cutout) {
  EVERSTREET_ASSERT(!texture.rgba.empty() && texture.rgba.size() == std::size_t{4} * texture.width * texture.height);
  Texels texels = resampled(texture);
  for (std::size_t alpha = 3; !cutout && alpha < texels.size(); alpha += 4) texels[alpha] = 255;
  MipLevels levels = all_levels(std::move(texels), cutout);
  if (cutout) {
    bleed_into_holes(levels);
    keep_coverage(levels);
  }
  return levels;
}

MipLevels noise_levels() {
  const std::array<surfaces::NoiseSpectrum, 4> spectra{
      {{{9, 9}, 5, 0.52f}, {{14, 14}, 5, 0.7f}, {{64, 64}, 3, 0.85f}, {{10, 10}, 6, 0.5f}}};
  Texels texels(4 * layer_size * layer_size);
  for (int channel = 0; channel < 4; ++channel) {
    const std::vector<float> noise = surfaces::fractal_noise(spectra[channel], 900 + channel);
    for (std::size_t place = 0; place < noise.size(); ++place) {
      const float z = noise[place];
      // Close to the normal distribution's own integral.
      const float uniform = 0.5f + 0.4f * z / std::sqrt(1.0f + 0.43f * z * z) * (1.0f - 0.014f * std::min(z * z, 6.0f));
      const float value = channel == 0 ? uniform : 0.5f + z / 6.0f;
      texels[4 * place + channel] = static_cast<std::uint8_t>(std::lrint(std::clamp(value, 0.0f, 1.0f) * 255.0f));
    }
  }
  return mip_levels(std::move(texels));
}

}  // namespace everstreet::gl
