// The sun's cascaded shadow maps.
#include "shaders/include/maths.glsl"
#include "shaders/include/uniforms.glsl"

/// A place in a cascade, pushed off its surface by more than a texel's worth of error.
vec3 in_cascade(uint cascade, vec3 position_m, vec3 offset) {
  uint pass = pass_first_cascade + cascade;
  return (view.clip_from_position[pass] * vec4(position_m + offset * view.pass_detail[pass].w, 1.0)).xyz;
}

/// The share of the sun that reaches a point. Towards a cascade's rim, the four taps move to the next one by turns.
float sunlit_share(vec3 position_m, vec3 face_normal) {
  vec3 offset = face_normal * (dot(face_normal, look.sun_direction) < 0.0 ? -1.5 : 1.5) + 1.2 * look.sun_direction;
  vec3 near = in_cascade(0u, position_m, offset), middle = in_cascade(1u, position_m, offset);
  vec3 far = in_cascade(2u, position_m, offset);
  // Depth runs from 0 to 1 and the other axes from -1 to 1.
  const vec3 to_cube = vec3(1.0, 1.0, 2.0), cube_center = vec3(0.0, 0.0, 1.0);
  vec3 rim = vec3(max_of(abs(near * to_cube - cube_center)), max_of(abs(middle * to_cube - cube_center)),
                  max_of(abs(far * to_cube - cube_center)));

  const vec2 taps[4] = vec2[](vec2(-0.25, -0.75), vec2(0.25, 0.75), vec2(0.75, -0.25), vec2(-0.75, 0.25));
  float texel = 1.0 / float(textureSize(shadow_maps, 0).x);
  float lit = 0.0;
  for (int tap = 0; tap < 4; ++tap) {
    float limit = 0.99 - 0.04 * float(tap);
    vec4 place = rim.x < limit ? vec4(near, 0.0) : rim.y < limit ? vec4(middle, 1.0) : vec4(far, 2.0);
    lit += texture(shadow_maps, vec4(place.xy * 0.5 + 0.5 + taps[tap] * texel, place.w, place.z));
  }
  return mix(0.25 * lit, 1.0, ramp(rim.z, 0.9, 0.99));
}
