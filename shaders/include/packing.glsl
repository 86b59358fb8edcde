// Calls pack() for each four pixels in reading order, which make whole words of the packed buffer. Include it first.
#include "shaders/include/grid.glsl"

layout(std430, binding = binding_packed) writeonly buffer PackedBlock { uint packed_words[]; };

void pack(uint quad, ivec2 first_pixel);

int grid_width() { return int(jobs_per_row * grid_columns); }

void work(ivec2 place) {
  int quad = place.y * grid_width() + place.x, row = 4 * quad / view.size.x;
  if (row < view.size.y) pack(uint(quad), ivec2(4 * quad - row * view.size.x, row));
}

ivec2 next_pixel(ivec2 pixel) {
  return mix(ivec2(0, min(pixel.y + 1, view.size.y - 1)), ivec2(pixel.x + 1, pixel.y),
             bvec2(pixel.x + 1 < view.size.x));
}

void store_8_bit(uint first_word, uint quad, uvec4 v) {
  if (first_word != none) packed_words[first_word + quad] = v.x | v.y << 8 | v.z << 16 | v.w << 24;
}

void store_16_bit(uint first_word, uint quad, uvec4 v) {
  if (first_word == none) return;
  packed_words[first_word + 2u * quad] = v.x | v.y << 16;
  packed_words[first_word + 2u * quad + 1u] = v.z | v.w << 16;
}

void store_24_bit(uint first_word, uint quad, uvec4 v) {
  packed_words[first_word + 3u * quad] = v.x | v.y << 24;
  packed_words[first_word + 3u * quad + 1u] = v.y >> 8 | v.z << 16;
  packed_words[first_word + 3u * quad + 2u] = v.z >> 16 | v.w << 8;
}
