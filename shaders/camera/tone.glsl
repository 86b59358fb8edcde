// From a sensor's signal to the values that are stored.
#include "shaders/include/maths.glsl"
#include "shaders/include/uniforms.glsl"

/// An S-curve like a camera's, to linear values. Bright colours bleach towards white.
vec3 toned(vec3 signal) {
  signal = mix(signal, vec3(max_of(signal)), 0.35 * ramp(max_of(signal), 1.0, 12.0));
  return min(signal * (1.12 * signal + 0.04) / (signal * (1.04 * signal + 0.6) + 0.075), 1.0);
}

vec3 tone_curve(vec3 signal) { return srgb_of(toned(signal)); }

/// Close to normal, with a deviation of 1 in each channel. Part of it is common to the three, as after demosaicing.
vec3 grain(ivec2 pixel) {
  vec4 sum = random4(pixel, view.seed) + random4(pixel, view.seed + 1u) + random4(pixel, view.seed + 2u) - 1.5;
  return 2.0 * (0.6 * sum.rgb + 0.8 * sum.a);
}

/// The curve stretches the shadows' noise and squeezes the highlights'.
vec3 with_grain(vec3 color, ivec2 pixel) { return color + look.noise * (1.3 - 0.6 * color) * grain(pixel); }
