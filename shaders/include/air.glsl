// Haze and fog.
#include "shaders/include/maths.glsl"
#include "shaders/include/uniforms.glsl"

/// What a thing seen in this direction fades to. It is brighter towards the sun.
vec3 airlight(vec3 direction) {
  float spread = 1.0 / (1.5 - 1.4 * dot(direction, look.sun_direction));
  return look.airlight + look.sun_light * (0.022 * spread * sqrt(spread));
}

vec3 through_air(vec3 radiance, vec3 direction, float distance_m) {
  return mix(airlight(direction), radiance, exp(-look.fog_per_m * distance_m));
}
