// Surfaces that grew, and the soil under them.
#include "scene/art/materials/surfaces/recipes.hpp"

namespace everstreet::surfaces {
namespace {

/// Leaves, blades or pebbles, heaped from the bottom up.
struct Heap {
  int count = 0;
  vec2 radii_m{};
  float depth_m = 0.0f;
  float buried_shade = 1.0f;  ///< The factor on the colour of the lowest.
  float tone = 0.0f;
  float hue = 0.0f;
  float tilt = 0.0f;  ///< The steepest slope at which one lies.
};

void heap_on(Canvas& canvas, const Heap& heap, Random random) {
  for (int item = 0; item < heap.count; ++item) {
    const float level = static_cast<float>(item) / heap.count;
    const Dab shape = canvas.random_dab(random, heap.radii_m);
    vec3 color = warmth(random.uniform(-heap.hue, heap.hue)) * glm::mix(heap.buried_shade, 1.0f, level * level);
    color *= 1.0f + random.uniform(-heap.tone, heap.tone);
    const vec2 rise_m = vec2{random.uniform(-1.0f, 1.0f), random.uniform(-1.0f, 1.0f)} * heap.tilt * shape.radii_m;
    canvas.dab(shape, [&](Texel& texel, vec2 offset) {
      texel = {color, 1.1f - 0.25f * level, heap.depth_m * level + glm::dot(rise_m, offset)};
    });
  }
}

}  // namespace

Canvas grass(const Batch& batch) {
  const std::vector<float> tufts = fractal_noise({{30, 30}, 3, 0.95f}, batch.salt + 200);
  const std::vector<float> dryness = fractal_noise({{9, 9}, 4, 0.9f}, batch.salt + 201);
  const float drought = batch.between("drought", -0.8f, 0.6f);
  Canvas lawn(batch.period_m, [&](int index, vec2) {
    const float blade = white_noise(index, batch.salt + 202);
    const float straw = ramp(drought + dryness[index] + 1.2f * white_noise(index, batch.salt + 203), 0.2f, 2.6f);
    const vec3 color = glm::mix(vec3(0.9f, 1.0f, 0.9f), vec3(1.7f, 1.2f, 1.4f), straw);
    return Texel{color * (1.0f + 0.14f * tufts[index] + 0.36f * blade), 1.0f, 0.003f * tufts[index] + 0.002f * blade};
  });
  Random random(batch.seed, "grass blades");
  lawn.stain(random, 3500, {0.035f, 0.005f}, vec3(1.5f));
  lawn.stain(random, 3500, {0.03f, 0.007f}, vec3(0.45f));
  lawn.stain(random, 120, {0.07f, 0.06f}, {0.6f, 0.8f, 0.75f});
  return lawn;
}

Canvas soil(const Batch& batch) {
  const std::vector<float> clods = fractal_noise({{14, 14}, 5, 0.85f}, batch.salt + 210);
  Canvas ground(batch.period_m, [&](int index, vec2) {
    const float crumb = white_noise(index, batch.salt + 211);
    return Texel{vec3(0.7f + 0.11f * clods[index] + 0.14f * crumb), 1.0f, 0.003f * clods[index] + 0.001f * crumb};
  });
  heap_on(ground,
          {.count = batch.count("pebbles", 400, 3000),
           .radii_m = {0.016f, 0.01f},
           .depth_m = 0.01f,
           .buried_shade = 0.8f,
           .tone = 0.4f,
           .hue = 0.15f},
          Random(batch.seed, "pebbles"));
  return ground;
}

Canvas hedge(const Batch& batch) {
  Canvas leaves(batch.period_m, [](int, vec2) { return Texel{vec3(0.08f)}; });
  heap_on(leaves,
          {.count = 27000,
           .radii_m = {0.04f, 0.023f},
           .depth_m = 0.012f,
           .buried_shade = 0.16f,
           .tone = 0.3f,
           .hue = 0.18f,
           .tilt = 0.7f},
          Random(batch.seed, "hedge leaves"));
  // From across a street it is the sprays, and the hollows between them, that show.
  const std::vector<float> sprays = fractal_noise({{18, 21}, 3, 0.7f}, batch.salt + 216);
  leaves.wash([&](Texel& texel, int index) {
    texel.color *= glm::mix(vec3(0.16f, 0.2f, 0.22f), vec3(1.1f, 1.0f, 0.85f), ramp(sprays[index], -1.9f, 1.3f));
    texel.height_m += 0.016f * sprays[index];
  });
  return leaves;
}

Canvas wood(const Batch& batch) {
  const std::vector<float> figure = fractal_noise({{2, 14}, 2, 0.5f}, batch.salt + 220);
  const std::vector<float> fibres = fractal_noise({{5, 90}, 3, 0.8f}, batch.salt + 221);
  return {batch.period_m, [&](int index, vec2) {
            const float ring = std::fabs(2.0f * glm::fract(1.6f * figure[index]) - 1.0f);
            const float tone = 1.0f + 0.06f * figure[index] - 0.2f * ring * ring + 0.08f * fibres[index];
            return Texel{warmth(0.04f * ring) * tone, 1.0f + 0.1f * ring, 0.0002f * (fibres[index] + ring)};
          }};
}

Canvas bark(const Batch& batch) {
  const std::vector<float> plates = fractal_noise({{batch.count("furrows", 26, 50), 8}, 2, 0.4f}, batch.salt + 230);
  const std::vector<float> flakes = fractal_noise({{14, 14}, 5, 0.85f}, batch.salt + 231);
  return {batch.period_m, [&](int index, vec2) {
            const float ridge = ramp(std::fabs(plates[index] + 0.12f * flakes[index]), -0.2f, 1.0f);
            const vec3 color = glm::mix(vec3(0.4f, 0.35f, 0.3f), vec3(1.0f), ridge) * warmth(-0.03f * flakes[index]);
            return Texel{color * (1.0f + 0.13f * flakes[index]), 1.0f, 0.007f * ridge + 0.001f * flakes[index]};
          }};
}

Canvas birch_bark(const Batch& batch) {
  const std::vector<float> scars = fractal_noise({{7, 13}, 5, 0.65f}, batch.salt + 240);
  const std::vector<float> lenticels = fractal_noise({{22, 150}, 2, 0.5f}, batch.salt + 241);
  return {batch.period_m, [&](int index, vec2) {
            const float scar = ramp(scars[index] + 0.25f * lenticels[index], 1.0f, 1.35f);
            const float dash = ramp(lenticels[index], 1.1f, 1.8f);
            const vec3 paper = warmth(0.015f * scars[index]) * (1.0f - 0.06f * scars[index]) * (1.0f - 0.55f * dash);
            return Texel{glm::mix(paper, vec3(0.1f, 0.09f, 0.08f), scar), 0.9f + 0.4f * scar,
                         -0.002f * scar + 0.0003f * lenticels[index]};
          }};
}

Canvas hair(const Batch& batch) {
  const std::vector<float> locks = fractal_noise({{18, 2}, 5, 0.8f}, batch.salt + 250);
  return {batch.period_m, [&](int index, vec2) {
            return Texel{warmth(0.03f * locks[index]) * (1.0f + 0.24f * locks[index]), 1.0f - 0.08f * locks[index],
                         0.0004f * locks[index]};
          }};
}

}  // namespace everstreet::surfaces
