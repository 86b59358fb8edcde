// Anti-aliasing from geometry: a pixel takes in a neighbour's colour by how far the edge between them reaches into it.
// With ACCUMULATE, several samples a pixel do most of that, and this adds one of them to their mean.
#include "shaders/include/grid.glsl"

#include "shaders/include/maths.glsl"

layout(binding = 0, rgba16f) uniform image2DArray result;

/// `own` and `other` are how far the two pixels' triangles reach towards each other: 1 is all the way, and 0 stands
/// for foliage, whose edges are in its texture.
float share_of_neighbour(float own, float other) {
  const float lens_softness = 0.025, unknown_edge = 0.13;
  float edge = own > 0.999 ? 1.0 - other : other > 0.999 ? own : 0.5 * (own + 1.0 - other);
  float share = own > 0.999 && other > 0.999 ? 0.0 : max(0.5 - edge, 0.0);
  // Where the two triangles do not meet, smaller ones lie between them.
  if (own + other < 0.9) share = max(share, 0.1);
  return own == 0.0 || other == 0.0 ? unknown_edge : max(share, lens_softness);
}

int grid_width() { return view.size.x; }

void work(ivec2 pixel) {
  const ivec2 steps[4] = ivec2[](ivec2(-1, 0), ivec2(1, 0), ivec2(0, -1), ivec2(0, 1));
  vec4 reach = unpack_bytes(read(edge_image, pixel).x);
  vec4 shares;
  vec3 colors[4];
  for (int side = 0; side < 4; ++side) {
    ivec2 other = pixel + steps[side];
    shares[side] = share_of_neighbour(reach[side], unpack_bytes(read(edge_image, other).x)[side ^ 1]);
    colors[side] = compressed(read(source_image, other).rgb);
  }
  // A slanting edge shows in both directions, and must count once.
  float across = shares.x + shares.y, down = shares.z + shares.w;
  shares *= min(max(across, down) + 0.4 * min(across, down), 0.7) / (across + down);
#ifdef ACCUMULATE
  shares *= 0.4;
#endif
  vec3 color = compressed(read(source_image, pixel).rgb) * (1.0 - dot(shares, vec4(1.0)));
  for (int side = 0; side < 4; ++side) color += shares[side] * colors[side];
#ifdef ACCUMULATE
  if (view.sample_index > 0u) color = mix(compressed(imageLoad(result, ivec3(pixel, view_index)).rgb), color, view.sample_weight);
#endif
  write(result, pixel, vec4(expanded(color), 0.0));
}
