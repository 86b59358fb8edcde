// Mixes what lies behind into the pixels of twigs, which cover only part of each. The nearest gaps stand in for it.
// It writes only twigs and reads only what is not, so the order of the pixels does not matter.
#define OWN_LIST jobs_twigs
#include "shaders/include/tiles.glsl"

#include "shaders/include/lit.glsl"

layout(binding = 0, rg32ui) uniform uimage2DArray lit_output;

const int tap_count = 16;
const ivec2 taps[tap_count] = ivec2[](ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0), ivec2(0, -1), ivec2(2, 1), ivec2(-1, 2),
                                      ivec2(-2, -1), ivec2(1, -2), ivec2(4, -1), ivec2(1, 4), ivec2(-4, 1),
                                      ivec2(-1, -4), ivec2(7, 6), ivec2(-6, 7), ivec2(-7, -6), ivec2(6, -7));

bool is_twigs(ivec2 pixel) { return finish_of(read(visibility_image, pixel).xy) == finish_twigs; }

void shade(ivec2 pixel, bool is_own) {
  const float twig_width_m = 0.008, most_gaps = 0.55;
  if (!is_own || !is_twigs(pixel)) return;
  float depth_m = depth_m_at(pixel);
  uvec2 own = imageLoad(lit_output, ivec3(pixel, view_index)).xy;
  // Where there is no gap near by, more twigs lie behind.
  vec4 behind = 0.1 * vec4(unpack_radiance(own.x), 1.0);
  for (int tap = 0; tap < tap_count; ++tap) {
    ivec2 other = clamped_to_image(pixel + taps[tap]);
    if (is_twigs(other) || depth_m_at(other) < 0.8 * depth_m) continue;
    behind += vec4(unpack_radiance(imageLoad(lit_output, ivec3(other, view_index)).x), 1.0) / length(vec2(taps[tap]));
  }
  float gaps = most_gaps * ramp(depth_m * view.pixel_rad, 0.3 * twig_width_m, 2.0 * twig_width_m);
  vec3 radiance = mix(unpack_radiance(own.x), behind.rgb / behind.a, gaps);
  write(lit_output, pixel, uvec4(pack_radiance(radiance), own.y, 0u, 0u));
}
