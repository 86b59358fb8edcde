// What comes back along each of a lidar's rays. It leaves the range as the depth, or 0 for nothing, and the intensity
// in place of the albedo. A return from the weather has class 0.
#ifndef LENS
#define LENS
#endif
#include "shaders/include/grid.glsl"

#include "shaders/include/triangle.glsl"
#include "shaders/lens/sweep_words.glsl"

layout(binding = 0, rg32ui) uniform uimage2DArray visibility_output;
layout(binding = 1, r32f) uniform image2DArray depth_output;
layout(binding = 2, r32ui) uniform uimage2DArray albedo_output;

/// Drops and flakes return a pulse only from this near.
const float nearest_clutter_m = 1.0, farthest_clutter_m = 20.0;

/// Between 0 and 1, and neither.
float chance(ivec2 pixel, uint salt) { return (float(hash(pixel, hash(view.seed + salt)) >> 9) + 0.5) / 8388608.0; }

/// The share of a pulse that comes back, beside what a white wall that faces it would give.
float strength_of(uvec2 seen, ivec2 pixel) {
  float facing = abs(dot(facing_normal(triangle_of(seen)), ray_at(pixel)));
  vec3 color = unpack_bytes(imageLoad(albedo_output, ivec3(pixel, view_index)).x).rgb;
  float albedo = luminance(color * color);
  // Sign sheeting and the beads in road paint send light back the way it came, and glass sends it on.
  if (class_of(seen) == class_traffic_sign) return (0.4 + 0.6 * albedo) * sqrt(facing);
  if (class_of(seen) == class_road_marking) return albedo * (0.7 + 0.3 * facing);
  if (finish_of(seen) == finish_glass || finish_of(seen) == finish_window) albedo = 0.04;
  return (0.04 + 0.96 * albedo) * (0.25 + 0.75 * facing);
}

int grid_width() { return view.size.x; }

void work(ivec2 pixel) {
  uvec2 seen = imageLoad(visibility_output, ivec3(pixel, view_index)).xy;
  float range_m = view.near_m / max(imageLoad(depth_output, ivec3(pixel, view_index)).x, 1e-9);
  float strength = strength_of(is_sky(seen) ? uvec2(0u) : seen, pixel);
  // What the air lets through, out and back, must make up the inverse square at the clear range. Weak returns go first.
  float weakness = 1.5 - 0.6 * strength - 0.4 * chance(pixel, 0u);
  bool returns = range_m <= optics.range_m * exp(-optics.extinction_per_m * range_m * weakness);
  float intensity = strength * exp(-2.0 * optics.extinction_per_m * range_m);

  float open_m = min(min(range_m, optics.range_m), farthest_clutter_m) - nearest_clutter_m;
  if (chance(pixel, 1u) > exp(-optics.clutter_per_m * max(open_m, 0.0))) {
    returns = true;
    range_m = nearest_clutter_m + open_m * square(chance(pixel, 2u));
    intensity = 0.05 * chance(pixel, 3u);
    seen = uvec2(none, no_instance);
  }
  // Box and Muller's normal deviate, cut off at 4.
  float deviate = clamp(sqrt(-2.0 * log(chance(pixel, 4u))) * cos(tau * chance(pixel, 5u)), -4.0, 4.0);
  range_m = max(range_m + optics.noise_m * deviate, view.near_m);

  write(visibility_output, pixel, uvec4(returns ? seen : uvec2(none, no_instance), 0u, 0u));
  write(depth_output, pixel, vec4(returns ? view.near_m / range_m : 0.0));
  write(albedo_output, pixel, uvec4(floatBitsToUint(saturate(intensity))));
  if (returns) atomicAdd(packed_words[beam_count_word(pixel.y)], 1u);
}
