#include "scene/art/materials/surfaces/canvas.hpp"

namespace everstreet::surfaces {
namespace {

constexpr float unit_factor = 128.0f;

std::uint8_t nearest_byte(float value) { return static_cast<std::uint8_t>(math::clamp(value + 0.5f, 0.0f, 255.0f)); }

/// What brings each colour channel, and roughness, to a mean of 1 after the brightest texels have been clipped.
vec4 unit_mean_scale(const std::vector<Texel>& texels) {
  constexpr std::size_t stride = 7;
  vec4 scale(1.0f);
  for (int round = 0; round < 3; ++round) {
    dvec4 sum(0.0);
    double count = 0.0;
    for (std::size_t index = 0; index < texels.size(); index += stride, ++count) {
      sum += glm::clamp(vec4(texels[index].color, texels[index].roughness) * scale, 0.0f, 255.0f / unit_factor);
    }
    scale /= vec4(sum / count);
  }
  return scale;
}

}  // namespace

Dab Canvas::random_dab(Random& random, vec2 radii_m) const {
  const vec2 center_m{random.uniform(0.0f, period_m_), random.uniform(0.0f, period_m_)};
  const vec2 axis{random.uniform(-1.0f, 1.0f), random.uniform(0.01f, 1.0f)};
  return {center_m, radii_m * random.uniform(0.5f, 1.0f), glm::normalize(axis)};
}

void Canvas::stain(Random& random, int count, vec2 radii_m, vec3 factor) {
  for (int mark = 0; mark < count; ++mark) {
    const float strength = random.uniform(0.3f, 1.0f);
    dab(random_dab(random, radii_m), [&](Texel& texel, vec2 offset) {
      texel.color *= glm::mix(vec3(1.0f), factor, strength * ramp(glm::dot(offset, offset), 1.0f, 0.2f));
    });
  }
}

void Canvas::crack(Random& random, int count, float length_m) {
  for (int line = 0; line < count; ++line) {
    Dab tip = random_dab(random, {});
    tip.radii_m = vec2(texel_m());
    const int steps = static_cast<int>(length_m * random.uniform(0.4f, 1.0f) / texel_m());
    vec2 heading = tip.axis;
    for (int step = 0; step < steps; ++step) {
      heading = glm::normalize(heading + 0.15f * tip.axis + left_of(heading) * random.uniform(-0.6f, 0.6f));
      tip.center_m += heading * texel_m();
      dab(tip, [](Texel& texel, vec2 offset) {
        const float depth = 1.0f - glm::dot(offset, offset);
        texel.color *= 1.0f - 0.3f * depth;
        texel.height_m -= 0.001f * depth;
      });
    }
  }
}

void Canvas::even_out() {
  // Three waves along each side, with a mean square of 1: a constant, a cosine and a sine.
  std::vector<vec3> waves(map_size);
  for (int place = 0; place < map_size; ++place)
    waves[place] = {1.0f, std::sqrt(2.0f) * direction_of(math::tau * place / map_size)};
  mat3 amounts(0.0f);
  for (int y = 0; y < map_size; ++y) {
    vec3 row(0.0f);
    for (int x = 0; x < map_size; ++x) row += texels_[texel_index(x, y)].color.g * waves[x];
    for (int wave = 0; wave < 3; ++wave) amounts[wave] += waves[y][wave] * row;
  }
  amounts /= float{amounts[0][0]};
  for (int y = 0; y < map_size; ++y) {
    const vec3 row = amounts * waves[y];
    for (int x = 0; x < map_size; ++x) texels_[texel_index(x, y)].color /= glm::dot(row, waves[x]);
  }
}

SurfaceMaps Canvas::pack() const {
  const vec4 scale = unit_factor * unit_mean_scale(texels_);
  double total_height_m = 0.0;
  for (const Texel& texel : texels_) total_height_m += texel.height_m;
  const auto middle_m = static_cast<float>(total_height_m / texels_.size());
  const float levels_per_m = 127.0f / surface_relief_m;
  const float slope_per_m = 0.5f / texel_m();

  SurfaceMaps maps{std::vector<std::uint8_t>(4 * texels_.size()), std::vector<std::uint8_t>(4 * texels_.size())};
  const Texel* const sheet = texels_.data();
  std::uint8_t* color = maps.color.data();
  std::uint8_t* relief = maps.relief.data();
  const auto height_m = [sheet](int x, int y) { return sheet[texel_index(x, y)].height_m; };
  for (int y = 0; y < map_size; ++y) {
    for (int x = 0; x < map_size; ++x) {
      const Texel texel = sheet[texel_index(x, y)];
      const vec2 fall =
          slope_per_m * vec2(height_m(x - 1, y) - height_m(x + 1, y), height_m(x, y - 1) - height_m(x, y + 1));
      const vec2 lean = fall * (127.0f / std::sqrt(1.0f + glm::dot(fall, fall)));
      *color++ = nearest_byte(texel.color.r * scale.r);
      *color++ = nearest_byte(texel.color.g * scale.g);
      *color++ = nearest_byte(texel.color.b * scale.b);
      *color++ = nearest_byte(texel.roughness * scale.a);
      *relief++ = nearest_byte(128.0f + lean.x);
      *relief++ = nearest_byte(128.0f + lean.y);
      *relief++ = nearest_byte(128.0f + (texel.height_m - middle_m) * levels_per_m);
      *relief++ = nearest_byte(unit_factor * texel.metallic);
    }
  }
  return maps;
}

}  // namespace everstreet::surfaces
