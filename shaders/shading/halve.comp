// Chooses which pixel of each 2 x 2 is shaded: across a step in depth, by turns the nearest and the farthest, so that
// both a thin pole and what lies behind it have samples.
#include "shaders/include/uniforms.glsl"

layout(local_size_x = grid_columns, local_size_y = grid_rows) in;

layout(binding = 0, rg32ui) writeonly uniform uimage2DRect visibility_output;
layout(binding = 1, r32f) writeonly uniform image2DRect depth_output;

void main() {
  ivec2 place = ivec2(gl_GlobalInvocationID.xy);
  float preference = ((place.x ^ place.y) & 1) == 0 ? 1.0 : -1.0;
  ivec2 chosen = clamped_to_image(2 * place);
  float depth = texelFetch(depth_image, chosen).x, sum = depth, widest = 0.0;
  for (int corner = 1; corner < 4; ++corner) {
    ivec2 pixel = clamped_to_image(2 * place + ivec2(corner & 1, corner >> 1));
    float found = texelFetch(depth_image, pixel).x;
    sum += found;
    widest = max(widest, abs(found - depth));
    bool is_better = preference * (found - depth) > 0.05 * max(found, depth);
    chosen = is_better ? pixel : chosen;
    depth = is_better ? found : depth;
  }
  if (any(greaterThanEqual(2 * place, view.size))) return;
  imageStore(visibility_output, place, uvec4(texelFetch(visibility_image, chosen).xy, 0u, 0u));
  // Stored depth is linear across a plane, so there the mean is that of the middle, where the shading's ray goes.
  imageStore(depth_output, place, vec4(widest < 0.05 * depth ? 0.25 * sum : depth));
}
