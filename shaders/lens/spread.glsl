// The pixels that a convex shape may cover, from its corners. Its edges are curves in the image.
#include "shaders/include/maths.glsl"
#include "shaders/include/uniforms.glsl"

/// Bounds on the corners' pixels, and on their directions in the camera's axes.
struct Spread {
  vec2 low_px, high_px;
  vec3 least, most;
};

const Spread no_spread = Spread(vec2(1e30), vec2(-1e30), vec3(1.0), vec3(-1.0));

Spread with_corner(Spread spread, vec3 position_m) {
  vec3 direction = unit(position_m * camera_axes());
  vec2 pixel = through_lens(view.camera, lens_at(0), direction).xy;
  return Spread(min(spread.low_px, pixel), max(spread.high_px, pixel), min(spread.least, direction),
                max(spread.most, direction));
}

/// First column and row, then last. A first lies beyond its last if the shape covers no pixel's centre.
ivec4 pixels_within(Spread spread) {
  float radius = 0.5 * distance(spread.least, spread.most), bend_px = optics.bend_px;
  bool is_bounded = radius < 0.3 && spread.least.z >= optics.trusted_cosine;
  if (lens_at(0).kind == lens_equirectangular) {
    // Curves tighten towards the poles, and what crosses the seam lies at both sides.
    float squared_cosine = 1.0 - square(max(-spread.least.y, spread.most.y)) / (1.0 - square(min(radius, 0.3)));
    is_bounded = is_bounded && squared_cosine > 1e-3 && spread.high_px.x - spread.low_px.x < view.camera.focal_px.x;
    bend_px /= max(squared_cosine, 1e-3);
  }
  // By Taylor's theorem half the first term would do. The others are for rounding.
  vec2 margin_px = bend_px * radius * radius + 0.02 + 1e-6 * view.camera.focal_px, size = vec2(view.size);
  vec4 bounds = is_bounded ? vec4(spread.low_px - margin_px, spread.high_px + margin_px) : vec4(0.0, 0.0, size);
  if (!may_be_in_field(camera_axes() * (0.5 * (spread.least + spread.most)), radius)) bounds.zw = vec2(-1.0);
  return ivec4(ceil(clamp(bounds.xy, vec2(0.0), size)), floor(clamp(bounds.zw, vec2(-1.0), size - 1.0)));
}

Spread with_box(Spread spread, vec3 center_m, mat3 half_edges_m) {
  for (int corner = 0; corner < 8; ++corner)
    spread =
        with_corner(spread, center_m + half_edges_m * (vec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.0 - 1.0));
  return spread;
}
