// Lights each pixel's surface with the sun, the sky and its surroundings, and sees it through the air.
#include "shaders/include/jobs.glsl"
#include "shaders/include/reflectance.glsl"
#include "shaders/include/shadows.glsl"
#include "shaders/include/sky.glsl"

layout(local_size_x = tile_px, local_size_y = tile_px) in;

layout(binding = 0, rgba16f) writeonly uniform image2D radiance_output;

/// From the four nearest samples of the half-size image, leaving out those on another surface.
float contact_openness(ivec2 pixel, float depth_m) {
#ifdef AMBIENT_OCCLUSION
  float own = 16.0 / depth_m;
  vec2 sum = vec2(1e-5);
  for (int corner = 0; corner < 4; ++corner) {
    ivec2 place = min((pixel + ivec2(corner & 1, corner >> 1)) / 2, (view.size - 1) / 2);
    vec2 found = unpackHalf2x16(texelFetch(ambient_occlusion_image, place, 0).x);
    sum += vec2(found.x, 1.0) / (1.0 + square(40.0 * (found.y - own) / own));
  }
  return sum.x / sum.y;
#else
  return 1.0;
#endif
}

vec3 ambient_light(vec3 normal) {
  vec3 ground = vec3(0.15, 0.14, 0.125) * (look.sky_light + 0.7 * look.sun_light * max(look.sun_direction.z, 0.0));
  vec3 sky = look.sky_light * (0.55 + 0.45 * normal.z) + look.sunward_light * dot(normal.xy, look.sun_bearing);
  return 0.85 * max(sky, 0.0) + ground * (0.65 - 0.45 * normal.z);
}

vec3 surroundings(vec3 direction) {
  vec3 ground = vec3(0.1) * (look.sky_light + look.sun_light * max(look.sun_direction.z, 0.0));
  float skyline = 0.1 + 0.3 * abs(direction.y) + 0.05 * sign(sin(14.0 * direction.x));
  vec3 walls = vec3(0.26, 0.22, 0.18) * (0.5 * look.sky_light + look.sun_light * saturate(-dot(direction, look.sun_direction)));
  vec3 sky = mix(clear_sky(direction), look.cloud_base, look.clouds);
  return mix(mix(ground, walls, ramp(direction.z, -0.06, -0.02)), sky, ramp(direction.z, skyline, skyline + 0.04));
}

void main() {
  ivec2 pixel;
  if (!own_pixel(jobs_solid, pixel) || texelFetch(depth_image, pixel, 0).x == 0.0) return;
  Surface s = unpack_surface(texelFetch(surface_image, pixel, 0));
  float depth_m = depth_m_at(pixel);
  vec3 position_m = ray_through(vec2(pixel)) * depth_m;
  float distance_m = length(position_m);
  Reflectance r = reflectance_of(s, -position_m / distance_m);

  float openness = contact_openness(pixel, depth_m) * s.openness;
  vec3 radiance = s.emission + look.sun_light * reflected(r, look.sun_direction) * sunlit_share(position_m, s.face_normal);

  vec3 mirror = reflect(-r.to_eye, r.normal);
  vec3 sharp = surroundings(mirror);
  vec3 glossy = mix(sharp, ambient_light(mirror), ramp(r.roughness, 0.1, 0.55));
  float coat = coat_share(r);
  radiance += (r.diffuse * (1.0 + 0.3 * r.translucency) * ambient_light(r.normal) + mirrored_share(r) * glossy) * openness;
  radiance = radiance * (1.0 - coat) + sharp * coat * openness;
  imageStore(radiance_output, pixel, vec4(clamp(through_air(radiance, -r.to_eye, distance_m), 0.0, 1000.0), 0.0));
}
