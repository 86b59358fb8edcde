// What a material, its maps and an object's switches make of a surface.
#include "shaders/include/hit.glsl"
#include "shaders/include/surface.glsl"
#include "shaders/materials/wrap.glsl"

vec3 smooth_normal(Triangle t, vec3 weights) {
  vec3 normal = weights.x * unpack_normal(t.a.normal_and_shade) + weights.y * unpack_normal(t.b.normal_and_shade) +
                weights.z * unpack_normal(t.c.normal_and_shade);
  vec4 rows[3] = t.instance.rows;
  vec3 squared_scale = rows[0].xyz * rows[0].xyz + rows[1].xyz * rows[1].xyz + rows[2].xyz * rows[2].xyz;
  return unit(transform(rows, vec4(normal / squared_scale, 0.0)));
}

PackedMaterial material_at(uint index) {
  int row = material_rows * int(index & 0xffffu);
  vec4 a = texelFetch(material_table, row), b = texelFetch(material_table, row + 1);
  vec4 c = texelFetch(material_table, row + 2);
  return PackedMaterial(a.rgb, a.w, b.x, b.y, b.z, b.w, c.x, c.y, c.z, c.w);
}

vec3 palette_color(PackedMaterial material, uint appearance) {
  uint palette = uint(int(material.palette)), choice = hash(appearance + palette * 0x9e3779b1u) % palette_size;
  return texelFetch(palette_table, int(palette * palette_size + choice)).rgb;
}

vec3 emission_of(PackedMaterial material, vec4 level, vec3 albedo, uint lamps) {
  return albedo * ((lamps >> uint(level.z) & 1u) != 0u ? level.y : float(lamps >> uint(material.lamp) & 1u) * level.x);
}

/// A cubic that is within 0.002 of the sRGB curve.
vec3 linear_of(vec3 color) { return color * (0.0125 + color * (0.6822 + 0.3053 * color)); }

/// Two samples along the footprint stand in for anisotropic filtering, which software OpenGL pays dearly for. They read
/// one mip level each, and pass to the next half a level apart, so together they also blend the levels.
/// Returns the height, which is 1 on average.
float add_detail(inout Surface s, PackedMaterial material, vec2 wraps, Hit hit) {
  const float factor_scale = 255.0 / 128.0;
  float long_length = length(hit.long_axis);
  float texels = max(hit.short_axis, 0.3 * long_length) * material.layer_per_uv * float(layer_size);
  float level = log2(max(texels, 1e-3));
  vec2 place = hit.uv * material.layer_per_uv, spread = 0.25 * hit.long_axis * material.layer_per_uv;
  vec4 color = vec4(0.0);
  for (float side = -1.0; side < 2.0; side += 2.0) {
    vec2 uv = wrapped(place + side * spread, wraps, level + 0.25 * side);
    color += 0.5 * textureLod(one_level_layers, vec3(uv, material.color_layer), level + 0.25 * side);
  }
  vec4 relief = textureLod(one_level_layers, vec3(place, material.relief_layer), level + 0.7) * factor_scale;

  s.albedo *= mix(color.rgb * factor_scale, linear_of(color.rgb), material.is_textured);
  s.roughness *= mix(color.a * factor_scale, 1.0, material.is_textured);
  s.metallic *= relief.w;
  s.openness = saturate(0.35 + 0.65 * relief.z);
  s.normal = unit(s.normal + (relief.x - 1.0) * unit(hit.m_per_u) + (relief.y - 1.0) * unit(hit.m_per_v));
  return relief.z;
}

/// Blotches and rain streaks, metres across, that differ from one object to the next.
void add_mottling(inout Surface s, PackedMaterial material, Hit hit, uint appearance) {
  const float period_m = 32.0;
  vec2 place = hit.uv / period_m + unpackUnorm2x16(hash(appearance));
  place.y *= mix(0.4, 1.0, step(0.5, abs(s.face_normal.z)));
  vec4 noise = textureLod(noise_map, place, log2(max(length(hit.long_axis) * float(layer_size) / period_m, 1.0))) - 0.5;
  s.albedo *= 1.0 + material.mottling * (noise.y + 0.5 * noise.z + vec3(0.25, 0.0, -0.25) * noise.x);
}

void apply_switches(inout Surface s, uint off, vec3 plain_normal) {
  if ((off & 1u) != 0u) s.albedo = vec3(0.4);
  if ((off & 2u) != 0u) s.normal = plain_normal;
  if ((off & 2u) != 0u) s.openness = 1.0;
  if ((off & 4u) != 0u) s.roughness = 1.0;
  if ((off & 4u) != 0u && s.finish != finish_foliage) s.finish = finish_standard;
  if ((off & 8u) != 0u) s.metallic = 0.0;
}
