// Stores the lit image with smooth edges, for the passes that draw over it or blur it.
// With ACCUMULATE, several samples a pixel do most of the smoothing, and this adds one of them to their mean.
#include "shaders/include/grid.glsl"

#include "shaders/include/lit.glsl"

layout(binding = 0, rgba16f) uniform image2DArray result;

int grid_width() { return view.size.x; }

void work(ivec2 pixel) {
  LitPixel left = lit_at(pixel - ivec2(1, 0)), own = lit_at(pixel), right = lit_at(pixel + ivec2(1, 0));
#ifdef ACCUMULATE
  vec3 color = smoothed(pixel, left, own, right, 0.4);
  if (view.sample_index > 0u)
    color = mix(compressed(imageLoad(result, ivec3(pixel, view_index)).rgb), color, view.sample_weight);
#else
  vec3 color = smoothed(pixel, left, own, right, 1.0);
#endif
  write(result, pixel, vec4(expanded(color), 0.0));
}
