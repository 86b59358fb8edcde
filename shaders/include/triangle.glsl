// Rebuilds the triangle behind a pixel of the visibility buffer, and finds where the pixel's ray meets it.
#include "shaders/include/maths.glsl"
#include "shaders/include/vertices.glsl"

struct Triangle {
  Instance instance;
  PackedVertex a, b, c;
  vec3 a_m;
  vec3 to_b_m, to_c_m;
  vec3 area_normal;
};

uvec2 other_corners(uint index, PackedVertex first) {
  return index + uvec2(ivec2(first.other_corners << 16, first.other_corners) >> 16);
}

Triangle triangle_of(uvec2 seen) {
  Triangle t;
  t.instance = instance_at(instance_of(seen));
  t.a = vertex_at(seen.x);
  t.b = vertex_at(other_corners(seen.x, t.a).x);
  t.c = vertex_at(other_corners(seen.x, t.a).y);
  t.a_m = transform(t.instance.rows, vec4(t.a.position_m, 1.0));
  t.to_b_m = transform(t.instance.rows, vec4(t.b.position_m - t.a.position_m, 0.0));
  t.to_c_m = transform(t.instance.rows, vec4(t.c.position_m - t.a.position_m, 0.0));
  t.area_normal = cross(t.to_b_m, t.to_c_m);
  return t;
}

/// -1 where a two-sided triangle shows its back.
float side_seen(Triangle t) { return dot(t.area_normal, t.a_m) > 0.0 ? -1.0 : 1.0; }

vec3 facing_normal(Triangle t) { return unit(t.area_normal) * side_seen(t); }

/// The corners' weights, and how they change from one pixel to the next.
struct Barycentrics {
  vec3 weights;
  vec3 per_column;
  vec3 per_row;
};

Barycentrics barycentrics_of(Triangle t, vec3 ray, mat2x3 slopes) {
  mat3 planes = mat3(t.area_normal, cross(t.to_c_m, t.a_m), cross(t.a_m, t.to_b_m));
  vec3 here = ray * planes, across = slopes[0] * planes, down = slopes[1] * planes;
  float inverse = 1.0 / (abs(here.x) > 1e-20 ? here.x : 1e-20);
  vec2 weights = clamp(here.yz * inverse, 0.0, 1.0);
  vec2 per_column = (across.yz - weights * across.x) * inverse;
  vec2 per_row = (down.yz - weights * down.x) * inverse;
  return Barycentrics(vec3(1.0 - weights.x - weights.y, weights), vec3(-per_column.x - per_column.y, per_column),
                      vec3(-per_row.x - per_row.y, per_row));
}

/// Where only the weights matter.
Barycentrics barycentrics_of(Triangle t, vec3 ray) { return barycentrics_of(t, ray, mat2x3(0.0)); }

/// How far the triangle reaches to the left, right, top and bottom, up to one pixel.
vec4 reach_px(Barycentrics at) {
  vec3 inverse = 1.0 / max(at.weights, 1e-7);
  vec3 across = at.per_column * inverse, down = at.per_row * inverse;
  return 1.0 / max(vec4(max_of(across), max_of(-across), max_of(down), max_of(-down)), 1.0);
}
