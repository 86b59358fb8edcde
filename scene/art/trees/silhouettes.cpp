#include "scene/art/trees/silhouettes.hpp"

#include "core/random.hpp"
#include "scene/art/trees/card.hpp"

namespace everstreet::trees {
namespace {

/// Lengths are shares of the card's side.
struct Shoot {
  vec2 foot;
  vec2 direction;
  float length;
  float radius;
};

/// Side shoots leave it by turns to the left and the right, and fork again `orders` times.
template <class IsInside>
void paint_shoot(Card& card, Shoot shoot, int orders, const IsInside& is_inside, Random& random) {
  constexpr int nodes = 5;
  constexpr float thinnest = 0.0028f;
  const float step = shoot.length / nodes;
  float side = random.chance(0.5f) ? 1.0f : -1.0f;
  for (int node = 0; node < nodes && is_inside(shoot.foot + step * shoot.direction); ++node, side = -side) {
    const float left = 1.0f - static_cast<float>(node) / nodes;
    const float radius = math::max(thinnest, shoot.radius * left);
    card.stroke(shoot.foot, shoot.direction, 1.05f * step, vec3(1.0f), [&](float) { return radius; });
    shoot.foot += step * shoot.direction;
    shoot.direction = swung(shoot.direction, side * random.uniform(-7, 2));
    if (orders == 0 || node + 1 == nodes) continue;
    const Shoot next{shoot.foot, swung(shoot.direction, side * random.uniform(22, 44)),
                     shoot.length * (0.2f + 0.42f * left) * random.uniform(0.8f, 1.15f), 0.55f * radius};
    paint_shoot(card, next, orders - 1, is_inside, random);
  }
}

}  // namespace

Texture paint_twigs() {
  Card card(1.0f);
  Random random(0, "twigs");
  const auto is_inside = [&](vec2 place) { return card.fits(place, 0.012f); };
  // Lines that run along the texels stay lines in the coarser mip levels, where slanting ones break into dots.
  for (const float across : {0.14f, 0.32f, 0.5f, 0.68f, 0.86f}) {
    const vec2 fork(across, 0.9f * std::fabs(across - 0.5f) + 0.05f);
    const vec2 way = fork - vec2(0.5f, 0.012f);
    card.stroke(fork - way, glm::normalize(way), glm::length(way), vec3(1.0f), [](float) { return 0.008f; });
    paint_shoot(card, {fork, {0, 1}, 0.98f - fork.y, 0.009f}, 2, is_inside, random);
  }
  return card.finish();
}

Texture paint_bare_crown() {
  constexpr int limbs = 11;
  Card card(1.0f);
  Random random(0, "bare crown");
  const auto is_inside = [](vec2 place) { return glm::distance(place, vec2(0.5f)) < 0.495f; };
  for (int limb = 0; limb < limbs; ++limb) {
    const float angle_deg = 104.0f * (static_cast<float>(limb) / (limbs - 1) - 0.5f);
    const vec2 direction = swung({0, 1}, angle_deg);
    paint_shoot(card, {{0.5f, 0.02f}, direction, 0.95f * direction.y, 0.009f}, 3, is_inside, random);
  }
  return card.finish();
}

Texture paint_feather() {
  constexpr int pairs = 34;
  Card card(1.0f);
  Random random(0, "feather");
  for (int leaflet = 0; leaflet < 2 * pairs; ++leaflet) {
    const float t = 0.5f * static_cast<float>(leaflet) / pairs;
    const vec2 direction = swung({0, 1}, (leaflet % 2 == 0 ? 1.0f : -1.0f) * random.uniform(72, 78));
    const float length = 0.5f * std::sqrt(1.0f - math::square(1.85f * t - 0.87f)) * random.uniform(0.85f, 1.0f);
    card.stroke({0.5f, 0.1f + 0.85f * t}, direction, length, vec3(random.uniform(0.45f, 0.85f)),
                [](float along) { return 0.012f * (1.0f - along * along * along); });
  }
  card.stroke({0.5f, 0.005f}, {0, 1}, 0.98f, {0.9f, 0.8f, 0.6f}, [](float t) { return 0.022f * (1.1f - t); });
  return card.finish();
}

Texture paint_fan() {
  constexpr int pleats = 31;
  Card card(1.0f);
  Random random(0, "fan");
  for (int pleat = 0; pleat < pleats; ++pleat) {
    const vec2 direction = swung({0, 1}, 220.0f * (static_cast<float>(pleat) / (pleats - 1) - 0.5f));
    card.blade({0.5f, 0.5f}, direction, random.uniform(0.42f, 0.49f), 0.065f, 0.45f,
               vec3(random.uniform(0.45f, 0.85f)));
  }
  card.stroke({0.5f, 0.005f}, {0, 1}, 0.52f, {0.9f, 0.8f, 0.6f}, [](float) { return 0.014f; });
  return card.finish();
}

/// Tiers of boughs that droop from the stem. Each is lit on top, and frays towards its tip.
Texture paint_spire() {
  constexpr ivec2 size(128, 256);
  constexpr float tiers = 15.0f;
  Texture texture{size.x, size.y, std::vector<std::uint8_t>(4 * size.x * size.y)};
  for (int row = 0; row < size.y; ++row) {
    for (int column = 0; column < size.x; ++column) {
      const float across = 2.0f * (column + 0.5f) / size.x - 1.0f;
      const float down = 1.0f - (row + 0.5f) / size.y;
      const float bough = tiers * (down - 0.07f * std::fabs(across)) + (across < 0.0f ? 0.4f : 0.0f);
      const float reach = Random(0, "spire bough", static_cast<int>(bough + 2.0f), across < 0.0f).uniform(0.82f, 1.0f);
      const float tuft = Random(0, "spire tuft", column / 2, row / 3).uniform();
      const float outline = (0.02f + 0.96f * down) * reach * (0.64f + 0.24f * glm::fract(bough) + 0.12f * tuft);
      const vec3 color = mean_leaf_color * (1.15f - 0.75f * glm::fract(bough)) * (0.6f + 0.8f * tuft);
      std::uint8_t* texel = &texture.rgba[4 * (row * size.x + column)];
      for (int channel = 0; channel < 3; ++channel)
        texel[channel] = static_cast<std::uint8_t>(255.0f * std::sqrt(color[channel]));
      texel[3] = std::fabs(across) < outline && down < 0.99f - 0.04f * tuft ? 255 : 0;
    }
  }
  return texture;
}

Texture paint_crown() {
  constexpr int lobes = 46;
  constexpr int lobe_sprays = 150;
  Card card(1.0f);
  Random random(0, "far crown");
  // The outer lobes come first, so that the middle ones lie before them.
  for (int lobe = 0; lobe < lobes; ++lobe) {
    const float out = 0.37f * std::sqrt(1.0f - static_cast<float>(lobe) / lobes) * random.uniform(0.8f, 1.0f);
    const vec2 middle = 0.5f + out * direction_of(2.4f * lobe);
    const float radius = random.uniform(0.06f, 0.11f);
    for (int spray = 0; spray < lobe_sprays; ++spray) {
      const vec2 direction = direction_of(random.uniform(0, math::tau));
      const vec2 offset = std::sqrt(random.uniform()) * direction;
      const float light = (0.5f + 0.27f * offset.y + 0.35f * (middle.y - 0.5f)) * random.uniform(0.65f, 1.35f);
      card.blade(middle + radius * offset, direction, 0.02f, 0.4f, 0.4f, vec3(light));
    }
  }
  return card.finish();
}

Texture paint_grass() {
  constexpr int tufts = 12;
  constexpr int blades = 9;
  Card card(1.0f);
  Random random(0, "rough grass");
  for (int tuft = 0; tuft < tufts; ++tuft) {
    const float middle = random.uniform(0.1f, 0.9f);
    const float height = random.uniform(0.4f, 1.0f) * (1.0f - 2.5f * math::square(middle - 0.5f));
    for (int blade = 0; blade < blades; ++blade) {
      const vec2 foot(middle + random.uniform(-0.04f, 0.04f), 0.01f);
      const vec2 direction = swung({0, 1}, random.uniform(-14, 14));
      const float length = height * random.uniform(0.3f, 0.98f);
      const vec3 color = random.chance(0.2f) ? vec3(1.0f, 0.85f, 0.9f) : vec3(random.uniform(0.5f, 0.9f));
      card.stroke(foot, direction, length, color, [](float t) { return 0.011f * (1.15f - t); });
    }
  }
  return card.finish();
}

Texture paint_litter() {
  constexpr int leaves = 330;
  constexpr float length = 0.05f;
  Card card(1.0f);
  Random random(0, "fallen leaves");
  const auto bell = [&] { return 0.5f * (random.uniform(0.05f, 0.95f) + random.uniform(0.05f, 0.95f)); };
  for (int leaf = 0; leaf < leaves; ++leaf) {
    const vec2 place{bell(), bell()};
    const vec2 direction = direction_of(random.uniform(0, math::tau));
    const vec3 color = glm::mix(vec3(0.35f, 0.24f, 0.35f), vec3(1.0f), random.uniform());
    card.blade(place, direction, length * random.uniform(0.7f, 1.1f), 0.36f, 0.4f, color);
  }
  return card.finish();
}

}  // namespace everstreet::trees
