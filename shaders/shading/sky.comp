// The pixels that no triangle covers.
#define OWN_LIST jobs_sky
#include "shaders/include/tiles.glsl"

#include "shaders/include/sky.glsl"

layout(binding = 0, rgba16f) writeonly uniform image2DArray radiance_output;
layout(binding = 1, r32ui) writeonly uniform uimage2DArray edge_output;

void shade(ivec2 pixel, bool is_own) {
  vec3 radiance = sky_towards(normalize(ray_through(vec2(pixel))), view.pixel_rad, true);
  if (!is_own || !is_sky(read(visibility_image, pixel).xy)) return;
  write(radiance_output, pixel, vec4(min(radiance, 1000.0), 0.0));
  write(edge_output, pixel, uvec4(pack_bytes(vec4(1.0))));
}
