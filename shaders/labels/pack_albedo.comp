// The albedo image, in which the sky is black.
#include "shaders/include/packing.glsl"

void main() {
  if (!has_quad()) return;
  uvec4 colors;
  ivec2 pixel = first_pixel_of_quad();
  for (int place = 0; place < 4; ++place) {
    bool is_empty = is_sky(texelFetch(visibility_image, pixel).xy);
    colors[place] = is_empty ? 0u : packUnorm4x8(vec4(texelFetch(albedo_image, pixel, 0).rgb, 0.0));
    pixel = next_pixel(pixel);
  }
  store_24_bit(view.albedo_word, colors);
}
