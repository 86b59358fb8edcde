// The lit image: a word of radiance, and a byte for how far the pixel's triangle reaches to each side.
#include "shaders/include/maths.glsl"
#include "shaders/include/uniforms.glsl"

/// Nine bits a channel under one exponent, from 2^-21 up.
uint pack_radiance(vec3 radiance) {
  radiance = clamp(radiance, 0.0, 1000.0);
  int exponent = max(floatBitsToInt(max_of(radiance)) >> 23, 106);
  uvec3 steps = uvec3(min(ivec3(radiance * intBitsToFloat((262 - exponent) << 23) + 0.5), 511));
  return steps.r | steps.g << 9 | steps.b << 18 | uint(exponent - 106) << 27;
}

vec3 unpack_radiance(uint bits) {
  return vec3(ivec3(bits, bits >> 9, bits >> 18) & 511) * uintBitsToFloat(((bits >> 27) + 98u) << 23);
}

/// `own` and `other` are how far the two pixels' triangles reach towards each other: 1 is all the way, and 0 stands
/// for foliage, whose edges are in its texture.
float share_of_neighbour(float own, float other) {
  const float lens_softness = 0.025, unknown_edge = 0.13;
  float edge = own > 0.999 ? 1.0 - other : other > 0.999 ? own : 0.5 * (own + 1.0 - other);
  float share = min(own, other) > 0.999 ? 0.0 : max(0.5 - edge, 0.0);
  // Where the two triangles do not meet, smaller ones lie between them.
  if (own + other < 0.9) share = max(share, 0.1);
  return own * other == 0.0 ? unknown_edge : max(share, lens_softness);
}

/// A pixel's colour has its highlights compressed.
struct LitPixel {
  vec3 color;
  uint reach;
};

LitPixel lit_at(ivec2 pixel) {
  uvec2 words = read(lit_image, pixel).xy;
  return LitPixel(compressed(unpack_radiance(words.x)), words.y);
}

/// Anti-aliasing from geometry: a pixel takes in a neighbour's colour by how far the edge between them reaches into it.
vec3 smoothed(ivec2 pixel, LitPixel left, LitPixel own, LitPixel right, float strength) {
  LitPixel others[4] = LitPixel[](left, right, lit_at(pixel - ivec2(0, 1)), lit_at(pixel + ivec2(0, 1)));
  vec4 shares;
  mat4x3 colors;
  for (int side = 0; side < 4; ++side) {
    shares[side] = share_of_neighbour(unpack_bytes(own.reach)[side], unpack_bytes(others[side].reach)[side ^ 1]);
    colors[side] = others[side].color;
  }
  // A slanting edge shows in both directions, and must count once.
  float across = shares.x + shares.y, down = shares.z + shares.w;
  shares *= strength * min(max(across, down) + 0.4 * min(across, down), 0.7) / (across + down);
  return own.color * (1.0 - dot(shares, vec4(1.0))) + colors * shares;
}
