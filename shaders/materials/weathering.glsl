// Water and snow lying on a surface.
#include "shaders/materials/road.glsl"

/// How a point lies open to the weather.
struct Exposure {
  vec3 place_m;
  vec3 normal;   // Without relief.
  float height;  // Of the relief; 1 on average.
  float distance_m;
  uint class_id;
  bool is_ground;
  bool is_moving;
};

/// The slope of the rings that drops leave on water, one drop to a cell at a time.
vec2 ripples(vec2 place_m, uint salt) {
  const float cells_per_m = 3.0;
  ivec2 cell = ivec2(floor(place_m * cells_per_m));
  float clock = 2.0 * look.time_s + random4(cell, salt).x, age = fract(clock);
  vec4 drop = random4(cell, salt + uint(clock) * 977u);
  vec2 offset = fract(place_m * cells_per_m) - 0.35 - 0.3 * drop.xy;
  float radius = length(offset) + 1e-4, behind = radius - 0.33 * age;
  return offset / radius * sin(60.0 * behind) * bell(behind, 0.1) * (1.0 - age) * step(drop.z, 0.25 + 1.5 * look.rain);
}

void add_water(inout Surface s, Exposure open, Traffic traffic, vec4 coarse, vec4 fine, float wetness) {
  bool is_paved = open.is_ground && open.class_id != class_terrain;
  float upward = ramp(open.normal.z, 0.2, 0.9);
  // As the ground dries, the tops of the stones and the wheel tracks go first.
  float soaked =
      saturate(wetness * 2.4 - 0.9 * coarse.w * (1.0 - wetness) - 0.2 * (1.0 - wetness)) * min(1.0, 8.0 * wetness);
  soaked *= mix(0.25 + 0.6 * ramp(fine.y, 0.4, 0.65), 1.0, upward);
  float hollow = 0.55 * coarse.x + 0.6 * coarse.y + 0.12 * fine.y + 0.1 * traffic.track + 0.3 * traffic.gutter -
                 0.12 * (open.height - 1.0);
  float puddle = is_paved ? ramp(hollow - 1.25 + 0.47 * wetness, 0.0, 0.1) * ramp(open.normal.z, 0.999, 0.9998) : 0.0;

  float porous = ramp(s.roughness, 0.35, 0.7) * (1.0 - s.metallic) * (s.finish == finish_foliage ? 0.35 : 1.0);
  s.albedo *= mix(vec3(1.0), 0.42 + 0.4 * s.albedo, soaked * porous) * (1.0 - 0.25 * puddle);
  float film = soaked * (is_paved ? upward * (0.3 + 0.2 * wetness + 0.22 * hollow) : 0.0);
  s.water = mix(film, 1.0, puddle);
  s.roughness = mix(mix(s.roughness, min(s.roughness, is_paved ? 0.3 : 0.5), soaked), 0.12, puddle);
  float rings = look.rain > 0.0 ? 0.22 * ramp(open.distance_m * view.pixel_rad, 0.035, 0.008) : 0.0;
  vec2 slope = rings * ripples(open.place_m.xy, 11u) + 0.12 * sqrt(look.rain) * (fine.zy - 0.5);
  s.normal = unit(mix(s.normal, open.normal + vec3(slope, 0.0), puddle));
}

void add_snow(inout Surface s, Exposure open, Traffic traffic, vec4 coarse, vec4 fine) {
  bool is_leaf = s.finish == finish_foliage;
  bool on_road = open.class_id == class_road || open.class_id == class_road_marking;
  bool is_warm = open.class_id == class_person || open.class_id == class_rider;
  float depth = look.snow_cover * (is_warm ? 0.25 : open.is_moving ? (s.finish == finish_glass ? 0.0 : 0.45) : 1.0);
  float upward = is_leaf ? ramp(0.35 * open.normal.z + 1.6 * fine.z + 0.4 * abs(s.face_normal.z), 0.7, 1.5) * 0.8
                         : ramp(open.normal.z, 0.25, 0.75);
  // Wheels clear their tracks and churn the rest of the lane; feet tread the sidewalk.
  float cleared = traffic.track * (2.6 * traffic.streak - 0.3) * 0.85 +
                  (on_road ? 0.22 + 1.1 * (traffic.streak - 0.5) : 0.0) - 0.3 * traffic.gutter;
  float trodden = open.class_id == class_sidewalk ? ramp(coarse.y, 0.45, 0.65) * ramp(fine.z, 0.45, 0.62) : 0.0;
  float lying = 1.45 * depth * upward - cleared - 0.45 * trodden - 0.25 * coarse.y - 0.45 * fine.y - 0.25 * fine.z -
                0.25 * (open.height - 1.0);
  float cover = ramp(lying, -0.3, 0.25) * min(1.0, 6.0 * depth * upward);

  vec3 slush = vec3(0.36, 0.33, 0.29), fresh = vec3(0.74, 0.77, 0.82) * (0.78 + 0.24 * fine.y + 0.2 * fine.z);
  s.albedo = mix(s.albedo, on_road || trodden > 0.0 ? mix(slush, fresh, ramp(lying, 0.0, 0.8)) : fresh, cover);
  s.emission *= 1.0 - cover;
  s.roughness = mix(s.roughness, 0.85, cover);
  s.metallic *= 1.0 - cover;
  s.water *= 1.0 - cover;
  s.openness = mix(s.openness, 1.0, cover);
  s.normal = unit(mix(s.normal, open.normal + vec3(0.55 * (fine.yz - 0.5) + 0.3 * (coarse.yw - 0.5), 0.0), cover));
  if (cover > 0.5) s.finish = finish_standard;
}

void add_weather(inout Surface s, Exposure open, Traffic traffic) {
  // On walls the noise runs downwards in streaks.
  vec2 place_m = open.place_m.xy + vec2(0.06, 0.11) * open.place_m.z * (s.finish == finish_foliage ? 8.0 : 1.0);
  float footprint_m = open.distance_m * view.pixel_rad * (open.is_ground ? sqrt(1.0 + 0.6 * open.distance_m) : 1.0);
  vec4 coarse = textureLod(noise_map, place_m / 32.0, level_for(footprint_m / 32.0));
  vec4 fine = textureLod(noise_map, (place_m + vec2(-place_m.y, place_m.x)) / 8.0, level_for(footprint_m / 6.0));
  bool on_road = open.class_id == class_road || open.class_id == class_road_marking;
  add_water(s, open, traffic, coarse, fine, max(look.wetness, on_road ? 0.55 * sqrt(look.snow_cover) : 0.0));
  add_snow(s, open, traffic, coarse, fine);
}
