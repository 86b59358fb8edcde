// Surfaces without joints: poured, spread, rolled or woven.
#include "scene/art/materials/surfaces/recipes.hpp"

namespace everstreet::surfaces {

Canvas asphalt(const Batch& batch) {
  const float wear = batch.between("wear", 0.3f, 0.7f);
  const std::vector<float> aggregate =
      fractal_noise({ivec2(batch.count("chippings", 80, 170)), 2, 1.9f}, batch.salt + 100);
  const std::vector<float> segregation = fractal_noise({{11, 14}, 3, 0.9f}, batch.salt + 101);
  const std::vector<float> drag_marks = fractal_noise({{3, 30}, 3, 0.8f}, batch.salt + 102);
  Canvas road(batch.period_m, [&](int index, vec2) {
    // Traffic wears the binder off the chippings that stand highest, and dirt fills the voids between them.
    const float height = 0.7f * aggregate[index] + 1.1f * white_noise(index, batch.salt + 103);
    const float bare = ramp(height + 0.1f * segregation[index], 0.5f, 1.9f);
    const float voids = ramp(height, -0.6f, -1.8f);
    const float tone = 1.0f + wear * bare - 0.4f * voids + 0.014f * segregation[index] + 0.025f * drag_marks[index];
    return Texel{warmth(0.07f * bare * white_noise(index, batch.salt + 104)) * tone, 1.0f - 0.16f * bare + 0.1f * voids,
                 0.0008f * height + 0.0003f * segregation[index]};
  });
  Random random(batch.seed, "asphalt marks");
  road.stain(random, random.integer(100, 1000), {0.011f, 0.008f}, {1.8f, 1.76f, 1.68f});
  road.stain(random, random.integer(40, 300), {0.02f, 0.013f}, vec3(0.55f));
  return road;
}

Canvas concrete(const Batch& batch) {
  const std::vector<float> cloud = fractal_noise({{9, 9}, 5, 0.8f}, batch.salt + 110);
  const std::vector<float> float_marks = fractal_noise({{40, 5}, 3, 0.8f}, batch.salt + 111);
  Canvas slab(batch.period_m, [&](int index, vec2) {
    const float sand = white_noise(index, batch.salt + 112);
    const float tone = 1.0f + 0.05f * cloud[index] + 0.022f * float_marks[index] + 0.1f * sand;
    return Texel{warmth(0.007f * cloud[index]) * tone, 1.0f - 0.04f * cloud[index],
                 0.0005f * cloud[index] + 0.0003f * sand};
  });
  Random random(batch.seed, "blow holes");
  slab.stain(random, random.integer(150, 1100), {0.009f, 0.007f}, vec3(0.5f));
  return slab;
}

Canvas plaster(const Batch& batch) {
  const float roughcast = batch.between("roughcast", 0.5f, 1.8f);
  const std::vector<float> trowel = fractal_noise({{10, 10}, 5, 0.75f}, batch.salt + 120);
  const std::vector<float> rain_runs = fractal_noise({{26, 3}, 4, 0.75f}, batch.salt + 121);
  return {batch.period_m, [&](int index, vec2) {
            const float sand = roughcast * white_noise(index, batch.salt + 122);
            const float grime = ramp(rain_runs[index] + 0.5f * trowel[index], 0.0f, 2.8f);
            const float tone = 1.0f + 0.016f * trowel[index] + 0.07f * sand - 0.13f * grime;
            return Texel{warmth(0.012f * grime) * tone, 1.0f + 0.03f * trowel[index],
                         0.0008f * trowel[index] + 0.0004f * sand};
          }};
}

Canvas worn_metal(const Batch& batch) {
  const std::vector<float> spangle = fractal_noise({{10, 7}, 5, 0.8f}, batch.salt + 130);
  Canvas sheet(batch.period_m, [&](int index, vec2) {
    const float rust = ramp(spangle[index] + 0.4f * white_noise(index, batch.salt + 131), 1.9f, 2.8f);
    return Texel{glm::mix(vec3(1.0f + 0.05f * spangle[index]), vec3(0.85f, 0.55f, 0.38f), rust),
                 1.0f + 0.1f * spangle[index] + 0.3f * rust, 0.00006f * spangle[index], 1.0f - rust};
  });
  Random random(batch.seed, "scratches");
  sheet.stain(random, 90, {0.05f, 0.002f}, vec3(1.35f));
  return sheet;
}

Canvas fabric(const Batch& batch) {
  // From across a street the weave is lost, and it is the creases that say cloth.
  const std::vector<float> folds = fractal_noise({{5, 11}, 2, 0.45f}, batch.salt + 140);
  const std::vector<float> yarn = fractal_noise({{150, 60}, 2, 1.0f}, batch.salt + 141);
  return {batch.period_m, [&](int index, vec2) {
            const float crease = std::sqrt(0.15f + math::square(folds[index]));
            return Texel{
                vec3(1.0f - 0.06f * crease + 0.04f * yarn[index] + 0.06f * white_noise(index, batch.salt + 142)), 1.0f,
                -0.003f * crease + 0.00006f * yarn[index]};
          }};
}

}  // namespace everstreet::surfaces
