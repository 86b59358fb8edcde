// What is on the glass in front of the lens. It is fixed to the picture, whatever the lens.
#include "shaders/camera/sensor.glsl"

/// In half widths of the picture, from the middle of its lower edge, with y upwards.
vec2 on_glass(vec2 place) { return vec2(2.0 * place.x - 1.0, 2.0 * (1.0 - place.y) * view.size.y * view.pixel_uv.x); }

/// Four numbers that a camera keeps throughout a drive.
vec4 own_numbers(int which) { return random4(ivec2(which, 0), sensor.seed); }

/// How bright the dashboard's image is, about 1: a haze that grows downwards, and a band of vents along an arc.
float dashboard_at(vec2 glass, vec4 noise) {
  vec4 shape = own_numbers(0), vents = own_numbers(1);
  float across = glass.x - 0.8 * (shape.x - 0.5);
  float height = glass.y + (0.04 + 0.1 * shape.y) * across * across - 0.16 - 0.14 * shape.z;
  float band = edge_cover(0.02 + 0.025 * vents.x - abs(height), 0.015) *
               edge_cover(0.25 + 0.5 * vents.y - abs(across + vents.z - 0.5), 0.03);
  float slots = edge_cover(abs(fract(across * (9.0 + 8.0 * vents.w) / (1.0 + 2.0 * height)) - 0.5) - 0.12, 0.2);
  float panel = edge_cover(0.12 + 0.4 * shape.w + 0.25 * across * (vents.z - 0.5) - height, 0.05);
  float haze = (0.35 + 0.65 * ramp(height, 0.8, 0.0)) * (0.6 + 0.8 * noise.x) * (0.65 + 0.35 * panel);
  return haze * (1.0 - 0.85 * band * slots);
}

/// The share of light that smears scatter, and the share that specks stop.
vec2 dirt_at(vec2 glass, vec4 noise) {
  const float specks_across = 7.0;
  vec2 grid = specks_across * (glass + 4.0);
  vec4 speck = random4(ivec2(grid), sensor.seed + 1u);
  float radius = 0.07 + 0.16 * speck.z * speck.z;
  float inside = 1.0 - length(fract(grid) - 0.25 - 0.5 * speck.xy) / radius + 1.5 * (noise.z - 0.5);
  float stopped = smoothstep(0.0, 0.9, inside) * saturate(3.0 * (0.35 * sensor.dirt - speck.w));
  return vec2(sensor.dirt * saturate(0.15 + 2.2 * (noise.w - 0.45) + 0.8 * (noise.y - 0.5)), 0.75 * stopped);
}

/// Time is cut into strokes, each of which is made or left out. They divide the period of the clock.
const float stroke_s = 1.28, sweep_rad = 1.9;

bool is_made(float stroke) { return random4(ivec2(stroke, 1), look.drive_seed).x < 1.001 * sensor.wipers; }

/// The share of a place that one wiper hides, and the time since it last passed there.
vec2 wiper_at(vec2 glass, vec2 pivot) {
  const float arm_length = 1.35, never_s = 1e3;
  float clock = look.time_s / stroke_s, stroke = floor(clock), phase = clock - stroke;
  vec2 offset = glass - pivot;
  float radius = length(offset), angle_rad = atan(offset.y, offset.x);

  float blade_rad = 0.5 * sweep_rad * (1.0 - cos(tau * phase));
  float smear = radius * pi * sweep_rad * abs(sin(tau * phase)) / stroke_s * 2.0 * sensor.span_s * sensor.shutter_share;
  float aside = radius * (angle_rad - blade_rad), width = 0.075 - 0.035 * radius / arm_length, blur = 0.025 + smear;
  // The arm runs beside the blade, and meets it half way along.
  float arm = line_cover(aside + 0.16 * (0.8 - radius), 0.03, blur) * step(radius, 0.8);
  float cover = max(line_cover(aside, width, blur) * edge_cover(arm_length - radius, 0.03), arm);

  float out_phase = acos(clamp(1.0 - 2.0 * angle_rad / sweep_rad, -1.0, 1.0)) / tau, since = never_s;
  for (int back = 3; back > 0; --back)
    since = is_made(stroke - float(back)) ? phase + float(back - 1) + out_phase : since;
  if (is_made(stroke) && phase > out_phase) since = phase - (phase > 1.0 - out_phase ? 1.0 - out_phase : out_phase);
  bool is_reached = radius < arm_length && angle_rad < sweep_rad;
  return vec2(is_made(stroke) ? cover : 0.0, is_reached ? since * stroke_s : never_s);
}

/// The same for both. They rest below the picture.
vec2 wipers_at(vec2 glass) {
  vec2 left = wiper_at(glass, vec2(-0.95, -0.12)), right = wiper_at(glass, vec2(0.05, -0.12));
  return vec2(max(left.x, right.x), min(left.y, right.y));
}
