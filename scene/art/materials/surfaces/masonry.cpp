// Surfaces laid in courses of units: bricks, stones, slabs, boards and tiles.
#include "scene/art/materials/surfaces/recipes.hpp"

namespace everstreet::surfaces {
namespace {

/// How units are laid out over one period.
struct Bond {
  float period_m = 1.0f;
  int units = 1;             ///< In a course.
  int courses = 1;           ///< Even, so that alternate courses still alternate across the seam.
  float stray = 0.0f;        ///< How far a course may slip from the half lap, in units.
  float uneven = 0.0f;       ///< How far a joint may slip within its course, in units.
  float corner_m = 0.0f;     ///< The radius of a unit's corners.
  bool along_v = false;      ///< Whether courses run along v instead of u.
  float lap = 0.5f;          ///< By which alternate courses are shifted, in units.
  bool has_headers = false;  ///< Whether alternate courses show their units' short ends.
};

/// The unit that a point lies in.
struct Unit {
  int id = 0;
  vec2 offset_m{};  ///< From its middle: along the course, and across it.
  vec2 half_m{};
  float inset_m = 0.0f;  ///< From the middle of the nearest joint.
};

Unit unit_at(const Bond& bond, vec2 position_m) {
  vec2 counts(bond.units, bond.courses);
  vec2 at = (bond.along_v ? vec2(position_m.y, position_m.x) : position_m) * (counts / bond.period_m);
  const int course = static_cast<int>(at.y);
  const int split = bond.has_headers && course % 2 == 1 ? 2 : 1;
  counts.x *= split;
  at.x = split * at.x + 2.0f + bond.lap * (course % 2) + bond.stray * white_noise(course, 1);
  const auto id = [&](int unit) { return 2 * course * bond.units + unit % (split * bond.units); };
  const auto joint = [&](int unit) { return unit + bond.uneven * white_noise(id(unit), 2); };
  const int nearest = static_cast<int>(std::floor(at.x + 0.5f));
  const int unit = at.x < joint(nearest) ? nearest - 1 : nearest;
  const float from = joint(unit);
  const float to = joint(unit + 1);

  const vec2 pitch_m = bond.period_m / counts;
  Unit found{id(unit), (at - vec2(0.5f * (from + to), course + 0.5f)) * pitch_m, 0.5f * vec2(to - from, 1) * pitch_m};
  const vec2 beyond_m = glm::abs(found.offset_m) - found.half_m + bond.corner_m;
  found.inset_m = bond.corner_m -
                  (beyond_m.x > 0.0f && beyond_m.y > 0.0f ? glm::length(beyond_m) : math::max(beyond_m.x, beyond_m.y));
  return found;
}

/// Units with joints between them. Variations are shares of the colour.
struct Masonry {
  Bond bond;
  float joint_m = 0.01f;
  vec3 joint_color{0.4f};
  float joint_depth_m = 0.004f;
  float ragged_m = 0.001f;   ///< How far edges wander.
  float shoulder_m = 0.02f;  ///< The width of a unit's worn and dirty rim.
  float rim_dirt = 0.1f;
  float tone = 0.1f;       ///< Between units.
  float hue = 0.03f;       ///< Between units.
  float odd_share = 0.0f;  ///< Of units that are overburnt or replaced.
  vec3 odd_color{1.0f};
  float mottle = 0.05f;  ///< Within a unit.
  float grain = 0.08f;   ///< Between texels.
  float tilt = 0.01f;    ///< The slope by which a unit may have settled.
  NoiseSpectrum weather{{12, 12}, 4, 0.8f};
  float weathering = 0.04f;  ///< Across units.
};

Canvas lay(const Masonry& work, int salt) {
  struct Look {
    vec3 color;
    vec2 slope;
    float roughness;
  };
  std::vector<Look> looks;
  for (int id = 0; id < 2 * work.bond.units * work.bond.courses; ++id) {
    Random random(salt, "masonry unit", id);
    vec3 color(1.0f + work.tone * math::clamp(random.normal(0.0f, 1.0f), -1.8f, 1.8f));
    color *= warmth(random.normal(0.0f, work.hue));
    if (random.chance(work.odd_share)) color *= work.odd_color;
    const vec2 slope{random.normal(0.0f, work.tilt), random.normal(0.0f, work.tilt)};
    looks.push_back({color, slope, random.uniform(0.92f, 1.08f)});
  }
  const std::vector<float> mottle = fractal_noise({{36, 36}, 3, 0.8f}, salt);
  const std::vector<float> weather = fractal_noise(work.weather, salt + 1);
  const float blur_m = 0.7f * work.bond.period_m / map_size;
  return {work.bond.period_m, [&](int index, vec2 position_m) {
            const Unit unit = unit_at(work.bond, position_m);
            const Look& look = looks[unit.id];
            // Each unit shows a different part of the mottle, so that it breaks at the joints.
            const float patch = mottle[(index + unit.id * 7919) % (map_size * map_size)];
            const float grain = white_noise(index, salt);
            const float inset_m = unit.inset_m - 0.5f * work.joint_m + work.ragged_m * mottle[index];
            const float face = ramp(inset_m, -blur_m, blur_m);
            const float rim = math::square(math::clamp(1.0f - inset_m / work.shoulder_m, 0.0f, 1.0f));
            const vec3 stone = look.color * ((1.0f + work.mottle * patch) * (1.0f - work.rim_dirt * rim));
            const vec3 joint = work.joint_color * (1.0f + 0.14f * weather[index]);
            const float top_m = glm::dot(look.slope, unit.offset_m) + 0.004f * work.mottle * (patch + grain);
            return Texel{glm::mix(joint, stone, face) * (1.0f + work.grain * grain + work.weathering * weather[index]),
                         glm::mix(1.15f, look.roughness + 0.03f * patch, face),
                         face * top_m + work.joint_depth_m * (face - rim) * 0.5f};
          }};
}

/// Trodden gum and old spills.
Canvas trodden(const Batch& batch, Canvas paving) {
  Random random(batch.seed, "paving marks");
  paving.stain(random, random.integer(5, 70), {0.028f, 0.024f}, vec3(0.45f));
  paving.stain(random, 16, {0.02f, 0.018f}, vec3(1.5f));
  paving.stain(random, 40, {0.16f, 0.09f}, vec3(0.86f));
  paving.crack(random, random.integer(0, 6), 0.5f);
  return paving;
}

}  // namespace

Canvas cobbles(const Batch& batch) {
  return lay({.bond = {.period_m = batch.period_m,
                       .units = batch.count("setts", 13, 26),
                       .courses = 2 * batch.count("rows", 11, 15),
                       .stray = 0.5f,
                       .uneven = 0.22f,
                       .corner_m = batch.between("rounding", 0.015f, 0.04f),
                       .along_v = true},
              .joint_m = batch.between("joint", 0.008f, 0.02f),
              .joint_color = {0.4f, 0.37f, 0.32f},
              .joint_depth_m = 0.02f,
              .ragged_m = 0.0025f,
              .shoulder_m = 0.04f,
              .rim_dirt = 0.3f,
              .tone = batch.between("tone", 0.09f, 0.2f),
              .hue = 0.045f,
              .mottle = 0.08f,
              .grain = 0.16f,
              .tilt = 0.035f},
             batch.salt + 10);
}

Canvas slabs(const Batch& batch) {
  return trodden(batch, lay({.bond = {.period_m = batch.period_m,
                                      .units = batch.count("slabs", 5, 12),
                                      .courses = 2 * batch.count("rows", 4, 8),
                                      .lap = batch.count("lap", 0, 3) / 6.0f},
                             .joint_m = batch.between("joint", 0.006f, 0.015f),
                             .joint_color = {0.4f, 0.39f, 0.34f},
                             .shoulder_m = 0.05f,
                             .rim_dirt = 0.12f,
                             .tone = batch.between("tone", 0.03f, 0.1f),
                             .hue = 0.014f,
                             .mottle = 0.035f,
                             .grain = 0.11f,
                             .tilt = 0.006f},
                            batch.salt + 20));
}

Canvas pavers(const Batch& batch) {
  return trodden(batch, lay({.bond = {.period_m = batch.period_m,
                                      .units = batch.count("pavers", 12, 24),
                                      .courses = 2 * batch.count("rows", 12, 18),
                                      .corner_m = 0.008f,
                                      .along_v = batch.count("way", 0, 2) > 0},
                             .joint_m = 0.008f,
                             .joint_color = {0.38f, 0.42f, 0.42f},
                             .tone = batch.between("tone", 0.05f, 0.14f),
                             .hue = 0.045f,
                             .odd_share = batch.between("odd", 0.0f, 0.25f),
                             .odd_color = {0.74f, 0.82f, 0.88f},
                             .grain = 0.12f,
                             .tilt = 0.014f,
                             .weathering = 0.05f},
                            batch.salt + 30));
}

Canvas brick(const Batch& batch) {
  // Lime mortar is paler and greyer than any brick that it multiplies.
  return lay({.bond = {.period_m = batch.period_m,
                       .units = batch.count("bricks", 14, 17),
                       .courses = 2 * batch.count("courses", 22, 27),
                       .stray = 0.04f,
                       .uneven = 0.015f,
                       .has_headers = batch.count("bond", 0, 2) == 0},
              .joint_m = batch.between("joint", 0.009f, 0.014f),
              .joint_color = batch.between("mortar", 0.6f, 1.1f) * vec3(1.15f, 1.7f, 1.9f),
              .shoulder_m = 0.012f,
              .tone = batch.between("tone", 0.09f, 0.21f),
              .hue = 0.06f,
              .odd_share = batch.between("odd", 0.0f, 0.18f),
              .odd_color = {0.52f, 0.64f, 0.76f},
              .mottle = 0.08f,
              .grain = 0.12f,
              .weather = {{14, 7}, 4, 0.8f},
              .weathering = 0.05f},
             batch.salt + 40);
}

Canvas ashlar(const Batch& batch) {
  return lay({.bond = {.period_m = batch.period_m,
                       .units = batch.count("stones", 5, 8),
                       .courses = 2 * batch.count("courses", 5, 8),
                       .stray = 0.1f,
                       .uneven = batch.between("uneven", 0.0f, 0.25f)},
              .joint_m = batch.between("joint", 0.007f, 0.018f),
              .joint_color = vec3(0.55f),
              .joint_depth_m = 0.007f,
              .shoulder_m = 0.05f,
              .tone = batch.between("tone", 0.03f, 0.09f),
              .hue = 0.02f,
              .mottle = 0.035f,
              .grain = 0.06f,
              .tilt = 0.003f,
              .weather = {{22, 6}, 4, 0.75f}},
             batch.salt + 50);
}

Canvas kerb_stone(const Batch& batch) {
  // A kerb is one course seen from the top and the side, so joints run only across it.
  const float stone_m = batch.period_m / batch.count("stones", 4, 7);
  const std::vector<float> mottle = fractal_noise({{20, 20}, 4, 0.8f}, batch.salt + 60);
  return {batch.period_m, [&](int index, vec2 position_m) {
            const int stone = static_cast<int>(position_m.x / stone_m);
            const float inset_m = 0.5f * stone_m - std::fabs(position_m.x - (stone + 0.5f) * stone_m);
            const float face = ramp(inset_m + 0.002f * mottle[index], 0.002f, 0.016f);
            const float tone = 1.0f + 0.1f * white_noise(stone, batch.salt + 61) + 0.06f * mottle[index];
            const vec3 granite = warmth(0.02f * white_noise(stone, batch.salt + 62)) *
                                 (tone + 0.2f * white_noise(index, batch.salt + 63));
            return Texel{granite * glm::mix(0.35f, 1.0f, face), 1.0f, 0.006f * face + 0.0005f * mottle[index]};
          }};
}

Canvas siding(const Batch& batch) {
  const Bond boards{.period_m = batch.period_m, .units = 1, .courses = 2 * batch.count("boards", 9, 15), .stray = 0.5f};
  const std::vector<float> grain = fractal_noise({{6, 90}, 3, 0.7f}, batch.salt + 70);
  return {boards.period_m, [&](int index, vec2 position_m) {
            const Unit board = unit_at(boards, position_m);
            const float rise = board.offset_m.y / board.half_m.y;
            const float lap_shadow = 0.55f * ramp(rise, 0.65f, 0.95f);
            const float butt = 0.3f * ramp(board.half_m.x - std::fabs(board.offset_m.x), 0.008f, 0.0f);
            const float tone = 1.0f + 0.035f * white_noise(board.id, batch.salt + 71) + 0.02f * grain[index];
            return Texel{vec3(tone * (1.0f - lap_shadow) * (1.0f - butt)), 1.0f + 0.05f * grain[index],
                         -0.007f * rise + 0.0002f * grain[index]};
          }};
}

Canvas roof_tiles(const Batch& batch) {
  const Bond tiles{.period_m = batch.period_m,
                   .units = batch.count("tiles", 16, 26),
                   .courses = 2 * batch.count("courses", 7, 11),
                   .lap = 0.5f * batch.count("lap", 0, 1)};
  const std::vector<float> weather = fractal_noise({{16, 7}, 4, 0.75f}, batch.salt + 80);
  Canvas roof(tiles.period_m, [&](int index, vec2 position_m) {
    const Unit tile = unit_at(tiles, position_m);
    const vec2 at = tile.offset_m / tile.half_m;
    const float roll = 1.0f - at.x * at.x;
    const float lap_shadow = 0.62f * ramp(at.y + 0.2f * (1.0f - roll), 0.55f, 0.95f);
    const float gutter = 0.4f * ramp(roll, 0.35f, 0.0f);
    const float tone = 1.0f + 0.2f * white_noise(tile.id, batch.salt + 81) + 0.09f * weather[index] +
                       0.08f * white_noise(index, batch.salt + 82);
    const vec3 clay = warmth(0.06f * white_noise(tile.id, batch.salt + 83) + 0.02f * weather[index]) * tone;
    return Texel{clay * (1.0f - lap_shadow) * (1.0f - gutter), 1.0f + 0.1f * white_noise(tile.id, batch.salt + 84),
                 0.018f * roll - 0.012f * at.y};
  });
  Random random(batch.seed, "lichen");
  roof.stain(random, random.integer(0, 800), {0.04f, 0.03f}, {1.15f, 1.4f, 1.15f});
  return roof;
}

}  // namespace everstreet::surfaces
