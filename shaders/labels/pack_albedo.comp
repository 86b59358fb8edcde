// The albedo image, in which the sky is black.
#include "shaders/include/packing.glsl"

void pack(uint quad, ivec2 pixel) {
  uvec4 colors;
  for (int place = 0; place < 4; ++place) {
    bool is_empty = is_sky(read(visibility_image, pixel).xy);
    colors[place] = is_empty ? 0u : read(albedo_image, pixel).x;
    pixel = next_pixel(pixel);
  }
  store_24_bit(word_of(output_albedo), quad, colors);
}
