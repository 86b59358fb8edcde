// Adds what paint, glass and, with WET, water mirror. With TRACE a ray first looks for it in the picture itself.
// What the picture does not hold is taken from the sky and from a made-up street.
#ifdef WET
#define OWN_LIST jobs_solid
#else
#define OWN_LIST jobs_glossy
#endif
#include "shaders/include/tiles.glsl"

#include "shaders/include/air.glsl"
#include "shaders/include/ambient.glsl"
#include "shaders/include/lit.glsl"
#include "shaders/include/reflectance.glsl"
#include "shaders/include/vertices.glsl"

layout(binding = 0, rg32ui) uniform uimage2DArray lit_output;

/// Two rows of houses and trees that run along `axis`, each `width_m` away.
vec3 street_towards(vec3 position_m, vec3 direction, vec2 axis, float width_m, float blur) {
  vec2 across = vec2(-axis.y, axis.x);
  float side = dot(direction.xy, across), length_m = width_m / max(abs(side), 0.08);
  vec3 met_m = view.wrapped_camera_m + position_m + length_m * direction;
  met_m.z = dot(view.ground, vec4(position_m, 1.0)) + length_m * direction.z;
  vec4 house = random4(ivec2(floor(met_m.xy / 16.0)) & 63, 71u);
  vec2 on_wall_m = vec2(met_m.x + met_m.y, met_m.z);
  float blur_m = blur * length_m + 0.05, detail = saturate(1.2 - blur_m);
  vec4 noise = textureLod(noise_map, on_wall_m / 128.0, 0.0);

  vec3 normal = vec3(across * (side > 0.0 ? -1.0 : 1.0), 0.0);
  vec3 light =
      ambient_light(normal) + look.sun_light * saturate(dot(normal, look.sun_direction)) + 2.0 * look.town_light;
  vec2 bays = abs(fract(on_wall_m / vec2(8.0 / 3.0, 3.2)) - 0.5);
  float window = mix(0.25, edge_cover(0.25 - max(bays.x, bays.y), 0.4 * blur_m), detail);
  vec3 wall = mix(vec3(0.2, 0.1, 0.07), vec3(0.45, 0.41, 0.34), house.y) * (1.0 - 0.85 * window) * light;
  wall += look.room_light * vec3(0.5, 0.33, 0.16) * window * step(0.6, house.z);
  float tree = edge_cover(noise.y + 0.35 * noise.z - 0.7 - square(0.07 * (met_m.z - 7.0)), 0.03 * blur_m + 0.02);
  wall = mix(wall, vec3(0.04, 0.07, 0.02) * (0.3 + 1.4 * noise.z) * light, tree);

  vec3 sky = read_uv(whole_sky_image, 0.5 + 0.5 * direction.xy / (1.0 + abs(direction.z))).rgb;
  float solid = max(edge_cover(4.0 + 10.0 * house.x - met_m.z, blur_m), tree);
  vec3 near = mix(0.75 * look.ground_light + 0.3 * look.town_light, wall, edge_cover(met_m.z, blur_m));
  return mix(sky, through_air(near, direction, met_m.z > 0.0 ? length_m : 2.0), solid);
}

#ifdef TRACE
#ifdef WET
const int step_count = 14;
#else
const int step_count = 7;
#endif

#ifdef LENS
/// As below, but the ray's image is a curve, so each step is projected. The steps close up on the vanishing point.
vec3 trace(vec3 position_m, vec3 direction, ivec2 pixel) {
  float distance_m = length(position_m), before_depth = view.near_m / depth_of(position_m), before_gap = -1e-9;
  vec2 before = vec2(pixel), met = before;
  bool is_found = false, is_lost = false;
  for (int turn = 1; turn <= step_count; ++turn) {
    float share = float(turn) / float(step_count);
    share *= 0.35 + 0.65 * share;
    vec3 point_m = position_m + direction * min(distance_m * share / max(1.0 - share, 1e-3), 400.0);
    vec2 place = pixel_seeing(point_m);
    float depth = view.near_m / max(depth_of(point_m), view.near_m);
    is_lost = is_lost || !is_found && !is_in_image(point_m);
    float stored = read(depth_image, ivec2(clamp(place, vec2(0.0), vec2(view.size)) + 0.5)).x;
    float gap = stored - 1.004 * depth;
    float between = before_gap < 0.0 ? max(before_gap / (before_gap - gap), 0.35) : 0.5;
    bool is_met = gap > 0.0 && stored < 1.18 * max(before_depth, depth);
    if (!is_found && !is_lost) met = is_met ? before + between * step_between(before, place) : place;
    is_found = is_found || is_met && !is_lost;
    before = place;
    before_depth = depth;
    before_gap = gap;
  }
  vec2 margin = min(met, vec2(view.size - 1) - met) / vec2(view.size);
  float inside = 1.0 - length(ray_of_pixel(view.camera, met).xy) / circle_radius(lens_at(0));
  float trust = ramp(min(min(margin.x, margin.y), 0.5 * inside), 0.0, 0.04) *
                ramp(dot(direction, position_m) / distance_m, -0.1, 0.2);
  return vec3(met, is_found || !is_lost && before_gap < view.near_m / distance_m ? trust : 0.0);
}
#else
/// Marches across the depth buffer, along which a ray's pixel and stored depth are both linear. Returns the pixel that
/// it meets and how far that can be trusted. A ray that meets nothing ends at its vanishing point.
vec3 trace(vec3 position_m, vec3 direction, ivec2 pixel) {
  vec4 from = view.clip_from_position[pass_camera] * vec4(position_m, 1.0);
  vec4 along = view.clip_from_position[pass_camera] * vec4(direction, 0.0);
  vec4 to = from + along * (along.w > -0.002 * from.w ? 400.0 : -0.8 * from.w / along.w);
  vec3 start = vec3(vec2(pixel), view.near_m / from.w), span = vec3(pixel_of(to), view.near_m / to.w) - start;
  vec2 room = mix(start.xy, vec2(view.size - 1) - start.xy, greaterThan(span.xy, vec2(0.0))) / max(abs(span.xy), 1e-3);
  float on_screen = min(min(room.x, room.y), 1.0);
  span *= on_screen;

  float before = 0.0, before_gap = -1e-9, found = 2.0;
  for (int turn = 1; turn <= step_count; ++turn) {
    float share = float(turn) / float(step_count);
    share *= 0.35 + 0.65 * share;
    vec3 place = start + share * span;
    float stored = read(depth_image, ivec2(place.xy + 0.5)).x, gap = stored - 1.004 * place.z;
    // A surface much nearer than the ray has been is one that the ray passes behind.
    bool is_met = gap > 0.0 && stored < 1.18 * max(start.z + before * span.z, place.z);
    float between = mix(before, share, before_gap < 0.0 ? max(before_gap / (before_gap - gap), 0.35) : 0.5);
    found = is_met && found > 1.0 ? between : found;
    before = share;
    before_gap = gap;
  }
  vec2 met = start.xy + min(found, 1.0) * span.xy, margin = min(met, vec2(view.size - 1) - met) / vec2(view.size);
  bool ends_beyond = on_screen == 1.0 && before_gap + span.z < 0.0;
  float trust = ramp(min(margin.x, margin.y), 0.0, 0.04) * ramp(along.w, -0.1, 0.2);
  return vec3(met, found <= 1.0 || ends_beyond ? trust : 0.0);
}
#endif
#endif

