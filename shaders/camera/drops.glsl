// Raindrops on the glass in front of the lens.
#include "shaders/include/maths.glsl"
#include "shaders/include/uniforms.glsl"

const float drop_lasts_s = 4.0;

/// A colour, and the share of the picture that it replaces. Each cell of a grid may hold a drop, which lands, lasts
/// some seconds and dries. It is too near to be in focus, and shows a wide part of the view upside down. Those that
/// landed more than `wiped_s` ago are gone.
vec4 drop_at(vec2 place, float wiped_s) {
  vec2 cells = 7.0 * vec2(view.size) / float(max(view.size.x, view.size.y)) * 1.6;
  vec2 grid = place * cells + vec2(0.0, 0.37 * floor(place.x * cells.x));
  float clock = look.time_s / drop_lasts_s + random4(ivec2(grid), look.drive_seed).x, age = fract(clock);
  vec4 drop = random4(ivec2(grid), look.drive_seed + 31u * uint(clock) + 1u);
  float radius = 0.07 + 0.17 * drop.z * drop.z;
  vec2 offset = (fract(grid) - 0.5 - (0.9 - 2.4 * radius) * (drop.xy - 0.5)) / radius;
  offset *= vec2(1.0 - 0.12 * offset.y, 0.88);
  float cover =
      (1.0 - smoothstep(0.6, 1.0, length(offset))) * step(drop.w, 0.5 * sqrt(look.rain)) * ramp(age, 1.0, 0.6);
  vec2 seen = place - offset * radius / cells * (1.5 + 2.5 * dot(offset, offset));
  vec3 bent = 0.5 * (read_uv(shrunk_image, seen).rgb + read_uv(smeared_image, seen).rgb);
  return vec4(min(bent, 4.0) + 0.08 * look.sky_light * saturate(offset.y),
              age * drop_lasts_s <= wiped_s ? 0.85 * cover : 0.0);
}
