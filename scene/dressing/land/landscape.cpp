#include "scene/dressing/land/landscape.hpp"

#include <array>

#include "scene/art/trees/leaves.hpp"

namespace everstreet {
namespace {

struct Crop {
  std::array<std::uint32_t, 4> colors;  ///< By season, before grass fades.
  float weight;
  bool is_grazed = false;
};

constexpr std::uint32_t ploughed = 0x66523e;
constexpr std::uint32_t young_corn = 0x486034;
constexpr std::uint32_t stubble = 0x847c58;

constexpr std::array crops{
    Crop{{0x566838, 0x566838, 0x566838, 0x566838}, 3.0f, true},  // Pasture.
    Crop{{0x6c7342, 0x6c7342, 0x6c7342, 0x5c6c3c}, 2.0f, true},  // Hay.
    Crop{{young_corn, stubble, ploughed, ploughed}, 2.0f},       // Maize.
    Crop{{0x968654, stubble, stubble, young_corn}, 2.0f},        // Wheat.
    Crop{{ploughed, ploughed, ploughed, ploughed}, 1.2f},        // Fallow.
    Crop{{0x7c7c44, ploughed, young_corn, 0xb0a034}, 0.5f},      // Rape.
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
  constexpr std::array wood_floors{0x374426U, 0x544a2cU, 0x4c4834U, 0x40482cU};
  const std::uint32_t color = (is_wood ? wood_floors : crop.colors).at(static_cast<int>(season));
  if (is_wood) return {field_ground(color, Surface::grass), true, false, random.key()};
  return {field_ground(color, color == ploughed ? Surface::soil : Surface::grass), false, crop.is_grazed, random.key()};
}

Material rough_grass() { return field_ground(0x5e663c, Surface::grass); }

Material far_wood(Season season) {
  constexpr std::array colors{0x3f562bU, 0x54542cU, 0x484c38U, 0x42562eU};
  return {.albedo = srgb(colors.at(static_cast<int>(season))),
          .roughness = 0.9f,
          .surface = Surface::hedge,
          .label = ClassId::vegetation};
}

void add_crown(MeshBuilder& builder, vec3 foot_m, vec2 size_m, bool is_conifer, Season season, Random& random) {
  using enum trees::LeafShape;
  constexpr std::uint32_t evergreen = 0x466440;
  constexpr std::array<std::array<std::uint32_t, 4>, 4> colors{{{0x566e36, 0x5e7a3a, 0x4e6836, 0x64783c},
                                                                {0x8c6c34, 0x98803a, 0x68703a, 0x805430},
                                                                {0x54483c, 0x5c5044, 0x4c423a, 0x584840},
                                                                {0x6c843c, 0x748844, 0x5e783a, 0x6c7044}}};
  const std::uint32_t leaves = random.pick(colors.at(static_cast<int>(season)));
  const trees::LeafShape shape = is_conifer ? spire : season == Season::winter ? twigs : crown;
  builder.paint(trees::ground_leaves({shape, srgb(is_conifer ? evergreen : leaves)}, ClassId::vegetation));
  builder.shade(random.uniform(0.65f, 1.0f));
  // A round crown is sunk, so that it meets the ground and its neighbours.
  const float sunk = shape == crown ? 0.2f : 0.03f;
  const vec3 up_m(0, 0, 0.5f * (1.0f + sunk) * size_m.y);
  const vec3 center_m = foot_m + vec3(0, 0, size_m.y) - up_m;
  const vec2 way_m = (is_conifer ? 0.6f : 1.0f) * size_m.x * direction_of(random.uniform(0.0f, math::tau));
  for (const vec2 right_m : {way_m, left_of(way_m)})
    trees::add_flat_card(builder, center_m, {right_m, 0}, up_m, {0, 0, 1});
  if (shape == crown) trees::add_flat_card(builder, center_m, {way_m, 0}, {left_of(way_m), 0}, {0, 0, 1});
  builder.shade(1.0f);
}

}  // namespace everstreet
