// Chooses which pixel of each 2 x 2 is shaded: across a step in depth, by turns the nearest and the farthest, so that
// both a thin pole and what lies behind it have samples.
#include "shaders/include/grid.glsl"

layout(binding = 0, rg32ui) writeonly uniform uimage2DArray visibility_output;
layout(binding = 1, r32f) writeonly uniform image2DArray depth_output;

int grid_width() { return (view.size.x + 1) / 2; }

void work(ivec2 place) {
  float preference = ((place.x ^ place.y) & 1) == 0 ? 1.0 : -1.0;
  ivec2 chosen = 2 * place;
  vec4 depths = read_block(depth_image, chosen, view.pixel_uv, 0);
  float depth = depths.x, sum = depth, widest = 0.0;
  for (int corner = 1; corner < 4; ++corner) {
    ivec2 pixel = 2 * place + ivec2(corner & 1, corner >> 1);
    float found = depths[corner];
    sum += found;
    widest = max(widest, abs(found - depth));
    bool is_better = preference * (found - depth) > 0.05 * max(found, depth);
    chosen = is_better ? pixel : chosen;
    depth = is_better ? found : depth;
  }
  write(visibility_output, place, uvec4(read(visibility_image, chosen).xy, 0u, 0u));
  // Stored depth is linear across a plane, so there the mean is that of the middle, where the shading's ray goes.
  write(depth_output, place, vec4(widest < 0.05 * depth ? 0.25 * sum : depth));
}
