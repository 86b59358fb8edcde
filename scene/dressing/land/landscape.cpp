#include "scene/dressing/land/landscape.hpp"

#include <array>

namespace everstreet {
namespace {

struct Crop {
  std::uint32_t color;
  Surface surface;
  float weight;
  bool is_grazed = false;
};

constexpr std::array crops{
    Crop{0x566838, Surface::grass, 3.0f, true},  // Pasture.
    Crop{0x6c7342, Surface::grass, 2.0f, true},  // Hay.
    Crop{0x486034, Surface::grass, 2.0f},        // Young corn.
    Crop{0x968654, Surface::grass, 2.0f},        // Ripe corn.
    Crop{0x66523e, Surface::soil, 1.2f},         // Ploughed.
    Crop{0x9c9636, Surface::grass, 0.3f},        // Rape.
};

Material field_ground(std::uint32_t color, Surface surface) {
  return {.albedo = srgb(color), .roughness = 1.0f, .surface = surface, .label = ClassId::terrain};
}

}  // namespace

double Landscape::noise(dvec2 at, int salt) const {
  const dvec2 corner = glm::floor(at);
  const dvec2 share = glm::smoothstep(dvec2(0.0), dvec2(1.0), at - corner);
  const auto value = [&](int right, int up) -> double {
    return Random(seed + salt, "landscape", static_cast<std::int64_t>(corner.x) + right,
                  static_cast<std::int64_t>(corner.y) + up)
        .uniform();
  };
  return glm::mix(glm::mix(value(0, 0), value(1, 0), share.x), glm::mix(value(0, 1), value(1, 1), share.x), share.y);
}

double Landscape::height_m(dvec2 at_m) const {
  const double away = glm::smoothstep(200.0, 900.0, std::fabs(at_m.y));
  return -12.0 + (48.0 + 45.0 * away) * noise(at_m / 520.0, 0) + 12.0 * noise(at_m / 190.0, 1);
}

Field Landscape::field(ivec2 cell) const {
  Random random(seed, "field", cell.x, cell.y);
  // The noise is spread about a half, far less than evenly.
  const bool is_wood = wood_share > 0.0f && noise(dvec2(cell) * 0.37, 2) < 0.5 + 0.6 * (wood_share - 0.5);
  std::array<float, crops.size()> weights{};
  for (std::size_t crop = 0; crop < crops.size(); ++crop) weights.at(crop) = crops.at(crop).weight;
  const Crop& crop = crops.at(random.weighted(weights));
  if (is_wood) return {field_ground(0x374426, Surface::grass), true, false, random.key()};
  return {field_ground(crop.color, crop.surface), false, crop.is_grazed, random.key()};
}

Material rough_grass() { return field_ground(0x5e663c, Surface::grass); }

void add_crown(MeshBuilder& builder, vec3 foot_m, float radius_m, float height_m, Random& random) {
  constexpr int sides = 5;
  const float turn_rad = random.uniform(0.0f, math::tau);
  const float tone = random.uniform(0.6f, 1.0f);
  std::array<std::array<std::uint32_t, sides>, 2> rings{};
  for (int corner = 0; corner < 2 * sides; ++corner) {
    const bool is_upper = corner % 2 == 1;
    const vec2 out = direction_of(turn_rad + math::pi * static_cast<float>(corner) / sides);
    const vec3 offset_m(out * radius_m * random.uniform(0.75f, 1.1f) * (is_upper ? 0.8f : 1.0f),
                        is_upper ? height_m * random.uniform(0.6f, 0.88f) : -0.15f * height_m);
    builder.shade(tone * (is_upper ? 0.9f : 0.45f));
    rings.at(corner % 2).at(corner / 2) =
        builder.vertex(foot_m + offset_m, glm::normalize(vec3(out, is_upper ? 0.6f : 0.0f)),
                       0.25f * (vec2(offset_m) + offset_m.z * out));
  }
  builder.shade(tone);
  const std::uint32_t top = builder.vertex(foot_m + vec3(0, 0, height_m), {0, 0, 1}, {0.0f, 0.0f});
  for (int side = 0; side < sides; ++side) {
    const int next = (side + 1) % sides;
    builder.triangle(rings[0].at(side), rings[0].at(next), rings[1].at(side));
    builder.triangle(rings[0].at(next), rings[1].at(next), rings[1].at(side));
    builder.triangle(rings[1].at(side), rings[1].at(next), top);
  }
  builder.shade(1.0f);
}

}  // namespace everstreet
