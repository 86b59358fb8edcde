// Calls shade() for each pixel of the tiles in OWN_LIST. Include it first.
// A GPU gives each pixel an invocation. A CPU gives each column one, and so sets up once for many pixels.
#define LOOPS
#include "shaders/include/jobs.glsl"

/// Beyond the image's edge it gets some other pixel, and must store nothing.
void shade(ivec2 pixel, bool is_inside);

void shade_in(uint tile, uvec2 within) {
  ivec2 pixel = ivec2(uvec2(tile & 0xffffu, tile >> 16) * tile_px + within);
  shade(clamped_to_image(pixel), all(lessThan(pixel, view.size)));
}

#ifdef WIDE
layout(local_size_x = tile_px, local_size_y = tile_px) in;

void main() {
  uint tile = job_at(OWN_LIST, own_group());
  if (tile != none) shade_in(tile, gl_LocalInvocationID.xy);
}
#else
layout(local_size_x = tile_px) in;

void main() {
  hold_uniforms();
  uvec4 tiles = uvec4(none);
  for (uint tile = 0u; tile < tiles_per_group; ++tile)
    tiles[tile] = job_at(OWN_LIST, tiles_per_group * own_group() + tile);
  // Row by row across all of them, since they mostly lie side by side.
  uint turn = 0u;
  do {
    shade_in(tiles.x, uvec2(gl_LocalInvocationID.x, turn / tiles_per_group));
    tiles = tiles.yzwx;
  } while (++turn < tiles_per_group * tile_px);
}
#endif
