// Surfaces laid in courses of units: bricks, stones, slabs, boards and tiles.
#include "scene/art/materials/surfaces/recipes.hpp"

namespace everstreet::surfaces {
namespace {

/// How units are laid out over one period.
struct Bond {
  float period_m = 1.0f;
  int units = 1;          ///< In a course.
  int courses = 1;        ///< Even, so that alternate courses still alternate across the seam.
  float stray = 0.0f;     ///< How far a course may slip from the half lap, in units.
  float uneven = 0.0f;    ///< How far a joint may slip within its course, in units.
  float corner_m = 0.0f;  ///< The radius of a unit's corners.
  bool along_v = false;   ///< Whether courses run along v instead of u.
};

/// The unit that a point lies in.
struct Unit {
  int id = 0;
  vec2 offset_m{};  ///< From its middle: along the course, and across it.
  vec2 half_m{};
  float inset_m = 0.0f;  ///< From the middle of the nearest joint.
};

Unit unit_at(const Bond& bond, vec2 position_m) {
  const vec2 counts(bond.units, bond.courses);
  vec2 at = (bond.along_v ? vec2(position_m.y, position_m.x) : position_m) * (counts / bond.period_m);
  const int course = static_cast<int>(at.y);
  at.x += 2.0f + 0.5f * (course % 2) + bond.stray * white_noise(course, 1);
  const auto id = [&](int unit) { return course * bond.units + unit % bond.units; };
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
  for (int id = 0; id < work.bond.units * work.bond.courses; ++id) {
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
Canvas trodden(Canvas paving) {
  Random random(0, "paving marks");
  paving.stain(random, 46, {0.028f, 0.024f}, vec3(0.45f));
  paving.stain(random, 16, {0.02f, 0.018f}, vec3(1.5f));
  paving.stain(random, 40, {0.16f, 0.09f}, vec3(0.86f));
  paving.crack(random, 5, 0.5f);
  return paving;
}

}  // namespace

Canvas cobbles() {
  return lay({.bond = {.period_m = 3.2f,
                       .units = 18,
                       .courses = 26,
                       .stray = 0.5f,
                       .uneven = 0.22f,
                       .corner_m = 0.03f,
                       .along_v = true},
              .joint_m = 0.014f,
              .joint_color = {0.4f, 0.37f, 0.32f},
              .joint_depth_m = 0.02f,
              .ragged_m = 0.0025f,
              .shoulder_m = 0.04f,
              .rim_dirt = 0.3f,
              .tone = 0.15f,
              .hue = 0.045f,
              .mottle = 0.08f,
              .grain = 0.16f,
              .tilt = 0.035f},
             10);
}

Canvas slabs() {
  return trodden(lay({.bond = {.period_m = 4.8f, .units = 8, .courses = 12},
                      .joint_m = 0.011f,
                      .joint_color = {0.4f, 0.39f, 0.34f},
                      .shoulder_m = 0.05f,
                      .rim_dirt = 0.12f,
                      .tone = 0.06f,
                      .hue = 0.014f,
                      .mottle = 0.035f,
                      .grain = 0.11f,
                      .tilt = 0.006f},
                     20));
}

Canvas pavers() {
  return trodden(lay({.bond = {.period_m = 3.6f, .units = 17, .courses = 34, .corner_m = 0.008f, .along_v = true},
                      .joint_m = 0.008f,
                      .joint_color = {0.38f, 0.42f, 0.42f},
                      .tone = 0.11f,
                      .hue = 0.045f,
                      .odd_share = 0.12f,
                      .odd_color = {0.74f, 0.82f, 0.88f},
                      .grain = 0.12f,
                      .tilt = 0.014f,
                      .weathering = 0.05f},
                     30));
}

Canvas brick() {
  // Lime mortar is paler and greyer than any brick that it multiplies.
  return lay({.bond = {.period_m = 3.6f, .units = 16, .courses = 48, .stray = 0.04f, .uneven = 0.015f},
              .joint_m = 0.011f,
              .joint_color = {1.15f, 1.7f, 1.9f},
              .shoulder_m = 0.012f,
              .tone = 0.17f,
              .hue = 0.06f,
              .odd_share = 0.09f,
              .odd_color = {0.52f, 0.64f, 0.76f},
              .mottle = 0.08f,
              .grain = 0.12f,
              .weather = {{14, 7}, 4, 0.8f},
              .weathering = 0.05f},
             40);
}

Canvas ashlar() {
  return lay({.bond = {.period_m = 4.8f, .units = 6, .courses = 12, .stray = 0.1f, .uneven = 0.12f},
              .joint_m = 0.012f,
              .joint_color = vec3(0.55f),
              .joint_depth_m = 0.007f,
              .shoulder_m = 0.05f,
              .tone = 0.06f,
              .hue = 0.02f,
              .mottle = 0.035f,
              .grain = 0.06f,
              .tilt = 0.003f,
              .weather = {{22, 6}, 4, 0.75f}},
             50);
}

Canvas kerb_stone() {
  // A kerb is one course seen from the top and the side, so joints run only across it.
  constexpr float stone_m = 0.9f;
  const std::vector<float> mottle = fractal_noise({{20, 20}, 4, 0.8f}, 60);
  return {5 * stone_m, [&](int index, vec2 position_m) {
            const int stone = static_cast<int>(position_m.x / stone_m);
            const float inset_m = 0.5f * stone_m - std::fabs(position_m.x - (stone + 0.5f) * stone_m);
            const float face = ramp(inset_m + 0.002f * mottle[index], 0.002f, 0.016f);
            const float tone = 1.0f + 0.1f * white_noise(stone, 61) + 0.06f * mottle[index];
            const vec3 granite = warmth(0.02f * white_noise(stone, 62)) * (tone + 0.2f * white_noise(index, 63));
            return Texel{granite * glm::mix(0.35f, 1.0f, face), 1.0f, 0.006f * face + 0.0005f * mottle[index]};
          }};
}

Canvas siding() {
  const Bond boards{.period_m = 3.6f, .units = 1, .courses = 24, .stray = 0.5f};
  const std::vector<float> grain = fractal_noise({{6, 90}, 3, 0.7f}, 70);
  return {boards.period_m, [&](int index, vec2 position_m) {
            const Unit board = unit_at(boards, position_m);
            const float rise = board.offset_m.y / board.half_m.y;
            const float lap_shadow = 0.55f * ramp(rise, 0.65f, 0.95f);
            const float butt = 0.3f * ramp(board.half_m.x - std::fabs(board.offset_m.x), 0.008f, 0.0f);
            const float tone = 1.0f + 0.035f * white_noise(board.id, 71) + 0.02f * grain[index];
            return Texel{vec3(tone * (1.0f - lap_shadow) * (1.0f - butt)), 1.0f + 0.05f * grain[index],
                         -0.007f * rise + 0.0002f * grain[index]};
          }};
}

Canvas roof_tiles() {
  const Bond tiles{.period_m = 4.8f, .units = 20, .courses = 16};
  const std::vector<float> weather = fractal_noise({{16, 7}, 4, 0.75f}, 80);
  Canvas roof(tiles.period_m, [&](int index, vec2 position_m) {
    const Unit tile = unit_at(tiles, position_m);
    const vec2 at = tile.offset_m / tile.half_m;
    const float roll = 1.0f - at.x * at.x;
    const float lap_shadow = 0.62f * ramp(at.y + 0.2f * (1.0f - roll), 0.55f, 0.95f);
    const float gutter = 0.4f * ramp(roll, 0.35f, 0.0f);
    const float tone = 1.0f + 0.2f * white_noise(tile.id, 81) + 0.09f * weather[index] + 0.08f * white_noise(index, 82);
    const vec3 clay = warmth(0.06f * white_noise(tile.id, 83) + 0.02f * weather[index]) * tone;
    return Texel{clay * (1.0f - lap_shadow) * (1.0f - gutter), 1.0f + 0.1f * white_noise(tile.id, 84),
                 0.018f * roll - 0.012f * at.y};
  });
  Random random(0, "lichen");
  roof.stain(random, 400, {0.04f, 0.03f}, {1.15f, 1.4f, 1.15f});
  return roof;
}

}  // namespace everstreet::surfaces
