// Writes images into the packed buffer. An invocation takes four pixels in reading order, which make whole words.
#include "shaders/include/uniforms.glsl"

layout(local_size_x = 64) in;

/// Bound from this view's header on.
layout(std430, binding = binding_packed) writeonly buffer PackedBlock { uint packed_words[]; };

uint own_quad() { return gl_WorkGroupID.y * gl_NumWorkGroups.x * gl_WorkGroupSize.x + gl_GlobalInvocationID.x; }
bool has_quad() { return 4u * own_quad() < uint(view.size.x * view.size.y); }

ivec2 first_pixel_of_quad() {
  int place = 4 * int(own_quad());
  int row = place / view.size.x;
  return ivec2(place - row * view.size.x, min(row, view.size.y - 1));
}

ivec2 next_pixel(ivec2 pixel) {
  ivec2 below = ivec2(0, min(pixel.y + 1, view.size.y - 1));
  return pixel.x + 1 < view.size.x ? ivec2(pixel.x + 1, pixel.y) : below;
}

void store_8_bit(uint first_word, uvec4 v) {
  if (first_word != none) packed_words[first_word + own_quad()] = v.x | v.y << 8 | v.z << 16 | v.w << 24;
}

void store_16_bit(uint first_word, uvec4 v) {
  if (first_word == none) return;
  packed_words[first_word + 2u * own_quad()] = v.x | v.y << 16;
  packed_words[first_word + 2u * own_quad() + 1u] = v.z | v.w << 16;
}

void store_24_bit(uint first_word, uvec4 v) {
  packed_words[first_word + 3u * own_quad()] = v.x | v.y << 24;
  packed_words[first_word + 3u * own_quad() + 1u] = v.y >> 8 | v.z << 16;
  packed_words[first_word + 3u * own_quad() + 2u] = v.z >> 16 | v.w << 8;
}
