// The image of contact darkening, at half size: openness, and the inverse of depth.
#include "shaders/include/uniforms.glsl"

/// Openness takes the place of the float's last byte.
uint pack_contact(vec2 contact) { return floatBitsToUint(contact.y) & ~0xffu | uint(int(255.0 * contact.x + 0.5)); }

vec2 unpack_contact(uint bits) {
  return vec2(float(int(bits & 0xffu)) * (1.0 / 255.0), uintBitsToFloat(bits & ~0xffu));
}

vec2 contact_pixel_uv() { return 1.0 / vec2((view.size + 1) >> 1); }

vec2 contact_at(ivec2 place) {
  return unpack_contact(read_uv(ambient_occlusion_image, (vec2(place) + 0.5) * contact_pixel_uv()).x);
}
