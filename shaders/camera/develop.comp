// From radiance to a clean camera's colour image: drops on the lens, glare, white balance, the tone curve and noise.
// With SMOOTH it starts from the lit image, and smooths the edges too.
#include "shaders/include/packing.glsl"

#include "shaders/camera/drops.glsl"
#include "shaders/camera/tone.glsl"
#include "shaders/include/lit.glsl"

uint develop(ivec2 pixel, vec3 radiance) {
  vec2 place = (vec2(pixel) + 0.5) * view.pixel_uv;
#ifdef DROPS
  vec4 drop = drop_at(place, drop_lasts_s);
  radiance = mix(radiance, drop.rgb, drop.a);
#endif
#ifdef GLARE
  radiance += read_uv(glare_image, place).rgb;
#endif
  vec3 color = tone_curve(radiance * look.white_balance);
#ifdef NOISE
  color = with_grain(color, pixel);
#endif
  return pack_bytes(vec4(color, 0.0));
}

void pack(uint quad, ivec2 pixel) {
  uvec4 colors;
#ifdef SMOOTH
  LitPixel before = lit_at(pixel - ivec2(1, 0)), own = lit_at(pixel);
#endif
  for (int place = 0; place < 4; ++place) {
    ivec2 next = next_pixel(pixel);
#ifdef SMOOTH
    // Neighbours in a row are read once. At the image's edge a pixel is its own neighbour.
    LitPixel after = lit_at(next);
    colors[place] =
        develop(pixel, expanded(smoothed(pixel, pixel.x > 0 ? before : own, own, next.x > 0 ? after : own, 1.0)));
    before = own;
    own = after;
#else
    colors[place] = develop(pixel, max(read(source_image, pixel).rgb, 0.0));
#endif
    pixel = next;
  }
  store_24_bit(word_of(output_rgb), quad, colors);
}
