#include "scene/art/materials/surfaces/noise.hpp"

#include <array>

namespace everstreet::surfaces {
namespace {

/// Interpolates along u once for each row of the lattice, which leaves one blend a texel.
void add_octave(std::vector<float>& field, ivec2 cells, float strength, int salt) {
  using Row = std::array<float, map_size>;
  std::array<int, map_size> cell_of{};
  Row blend_of{};
  for (int x = 0; x < map_size; ++x) {
    cell_of[x] = x * cells.x / map_size;
    blend_of[x] = ramp(static_cast<float>(x * cells.x % map_size), 0.0f, map_size);
  }
  const auto lattice_row = [&](int row) {
    std::array<float, map_size + 1> knots{};
    for (int cell = 0; cell < cells.x; ++cell) knots[cell] = strength * white_noise(texel_index(cell, row), salt);
    knots[cells.x] = knots[0];
    Row values{};
    for (int x = 0; x < map_size; ++x) values[x] = glm::mix(knots[cell_of[x]], knots[cell_of[x] + 1], blend_of[x]);
    return values;
  };
  Row below{};
  Row above = lattice_row(0);
  int rows_passed = 0;
  for (int y = 0; y < map_size; ++y) {
    if (y * cells.y / map_size == rows_passed) {
      below = above;
      above = lattice_row(++rows_passed % cells.y);
    }
    const float blend = ramp(static_cast<float>(y * cells.y % map_size), 0.0f, map_size);
    float* const line = &field[texel_index(0, y)];
    for (int x = 0; x < map_size; ++x) line[x] += below[x] + (above[x] - below[x]) * blend;
  }
}

}  // namespace

std::vector<float> fractal_noise(const NoiseSpectrum& spectrum, int salt) {
  constexpr float octave_deviation = 0.43f;
  constexpr float lacunarity = 2.13f;  // Not 2, so that the octaves' lattices do not line up.
  float power = 0.0f;
  for (int octave = 0; octave < spectrum.octaves; ++octave) power = 1.0f + power * math::square(spectrum.gain);

  std::vector<float> field(map_size * map_size);
  float strength = 1.0f / (octave_deviation * std::sqrt(power));
  vec2 cells = spectrum.cells;
  for (int octave = 0; octave < spectrum.octaves; ++octave) {
    add_octave(field, glm::min(ivec2(cells), map_size), strength, salt * 16 + octave);
    strength *= spectrum.gain;
    cells *= lacunarity;
  }
  return field;
}

}  // namespace everstreet::surfaces
