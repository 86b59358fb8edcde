// For each tile of the depth buffer, its farthest stored depth.
#include "shaders/include/grid.glsl"

layout(binding = 0, r32f) writeonly uniform image2DArray result;

int grid_width() { return imageSize(result).x; }

void work(ivec2 tile) {
  float farthest = 1.0;
  int place = 0;
  do {
    vec4 four = read_block(depth_image, tile * int(tile_px) + 2 * ivec2(place & 3, place >> 2), view.pixel_uv, 0);
    farthest = min(farthest, min(min(four.x, four.y), min(four.z, four.w)));
  } while (++place < int(tile_px * tile_px / 4u));
  write(result, tile, vec4(farthest));
}