void shade(ivec2 pixel, bool is_own) {
  uvec2 seen = read(visibility_image, pixel).xy;
#ifdef WET
  is_own = is_own && !is_sky(seen);
#else
  is_own = is_own && is_glossy(seen);
#endif
  seen = is_sky(seen) ? uvec2(0u) : seen;
  float sunlit;
  Surface s = unpack_gloss(read(gloss_image, pixel).xy, sunlit);
  vec3 position_m = ray_at(pixel) * depth_m_at(pixel);
  float distance_m = length(position_m);
  Reflectance r = reflectance_of(s, -position_m / distance_m);
  bool is_building = class_of(seen) == class_building;
  float share = coat_share(r),
        blur = is_building ? 2.0 * view.pixel_rad : 0.04 + 6.0 * view.pixel_rad * distance_m * 0.3;
  vec3 normal = r.normal;
#ifdef WET
  // A film follows the grain beneath it, and so mirrors less, and less sharply, than a puddle.
  float film = r.coat == 0.0 ? ramp(s.water, 0.95, 0.55) : 0.0;
  if (r.coat == 0.0) {
    normal = s.face_normal.z > 0.999 ? s.face_normal : normal;
    float rise = fresnel_rise(saturate(dot(normal, r.to_eye) + 0.07 * film));
    share = (0.025 + 0.9 * rise) * s.water * (1.0 + 0.5 * film * dot(r.normal - normal, r.to_eye) * -8.0);
    share = saturate(share);
    blur = 0.01 + 0.3 * film;
  }
#endif
  vec3 direction = reflect(-r.to_eye, normal);

  // Vehicles lie along the street and buildings face it. The ground has no bearing, so the camera's stands in.
  Instance instance = instance_at(instance_of(seen));
  vec2 ahead =
      (instance.flags & model_is_ground) != 0u ? view.camera_forward.xy : vec2(instance.rows[0].x, instance.rows[1].x);
  ahead = unit(vec3(ahead, 0.0)).xy;
  vec3 mirrored = street_towards(position_m, direction, is_building ? vec2(-ahead.y, ahead.x) : ahead,
                                 is_building ? 23.0 : 12.0, blur);
#ifdef TRACE
  vec3 met = trace(position_m, direction, pixel);
#ifdef WET
  // Ripples and grain shift the image mostly up and down, the more the farther the thing mirrored.
  float apart_px = distance(met.xy, vec2(pixel));
  vec3 bump = r.normal - normal;
  met.xy +=
      vec2(0.15 * dot(bump, view.camera_right), -dot(bump, r.to_eye)) * min(3.0 * apart_px, 0.25 / view.pixel_rad);
#endif
  vec2 place = (met.xy + 0.5) / vec2(view.size);
  vec3 pictured = read_uv(shrunk_image, place).rgb;
#ifdef WET
  pictured =
      mix(pictured, read_uv(smeared_image, place).rgb, max(film, 0.15) * ramp(apart_px * view.pixel_rad, 0.0, 0.06));
#endif
  mirrored = mix(mirrored, pictured, met.z);
#endif

  uvec2 lit = imageLoad(lit_output, ivec3(pixel, view_index)).xy;
  mirrored = mirrored * ramp(s.openness, 0.0, 0.84) +
             look.sun_light * (float(r.coat > 0.0) * glint(r, look.sun_direction) * sunlit);
  vec3 radiance = mix(unpack_radiance(lit.x), through_air(mirrored, -r.to_eye, distance_m), share);
  if (is_own && share != 0.0) write(lit_output, pixel, uvec4(pack_radiance(radiance), lit.y, 0u, 0u));
}
