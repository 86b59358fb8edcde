// The light that comes from everything but the sun and the lamps themselves.
#include "shaders/include/maths.glsl"
#include "shaders/include/uniforms.glsl"

/// The radiance of a white surface in a street, whose walls hide part of the sky and give back some of the sun.
vec3 ambient_light(vec3 normal) {
  float sunward = dot(normal.xy, look.sun_bearing);
  vec3 sky = look.sky_light * (0.52 + 0.4 * normal.z) + look.sunward_light * sunward;
  vec3 walls = look.sun_light * vec3(0.028, 0.023, 0.016) * (1.0 - 0.8 * sunward);
  return 0.85 * max(sky, 0.0) + walls + look.ground_light * (0.6 - 0.5 * normal.z) + look.town_light;
}

/// What a brushed or painted metal mirrors: the sky above, walls at the horizon and the ground below.
vec3 blurred_surroundings(vec3 direction, float roughness) {
  float blur = 0.06 + 2.0 * roughness * roughness;
  vec3 walls = 0.36 * look.sky_light + look.sun_light * (0.06 + 0.1 * saturate(-dot(direction, look.sun_direction)));
  vec3 sky = mix(look.sky_light, look.airlight, 0.45 - 0.45 * direction.z);
  vec3 above = mix(walls, sky, edge_cover(direction.z - 0.22, blur + 0.1));
  return mix(0.7 * look.ground_light, above, edge_cover(direction.z + 0.04, blur)) + look.town_light;
}
