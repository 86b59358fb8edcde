// The pixels that no triangle covers.
#define OWN_LIST jobs_sky
#include "shaders/include/tiles.glsl"

#include "shaders/include/lit.glsl"
#include "shaders/include/sky.glsl"

layout(binding = 0, rg32ui) writeonly uniform uimage2DArray lit_output;

void shade(ivec2 pixel, bool is_own) {
  vec3 radiance = sky_towards(normalize(ray_at(pixel)), view.pixel_rad, true);
  if (!is_in_circle(pixel)) radiance = vec3(0.0);
  if (!is_own || !is_sky(read(visibility_image, pixel).xy)) return;
  write(lit_output, pixel, uvec4(pack_radiance(radiance), pack_bytes(vec4(1.0)), 0u, 0u));
}
