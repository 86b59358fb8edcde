// Does nothing. Mesa's software renderer builds a shader anew when the samplers that earlier shaders left behind
// differ, even in the places of its texture buffers. Running this first leaves the same ones in every frame.
#include "shaders/include/counters.glsl"
#include "shaders/include/uniforms.glsl"

layout(local_size_x = 1) in;

float corner_of(sampler2D image) { return texelFetch(image, ivec2(0), 0).x; }

float corner_of(sampler2DArray image) { return texelFetch(image, ivec3(0), 0).x; }

void main() {
  float sum = corner_of(noise_map) + corner_of(wear_map) + corner_of(depth_image) + corner_of(farthest_image) +
              corner_of(source_image) + corner_of(shadow_maps) + corner_of(sky_maps) + corner_of(glare_image);
  if (view.size.x < 0) counters.lights = uint(sum);
}
