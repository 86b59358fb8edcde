// What lies behind a pane: blinds and curtains just inside it, and a room that the ray is followed into.
#include "shaders/include/hit.glsl"
#include "shaders/include/surface.glsl"

/// The wall, floor or ceiling that a ray meets, as albedo and as the share of the window's light that reaches it.
/// Axes run across the pane, up it and into the room, from the pane's lower corner.
vec4 room_towards(vec3 from_m, vec3 direction, vec2 pane_m, vec4 room) {
  vec3 low_m = vec3(-0.3 - room.x, -0.85, 0.0),
       high_m = vec3(pane_m.x + 1.3 - room.x, pane_m.y + 0.3, 3.0 + 2.5 * room.y);
  vec3 lengths_m = abs(mix(low_m, high_m, greaterThan(direction, vec3(0.0))) - from_m) / max(abs(direction), 1e-4);
  float length_m = min(lengths_m.x, min(lengths_m.y, lengths_m.z));
  vec3 met_m = from_m + length_m * direction;
  bool is_level = length_m == lengths_m.y, is_back = length_m == lengths_m.z;

  // Walls are split into bays, which may hold a cupboard, a door or a picture.
  float along = (is_back ? met_m.x : met_m.z + 7.0) * 0.9 + room.z;
  vec4 bay = random4(ivec2(floor(along), 255.0 * room.x), uint(255.0 * room.y));
  bool is_covered = abs(fract(along) - 0.5) < 0.25 + 0.25 * bay.y && bay.x < 0.6 &&
                    met_m.y < pane_m.y * (0.1 + 0.7 * bay.z) && (bay.w < 0.6 || met_m.y > 0.35 * pane_m.y * bay.z);
  vec3 wall = mix(vec3(0.75, 0.72, 0.64), vec3(0.3) + 0.45 * room.zyx, 0.7 * room.w * room.w) * (is_back ? 0.8 : 1.0);
  wall = is_covered ? vec3(0.2, 0.13, 0.09) * (0.3 + 1.4 * bay.wyx) : wall;
  vec3 level = direction.y > 0.0 ? vec3(0.8) : vec3(0.3, 0.2, 0.12);
  // Brightest round a lamp in the middle of the ceiling.
  vec3 from_lamp_m = met_m - vec3(0.5 * pane_m.x, high_m.y - 0.45, 0.45 * high_m.z);
  return vec4((is_level ? level : wall) * (0.45 + 1.2 / (0.7 + dot(from_lamp_m, from_lamp_m))),
              1.0 / (1.0 + 0.7 * met_m.z));
}

/// The colour and cover of a roller blind, a slatted one, curtains or a net.
vec4 hangings(vec2 place, vec2 pane_m, vec2 blur, vec4 choice) {
  float drop = edge_cover(place.y - 1.0 + 1.05 * choice.y * (0.3 + 0.7 * choice.y), blur.y);
  float slats = 0.8 + 0.2 * sin(place.y * pane_m.y * 70.0) * saturate(1.3 - 35.0 * blur.y * pane_m.y);
  float drawn = edge_cover(abs(place.x - 0.5) - 0.42 + 0.34 * choice.y * (0.6 + 0.4 * place.y), blur.x);
  float pleat = place.x * pane_m.x * 42.0;
  float folds = 0.8 + 0.2 * sin(pleat + 1.5 * sin(0.37 * pleat)) * saturate(1.3 - 18.0 * blur.x * pane_m.x);
  vec3 pale = mix(vec3(0.62, 0.62, 0.6), vec3(0.56, 0.49, 0.36), choice.z);
  vec3 cloth = choice.w < 0.7 ? pale : vec3(0.08) + 0.25 * fract(choice.zwy * 5.0) * vec3(1.0, 0.7, 0.7);
  return choice.x < 0.22   ? vec4(pale, drop)
         : choice.x < 0.4  ? vec4(pale * slats, drop * slats)
         : choice.x < 0.68 ? vec4(cloth * folds, drawn)
         : choice.x < 0.82 ? vec4(pale, (1.35 - folds) * max(drawn, 0.8))
                           : vec4(0.0);
}

void furnish_window(inout Surface s, Hit hit, uint appearance, bool is_grey) {
  ivec2 number = ivec2(floor(hit.uv));
  vec4 room = random4(number, appearance), choice = random4(number, appearance + 1u),
       use = random4(number, appearance + 2u);
  vec2 place = fract(hit.uv), pane_m = clamp(vec2(length(hit.m_per_u), length(hit.m_per_v)), 0.3, 8.0);
  mat3 axes = mat3(unit(hit.m_per_u), unit(hit.m_per_v), -s.face_normal);
  vec4 inside = room_towards(vec3(place * pane_m, 0.0), unit(hit.ray) * axes, pane_m, room);
  vec4 hung = hangings(place, pane_m, hit.blur, choice);

  // Rooms are lit one by one as it gets dark.
  vec3 bulb = use.y < 0.75 ? mix(vec3(1.0, 0.55, 0.22), vec3(1.0, 0.78, 0.5), use.z) : vec3(0.75, 0.85, 0.9);
  vec3 lamp = bulb * (float(use.x < 0.42 * look.darkness) * look.room_light * (0.2 + use.w * use.w));
  vec3 daylight = 0.13 * look.sky_light + 0.022 * look.sun_light;
  s.emission = mix(inside.rgb * (inside.a * daylight + lamp), 0.9 * hung.rgb * lamp, hung.a);
  if (is_grey) s.emission = vec3(luminance(s.emission));
  s.albedo = 0.006 + 0.62 * hung.rgb * hung.a * vec3(0.94, 1.0, 0.98);
  // No pane is quite flat, nor quite in line with its neighbours.
  vec2 slope = 0.02 * (use.zw - 0.5) + 0.025 * (place - 0.5) * (room.zw - 0.5);
  s.normal = unit(s.normal + slope.x * axes[0] + slope.y * axes[1]);
}
