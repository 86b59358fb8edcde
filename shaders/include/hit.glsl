// Where a pixel's ray meets its triangle, in the terms that patterns are laid out in.
#include "shaders/include/triangle.glsl"

/// The place on a triangle that a pixel sees.
struct Hit {
  vec3 ray;
  vec3 position_m;
  vec2 uv;
  vec2 long_axis;  // The pixel's footprint in uv.
  float short_axis;
  vec2 blur;  // Its extent along u and along v.
  vec3 m_per_u, m_per_v;
  float shade;
};

Hit hit_of(Triangle t, Barycentrics at, vec3 ray) {
  Hit hit;
  hit.ray = ray;
  hit.position_m = t.a_m + at.weights.y * t.to_b_m + at.weights.z * t.to_c_m;
  mat2 uv_edges = mat2(t.b.uv - t.a.uv, t.c.uv - t.a.uv);
  hit.uv = t.a.uv + uv_edges * at.weights.yz;
  vec2 across = uv_edges * at.per_column.yz, down = uv_edges * at.per_row.yz;
  hit.long_axis = dot(across, across) > dot(down, down) ? across : down;
  hit.short_axis = abs(across.x * down.y - across.y * down.x) / max(length(hit.long_axis), 1e-12);
  hit.blur = max(abs(across) + abs(down), 1e-5);
  float uv_area = determinant(uv_edges);
  float inverse = abs(uv_area) > 1e-14 ? 1.0 / uv_area : 0.0;
  hit.m_per_u = (t.to_b_m * uv_edges[1].y - t.to_c_m * uv_edges[0].y) * inverse;
  hit.m_per_v = (t.to_c_m * uv_edges[0].x - t.to_b_m * uv_edges[1].x) * inverse;
  hit.shade = dot(at.weights,
                  vec3(top_byte(t.a.normal_and_shade), top_byte(t.b.normal_and_shade), top_byte(t.c.normal_and_shade)));
  return hit;
}

/// A tiling map's mip level, for a footprint in repeats of the map.
float level_for(float footprint) { return log2(max(footprint * float(layer_size), 1.0)); }

/// The noise map, laid out in uv.
vec4 noise_at(Hit hit, vec2 period, vec2 shift) {
  vec2 footprint = hit.blur / period;
  return textureLod(noise_map, hit.uv / period + shift, level_for(0.5 * max(footprint.x, footprint.y)));
}
