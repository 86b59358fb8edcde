// Lights a surface with the sun, the sky and the lamps, and sees it through the air.
#include "shaders/include/air.glsl"
#include "shaders/include/ambient.glsl"
#include "shaders/include/contact.glsl"
#include "shaders/include/lamps.glsl"
#include "shaders/include/reflectance.glsl"
#include "shaders/include/shadows.glsl"

/// From the four nearest samples of the half-size image, leaving out those on another surface.
float contact_openness(ivec2 pixel, float depth_m) {
#ifdef AMBIENT_OCCLUSION
  float to_share = depth_m * (40.0 / 16.0);
  vec2 sum = vec2(1e-5);
  uvec4 words = read_block(ambient_occlusion_image, pixel >> 1, contact_pixel_uv(), 0);
  // An even column or row lies on its samples.
  if ((pixel.x & 1) == 0) words = words.xxzz;
  if ((pixel.y & 1) == 0) words = words.xyxy;
  for (int corner = 0; corner < 4; ++corner) {
    vec2 found = unpack_contact(words[corner]);
    sum += vec2(found.x, 1.0) / (1.0 + square(found.y * to_share - 40.0));
  }
  return sum.x / sum.y;
#else
  return 1.0;
#endif
}

#ifdef LAMPS
vec3 lamplight(Reflectance r, vec3 position_m, ivec2 pixel) {
  int first_word = first_word_of_cell(pixel / int(cell_px));
  int count = int(texelFetch(cell_light_table, first_word).x);
  float coat = coat_share(r);
  vec3 sum = vec3(0.0);
  for (int entry = 1; entry <= count; ++entry) {
    PackedLight light = light_at(texelFetch(cell_light_table, first_word + entry).x);
    vec3 offset_m = light.position_m - position_m, to_light = unit(offset_m);
    vec3 answer = reflected(r, to_light) + 0.4 * r.translucency * r.diffuse + coat * min(glint(r, to_light), 60.0);
    sum += light.intensity * answer * (beam(light, -to_light) * falloff(light, dot(offset_m, offset_m)));
  }
  return sum;
}
#endif

/// It leaves in the surface how open it is among the things near it.
vec3 radiance_of(inout Surface s, vec3 position_m, ivec2 pixel, out float sunlit_share) {
  float distance_m = length(position_m);
  Reflectance r = reflectance_of(s, position_m * (-1.0 / distance_m));

  float contact = contact_openness(pixel, depth_of(position_m));
  s.openness *= contact;
  vec3 glossy = mirrored_share(r) * blurred_surroundings(reflect(-r.to_eye, r.normal), r.roughness) * (1.0 - s.water);
  vec3 radiance =
      s.emission + (r.diffuse * (1.0 + 0.3 * r.translucency) * ambient_light(r.normal) + glossy) * s.openness;
  vec2 sunlit = vec2(0.0);
#ifdef SUN
  sunlit = sunlit_shares(position_m, s, pixel);
  radiance +=
      look.sun_light * (reflected(r, look.sun_direction) * sunlit.x + transmitted(r, look.sun_direction) * sunlit.y);
#endif
#ifdef LAMPS
  // Lamps have no shadow maps, so what is close by stands in for them.
  radiance += lamplight(r, position_m, pixel) * contact * contact;
#endif
  sunlit_share = sunlit.x;
  return through_air(radiance, -r.to_eye, distance_m);
}
