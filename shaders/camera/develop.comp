// From radiance to the stored colour image: white balance, the tone curve and sRGB.
#include "shaders/include/maths.glsl"
#include "shaders/include/packing.glsl"

/// An S-curve like a camera's, straight to sRGB values. Bright colours bleach towards white.
vec3 tone_curve(vec3 signal) {
  signal = mix(signal, vec3(max_of(signal)), 0.35 * ramp(max_of(signal), 1.0, 12.0));
  vec3 linear = min(signal * (signal + 0.045) / (signal * (0.96 * signal + 0.62) + 0.075), 1.0);
  // A sum of roots that is within half a step of the sRGB curve.
  vec3 root = sqrt(linear), fourth = sqrt(root), eighth = sqrt(fourth);
  vec3 curved = 0.662002687 * root + 0.684122060 * fourth - 0.323583601 * eighth - 0.0225411470 * linear;
  return mix(curved, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}

uint develop(ivec2 pixel) {
  vec3 signal = max(texelFetch(source_image, pixel, 0).rgb, 0.0) * look.white_balance;
  return packUnorm4x8(vec4(tone_curve(signal), 0.0));
}

void main() {
  if (!has_quad()) return;
  uvec4 colors;
  ivec2 pixel = first_pixel_of_quad();
  for (int place = 0; place < 4; ++place) {
    colors[place] = develop(pixel);
    pixel = next_pixel(pixel);
  }
  store_24_bit(view.rgb_word, colors);
}
