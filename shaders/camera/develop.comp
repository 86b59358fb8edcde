// From radiance to the stored colour image: drops on the lens, glare, white balance, the tone curve and noise.
// With SMOOTH it starts from the lit image, and smooths the edges too.
#include "shaders/include/packing.glsl"

#include "shaders/include/lit.glsl"

/// An S-curve like a camera's, straight to sRGB values. Bright colours bleach towards white.
vec3 tone_curve(vec3 signal) {
  signal = mix(signal, vec3(max_of(signal)), 0.35 * ramp(max_of(signal), 1.0, 12.0));
  return srgb_of(min(signal * (1.12 * signal + 0.04) / (signal * (1.04 * signal + 0.6) + 0.075), 1.0));
}

#ifdef DROPS
/// Each cell of a grid may hold a drop, which lands, lasts some seconds and dries. It is too near to be in focus, and
/// shows a wide part of the view upside down.
vec3 through_drops(vec3 radiance, vec2 place) {
  vec2 cells = 7.0 * vec2(view.size) / float(max(view.size.x, view.size.y)) * 1.6;
  vec2 grid = place * cells + vec2(0.0, 0.37 * floor(place.x * cells.x));
  float clock = look.time_s / 4.0 + random4(ivec2(grid), look.drive_seed).x, age = fract(clock);
  vec4 drop = random4(ivec2(grid), look.drive_seed + 31u * uint(clock) + 1u);
  float radius = 0.07 + 0.17 * drop.z * drop.z;
  vec2 offset = (fract(grid) - 0.5 - (0.9 - 2.4 * radius) * (drop.xy - 0.5)) / radius;
  offset *= vec2(1.0 - 0.12 * offset.y, 0.88);
  float cover =
      (1.0 - smoothstep(0.6, 1.0, length(offset))) * step(drop.w, 0.5 * sqrt(look.rain)) * ramp(age, 1.0, 0.6);
  vec2 seen = place - offset * radius / cells * (1.5 + 2.5 * dot(offset, offset));
  vec3 bent = 0.5 * (read_uv(shrunk_image, seen).rgb + read_uv(smeared_image, seen).rgb);
  return mix(radiance, min(bent, 4.0) + 0.08 * look.sky_light * saturate(offset.y), 0.85 * cover);
}
#endif

#ifdef NOISE
/// Close to normal, with a deviation of 1 in each channel. Part of it is common to the three, as after demosaicing.
vec3 grain(ivec2 pixel) {
  vec4 sum = random4(pixel, view.seed) + random4(pixel, view.seed + 1u) + random4(pixel, view.seed + 2u) - 1.5;
  return 2.0 * (0.6 * sum.rgb + 0.8 * sum.a);
}
#endif

uint develop(ivec2 pixel, vec3 radiance) {
  vec2 place = (vec2(pixel) + 0.5) * view.pixel_uv;
#ifdef DROPS
  radiance = through_drops(radiance, place);
#endif
#ifdef GLARE
  radiance += read_uv(glare_image, place).rgb;
#endif
  vec3 color = tone_curve(radiance * look.white_balance);
#ifdef NOISE
  // The curve stretches the shadows' noise and squeezes the highlights'.
  color += look.noise * (1.3 - 0.6 * color) * grain(pixel);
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
