// What only users' models have: colours on vertices, and normal and emission maps.
#include "shaders/materials/material.glsl"

struct Paint {
  vec3 tint;
  vec2 normal_uv;
  vec2 emission_uv;
};

/// A vertex of a painted material is followed by its paint. See mesh_packing.cpp.
Paint paint_at(uint index, bool is_painted) {
  PackedVertex packed_paint = vertex_at(index + uint(is_painted));
  vec3 root = is_painted ? unpack_bytes(packed_paint.other_corners).rgb : vec3(1.0);
  return Paint(root * root, packed_paint.uv, is_painted ? unpackHalf2x16(packed_paint.material) : packed_paint.uv);
}

/// The hit in another set of coordinates.
Hit hit_in(vec2 a, vec2 b, vec2 c, Triangle t, Barycentrics at, vec3 ray) {
  t.a.uv = a;
  t.b.uv = b;
  t.c.uv = c;
  return hit_of(t, at, ray);
}

vec3 map_texel(float layer, vec2 wraps, Hit hit) {
  float level = level_for(max(hit.short_axis, 0.5 * length(hit.long_axis)));
  return textureLod(layers, vec3(wrapped(hit.uv, wraps, level), max(layer, 0.0)), level).rgb;
}

vec3 mapped_normal(vec3 normal, PackedMaps maps, Hit hit) {
  vec3 bent = (255.0 * map_texel(maps.normal_layer, maps.normal_wraps, hit) - 128.0) / 127.0;
  vec3 right = unit(hit.m_per_u - normal * dot(normal, hit.m_per_u));
  vec3 up = -unit(hit.m_per_v - normal * dot(normal, hit.m_per_v));
  return maps.normal_layer < 0.0 ? normal : unit(bent.x * right + bent.y * up + max(bent.z, 0.05) * normal);
}

/// An emission of 1 is a screen of 300 nits. Like a lamp's, its glow grows more slowly than the exposure.
vec3 mapped_emission(PackedMaps maps, Hit hit) {
  vec3 picture = linear_of(map_texel(maps.emission_layer, maps.emission_wraps, hit));
  float glow = min(3.0 * pow(max(300.0 * look.exposure, 1e-12), 0.35), 1.5);
  return glow * maps.emission * (maps.emission_layer < 0.0 ? vec3(1.0) : picture);
}

void add_maps(inout Surface s, PackedMaps maps, uint first_corner, Triangle t, Barycentrics at, vec3 ray) {
  bool is_painted = maps.is_painted != 0.0;
  uvec2 others = other_corners(first_corner, t.a);
  Paint a = paint_at(first_corner, is_painted), b = paint_at(others.x, is_painted), c = paint_at(others.y, is_painted);
  s.albedo *= is_painted ? mat3(a.tint, b.tint, c.tint) * at.weights : vec3(1.0);
  s.normal = mapped_normal(s.normal, maps, hit_in(a.normal_uv, b.normal_uv, c.normal_uv, t, at, ray));
  vec3 emission = mapped_emission(maps, hit_in(a.emission_uv, b.emission_uv, c.emission_uv, t, at, ray));
  s.emission += (t.instance.materials_off & 1u) != 0u ? vec3(luminance(emission)) : emission;
}
