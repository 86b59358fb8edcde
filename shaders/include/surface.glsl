// What a pixel's surface is like, as its materials hand it to the lighting.
#include "shaders/include/maths.glsl"

struct Surface {
  vec3 albedo;
  float roughness;
  vec3 normal;
  float metallic;
  vec3 face_normal;
  float openness;  // The share of ambient light that its own hollows let in.
  vec3 emission;
  uint finish;
  float water;  // From dry through a film, at about a half, to a puddle.
};

/// Brings every value within its range.
Surface bounded(Surface s) {
  const float brightest_emission = 64.0;
  s.albedo = clamp(s.albedo, 0.0, 1.0);
  s.metallic = saturate(s.metallic);
  s.emission = clamp(s.emission, 0.0, brightest_emission);
  s.water = saturate(s.water);
  return s;
}

/// What the mirror pass needs of a surface, and the share of the sun that reaches it.
uvec2 pack_gloss(Surface s, float sunlit) {
  return uvec2(pack_normal(s.normal) | uint(int(sunlit * 31.0 + 0.5)) << 24 | s.finish << 29,
               pack_bytes(vec4(to_octahedron(s.face_normal) * (127.0 / 255.0) + 127.0 / 255.0, s.water, s.openness)));
}

Surface unpack_gloss(uvec2 bits, out float sunlit) {
  vec4 rest = unpack_bytes(bits.y);
  sunlit = float(int(bits.x >> 24 & 31u)) * (1.0 / 31.0);
  return Surface(vec3(0.0), 0.0, unpack_normal(bits.x), 0.0, from_octahedron(rest.xy * (255.0 / 127.0) - 1.0), rest.w,
                 vec3(0.0), bits.x >> 29, rest.z);
}
