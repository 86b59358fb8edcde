// Anti-aliasing from geometry: a pixel takes in a neighbour's colour by how far the edge between them reaches into it.
// With ACCUMULATE, several samples a pixel do most of that, and this adds one of them to their mean.
#include "shaders/include/maths.glsl"
#include "shaders/include/uniforms.glsl"

layout(local_size_x = grid_columns, local_size_y = grid_rows) in;

layout(binding = 0, rgba16f) uniform image2D result;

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

void main() {
  ivec2 pixel = clamped_to_image(ivec2(gl_GlobalInvocationID.xy));
  const ivec2 steps[4] = ivec2[](ivec2(-1, 0), ivec2(1, 0), ivec2(0, -1), ivec2(0, 1));
  vec4 reach = texelFetch(edge_image, pixel);
  vec4 shares;
  vec3 colors[4];
  for (int side = 0; side < 4; ++side) {
    ivec2 other = clamped_to_image(pixel + steps[side]);
    shares[side] = share_of_neighbour(reach[side], texelFetch(edge_image, other)[side ^ 1]);
    colors[side] = compressed(texelFetch(source_image, other, 0).rgb);
  }
  // A slanting edge shows in both directions, and must count once.
  float across = shares.x + shares.y, down = shares.z + shares.w;
  shares *= min(max(across, down) + 0.4 * min(across, down), 0.7) / (across + down);
#ifdef ACCUMULATE
  shares *= 0.4;
#endif
  vec3 color = compressed(texelFetch(source_image, pixel, 0).rgb) * (1.0 - dot(shares, vec4(1.0)));
  for (int side = 0; side < 4; ++side) color += shares[side] * colors[side];
#ifdef ACCUMULATE
  if (view.sample_index > 0u) color = mix(compressed(imageLoad(result, pixel).rgb), color, view.sample_weight);
#endif
  if (pixel == ivec2(gl_GlobalInvocationID.xy)) imageStore(result, pixel, vec4(expanded(color), 0.0));
}
