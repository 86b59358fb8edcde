// What a pixel's surface is like, as the material shaders hand it to the lighting.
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

const float brightest_emission = 64.0;

uvec4 pack_surface(Surface s) {
  float scale = ceil(255.0 * sqrt(clamp(max_of(s.emission) / brightest_emission, 1e-6, 1.0))) / 255.0;
  return uvec4(pack_bytes(vec4(sqrt(max(s.albedo, 0.0)), s.roughness)),
               pack_normal(s.normal) | uint(int(saturate(s.metallic) * 31.0 + 0.5)) << 24 | s.finish << 29,
               pack_bytes(vec4(to_octahedron(s.face_normal) * (127.0 / 255.0) + 127.0 / 255.0, s.water, s.openness)),
               pack_bytes(vec4(sqrt(max(s.emission, 0.0) / brightest_emission) / scale, scale)));
}

vec3 unpack_face_normal(uvec4 bits) { return from_octahedron(unpack_bytes(bits.z).xy * (255.0 / 127.0) - 1.0); }

Surface unpack_surface(uvec4 bits) {
  vec4 base = unpack_bytes(bits.x), glow = unpack_bytes(bits.w);
  glow.rgb *= glow.a;
  return Surface(base.rgb * base.rgb, base.a, unpack_normal(bits.y), float(int(bits.y >> 24 & 31u)) / 31.0,
                 unpack_face_normal(bits), top_byte(bits.z), glow.rgb * glow.rgb * brightest_emission, bits.y >> 29,
                 unpack_bytes(bits.z).z);
}
