// The pixels that no triangle covers.
#include "shaders/include/jobs.glsl"
#include "shaders/include/sky.glsl"

layout(local_size_x = tile_px, local_size_y = tile_px) in;

layout(binding = 0, rgba16f) writeonly uniform image2D radiance_output;
layout(binding = 1, rgba8) writeonly uniform image2DRect edge_output;

void main() {
  ivec2 pixel;
  bool is_own = own_pixel(jobs_sky, pixel);
  vec3 radiance = sky_towards(normalize(ray_through(vec2(pixel))), view.pixel_rad, true);
  if (!is_own || !is_sky(texelFetch(visibility_image, pixel).xy)) return;
  imageStore(radiance_output, pixel, vec4(min(radiance, 1000.0), 0.0));
  imageStore(edge_output, pixel, vec4(1.0));
}
