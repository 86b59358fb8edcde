// The sky's radiance in any direction: clear air, a layer of clouds and the sun's disc.
#include "shaders/include/air.glsl"

vec3 clear_sky(vec3 direction) {
  float along = dot(direction.xy, look.sun_bearing) * inversesqrt(max(dot(direction.xy, direction.xy), 1e-9));
  vec2 place = sqrt(max(vec2(0.5 - 0.5 * along, direction.z), 0.0));
  vec2 size = vec2(textureSize(sky_maps, 0).xy);
  return textureLod(sky_maps, vec3((place * (size - 1.0) + 0.5) / size, view.frame), 0.0).rgb;
}

/// Above 0 inside a cloud. The noise is uniformly distributed, so the threshold is the share of sky left clear.
float cloud_mass(vec4 coarse, float detail) {
  return coarse.x + (detail - 0.5) * 0.34 + (coarse.y - 0.5) * 0.2 - mix(1.2, -0.3, look.clouds) +
         0.2 * sin(tau * look.clouds);
}

/// Colour and opacity.
vec4 clouds_towards(vec3 direction, float blur_rad) {
  // A dome rather than a plane, so that clouds keep some height towards the horizon.
  float nearness = max(direction.z, 0.0) + 0.16;
  vec2 place = 0.125 * direction.xy / nearness + look.cloud_drift;
  float level = log2(max(0.08 * float(layer_size) * blur_rad / square(nearness), 1e-3));
  vec4 coarse = textureLod(noise_map, place, max(level, 0.0));
  float detail = textureLod(noise_map, 3.0 * place.yx + 0.02 * coarse.zy, max(level + 1.6, 0.0)).y;
  // What lies between here and the light: partly towards the sun, partly overhead, where we see a cloud's top.
  vec2 to_light = 0.011 * look.sun_direction.xy - 0.013 * direction.xy;
  float mass = cloud_mass(coarse, detail);
  float blocking =
      cloud_mass(textureLod(noise_map, place + to_light, max(level + 1.0, 1.0)), 0.5 + 0.5 * (detail - 0.5));

  float lit = exp(-3.2 * max(0.7 * blocking + 0.3 * mass, 0.0));
  float thin = exp(-5.0 * max(mass, 0.0));
  float silver_lining = 1.0 + 1.6 * thin * square(square(saturate(dot(direction, look.sun_direction))));
  vec3 base =
      look.cloud_base * (0.62 + 0.55 * max(direction.z, 0.0)) * (1.75 - 0.6 * coarse.x - 0.5 * coarse.y - 0.4 * detail);
  // A closed layer has rolls of thicker cloud, and thin places between them.
  base *= exp2(look.clouds * (0.55 - smoothstep(0.1, 0.9, textureLod(noise_map, 0.37 * place, max(level, 1.0)).x)));
  return vec4(mix(base, look.cloud_lit * silver_lining, lit), smoothstep(-0.06, 0.2, mass));
}

/// `blur_rad` is the angle that the sample stands for.
vec3 sky_towards(vec3 direction, float blur_rad, bool with_sun) {
  float from_sun_rad = length(direction - look.sun_direction);
  vec3 clear = clear_sky(direction);
  vec4 cloud = clouds_towards(direction, blur_rad);
  vec3 radiance = mix(clear, mix(cloud.rgb, look.airlight, exp(-14.0 * max(direction.z, 0.0))), cloud.a);
  radiance = through_air(radiance, direction, look.fog_depth_m / max(direction.z, 1e-3));
  if (!with_sun) return radiance;
  const float sun_radius_rad = 0.0047;
  float disc = ramp(from_sun_rad, sun_radius_rad + blur_rad, sun_radius_rad) * 300.0;
  float aureole = 2.2 / (0.05 + square(from_sun_rad * 38.0));
  return radiance + look.sun_light * (disc + aureole) * (1.0 - 0.92 * cloud.a) * step(0.0, direction.z);
}
