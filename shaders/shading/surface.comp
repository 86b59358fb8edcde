// From the visibility buffer to each pixel's surface and its light. ROAD takes the road's pixels; WINDOW takes the
// others in tiles that hold a window, and the plain variant those in the remaining tiles. UNLIT stops at the albedo.
// MAPS adds what only users' materials have.
#if defined(ROAD)
#define OWN_LIST jobs_road
#elif defined(WINDOW)
#define OWN_LIST jobs_window
#else
#define OWN_LIST jobs_plain
#endif
#include "shaders/include/tiles.glsl"

#include "shaders/include/light.glsl"
#include "shaders/include/lit.glsl"
#include "shaders/materials/cabin.glsl"
#include "shaders/materials/maps.glsl"
#include "shaders/materials/material.glsl"
#include "shaders/materials/road.glsl"
#include "shaders/materials/weathering.glsl"
#include "shaders/materials/window.glsl"

layout(binding = 0, rg32ui) writeonly uniform uimage2DArray lit_output;
layout(binding = 1, rg32ui) writeonly uniform uimage2DArray gloss_output;
#ifdef ALBEDO
layout(binding = 2, r32ui) writeonly uniform uimage2DArray albedo_output;
#endif

void shade(ivec2 pixel, bool is_own) {
  uvec2 seen = read(visibility_image, pixel).xy;
  is_own = is_own && !is_sky(seen) && is_road(seen) == (OWN_LIST == jobs_road);
  seen = is_sky(seen) ? uvec2(0u) : seen;

  Triangle triangle = triangle_of(seen);
  vec3 ray = ray_at(pixel);
  Barycentrics at = barycentrics_of(triangle, ray, ray_slopes(pixel));
  Hit hit = hit_of(triangle, at, ray);
  PackedMaterial material = material_at(triangle.a.material);
  PackedMaps maps = maps_at(triangle.a.material);
  Instance instance = triangle.instance;

  // A crown's normals describe the crown, whichever side of a leaf is seen.
  bool is_foliage = finish_of(seen) == finish_foliage || finish_of(seen) == finish_twigs;
  Surface s = Surface(material.albedo, material.roughness, facing_normal(triangle), material.metallic,
                      facing_normal(triangle), 1.0, vec3(0.0), is_foliage ? finish_foliage : finish_of(seen), 0.0);
#ifndef ROAD
  s.albedo *= palette_color(material, instance.appearance);
  s.normal = smooth_normal(triangle, at.weights) * (is_foliage ? 1.0 : side_seen(triangle));
#endif
  vec3 plain_normal = s.normal;
  float height = add_detail(s, material, maps.color_wraps, hit);
  Traffic traffic = Traffic(0.0, 0.0, 0.5);
#ifdef ROAD
  traffic = wear_road(s, material, road_at(triangle.a.material), hit, height);
#else
  vec4 level = looks[view_index].lamp_levels[int(material.lamp)];
  s.emission = emission_of(material, level, s.albedo, instance.lamps);
  // A signal's unlit lens is far darker than its lit one.
  s.albedo *= level.w;
  add_mottling(s, material, hit, instance.appearance);
#endif
#ifdef MAPS
  add_maps(s, maps, seen.x, triangle, at, ray);
#endif
  s.albedo *= hit.shade;
#ifdef WINDOW
  Surface furnished = s;
  furnish_window(furnished, hit, instance.appearance, (instance.materials_off & 1u) != 0u);
  bool is_cabin = s.finish == finish_window && has_cabin(class_of(seen));
  bool is_occupied = instance_of(seen) >= view.first_moving && (instance.materials_off & occupants_off) == 0u;
  float own_y_m = dot(at.weights, vec3(triangle.a.position_m.y, triangle.b.position_m.y, triangle.c.position_m.y));
  vec3 own_ray = unit(ray.x * instance.rows[0].xyz + ray.y * instance.rows[1].xyz + ray.z * instance.rows[2].xyz);
  if (is_cabin) s.albedo = cabin_albedo(hit, own_y_m, own_ray, is_occupied, instance.appearance);
  if (is_cabin) s.finish = finish_glass;
  if (s.finish == finish_window) s = furnished;
#endif
  apply_switches(s, instance.materials_off, plain_normal);
#ifdef ALBEDO
  if (is_own) write(albedo_output, pixel, uvec4(pack_bytes(vec4(srgb_of(clamp(s.albedo, 0.0, 1.0)), 0.0))));
#endif
#ifdef WEATHER
  // Patterns on what moves must move with it.
  vec3 own_m = at.weights.x * triangle.a.position_m + at.weights.y * triangle.b.position_m +
               at.weights.z * triangle.c.position_m;
  bool is_ground = (instance.flags & model_is_ground) != 0u;
  vec3 place_m =
      is_ground ? hit.position_m + view.wrapped_camera_m : own_m + 64.0 * random4(ivec2(0), instance.appearance).xyz;
  add_weather(s,
              Exposure(place_m, plain_normal, height, length(hit.position_m), class_of(seen), is_ground,
                       instance_of(seen) >= view.first_moving),
              traffic);
  if ((instance.materials_off & 2u) != 0u) s.normal = plain_normal;
  if ((instance.materials_off & 4u) != 0u) s.roughness = 1.0;
  if ((instance.materials_off & 4u) != 0u) s.water = 0.0;
#endif
#ifndef UNLIT
  uint reach = is_foliage ? 0u : pack_bytes(max(reach_px(at), 1.0 / 255.0));
  float sunlit;
  s = bounded(s);
  uint radiance = pack_radiance(radiance_of(s, hit.position_m, pixel, sunlit));
  if (is_own) write(lit_output, pixel, uvec4(radiance, reach, 0u, 0u));
#if defined(WEATHER)
  if (is_own) write(gloss_output, pixel, uvec4(pack_gloss(s, sunlit), 0u, 0u));
#elif !defined(ROAD)
  if (is_own && is_glossy(seen)) write(gloss_output, pixel, uvec4(pack_gloss(s, sunlit), 0u, 0u));
#endif
#endif
}
