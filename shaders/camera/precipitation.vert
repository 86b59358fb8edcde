// Raindrops, splashes and snowflakes: six vertices each, drawn out by their motion while the shutter is open.
// They fill boxes that repeat through the world, so every camera sees the same ones. Larger boxes hold fewer and stand
// for many with each.
#include "shaders/include/air.glsl"

const uint kind_rain = 0u, kind_splash = 1u, kind_snow = 2u;
layout(location = 0) uniform uint kind;
layout(location = 1) uniform float box_m;

layout(location = 0) out vec2 place;  // From -1 to 1, across and along.
layout(location = 1) flat out vec4 color;

struct Particle {
  vec3 position_m;  // In the world, to within whole boxes.
  vec3 streak_m;
  float width_m;
  float opacity;
};

vec3 scattered(uint seed) { return vec3(unpackUnorm2x16(hash(seed)), unpackUnorm2x16(hash(~seed)).x); }

Particle particle_of(uint seed) {
  vec4 own = unpack_bytes(hash(seed + 1u));
  vec3 start_m = box_m * scattered(seed);
  if (kind == kind_splash) {
    float clock = 7.0 * look.time_s + own.x, age = fract(clock);
    vec2 at_m = box_m * scattered(seed + 7919u * uint(clock)).xy;
    return Particle(vec3(at_m, 0.005 + 0.03 * age), vec3(0.0, 0.0, 0.004), 0.012 + 0.05 * age,
                    0.22 * square(1.0 - age));
  }
  bool is_snow = kind == kind_snow;
  vec3 fall_mps = vec3(0.5 * (own.yz - 0.5), is_snow ? -0.8 - 0.6 * own.x : -5.5 - 3.0 * own.x);
  vec3 position_m = start_m + (fall_mps + vec3(look.steady_wind_mps, 0.0)) * look.time_s;
  if (!is_snow)
    return Particle(position_m, (fall_mps + look.wind_mps * 0.5) / 40.0, (0.0008 + 0.0014 * own.x) * sqrt(box_m / 4.0),
                    0.06 + 0.3 * own.w * own.w);
  position_m.xy += 0.2 * sin(look.time_s * (1.0 + own.zy) + tau * own.wx);
  return Particle(position_m, (fall_mps + look.wind_mps) / 260.0, (0.005 + 0.011 * own.w * own.w) * sqrt(box_m / 4.0),
                  0.9);
}

#ifdef LENS
/// As a rasteriser's matrix would give it, and behind the camera if the lens does not take it in.
vec4 projected(vec3 position_m) {
  vec3 found = through_lens(view.camera, lens_at(0), position_m * camera_axes());
  return vec4(2.0 * (found.xy + 0.5) * view.pixel_uv - 1.0, 0.0, 1.0) * depth_of(position_m) * found.z;
}
#else
vec4 projected(vec3 position_m) { return view.clip_from_position[pass_camera] * vec4(position_m, 1.0); }
#endif

void main() {
  const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));
  place = corners[gl_VertexID % 6];
  Particle p = particle_of(hash(uint(gl_VertexID / 6) * 4u + kind + look.drive_seed) + uint(box_m));
  vec3 center_m = 0.35 * box_m * view.camera_forward;
#ifdef LENS
  center_m *= saturate(1.0 + 2.0 * min(optics.field.x - 0.5, 0.0));
#endif
  vec3 within = fract((p.position_m - view.wrapped_camera_m - center_m) / box_m) - 0.5;
  vec3 position_m = center_m + box_m * within;
  if (kind == kind_splash) position_m.z = p.position_m.z - dot(view.ground, vec4(position_m.xy, 0.0, 1.0));
  float fade = ramp(max_of(abs(kind == kind_splash ? vec3(within.xy, 0.0) : within)), 0.5, 0.4);

  vec4 head = projected(position_m), tail = projected(position_m - p.streak_m);
  float depth_m = max(head.w, 0.01), nearest_m = box_m > 5.0 && kind != kind_splash ? 0.16 * box_m : 0.25;
  fade *= ramp(min(head.w, tail.w), nearest_m, 1.5 * nearest_m) * exp(-look.fog_per_m * depth_m);
  vec2 streak_px = pixel_of(head) - pixel_of(vec4(tail.xyz, max(tail.w, 0.01)));
#ifdef LENS
  streak_px = step_between(vec2(0.0), streak_px);
#endif
  // Nothing is drawn thinner than the lens can resolve, and what is near is out of focus.
  float true_px = p.width_m / (depth_m * view.pixel_rad),
        width_px = length(vec3(true_px, 1.5, 0.003 / (depth_m * view.pixel_rad)));
  float length_px = length(streak_px), thinning = true_px / width_px;
  if (kind == kind_snow) thinning *= sqrt(thinning * width_px / (width_px + length_px));
  vec2 along = length_px > 1e-3 ? streak_px / length_px : vec2(0.0, 1.0);
  float extent_px = length_px + (kind == kind_splash ? 0.4 : 1.0) * width_px;
  vec2 corner_px = pixel_of(vec4(head.xyz, depth_m)) - 0.5 * streak_px +
                   0.7 * (place.x * width_px * vec2(-along.y, along.x) + place.y * extent_px * along);
  gl_Position = fade > 0.0 ? vec4(2.0 * (corner_px + 0.5) / vec2(view.size) - 1.0, view.near_m / depth_m, 1.0)
                           : vec4(2.0, 2.0, 0.5, 1.0);

  // A drop is a lens that shows the whole sky. After dark, those in line with a lamp light up.
  vec3 light = (kind == kind_snow ? 0.95 : 0.75) * look.sky_light + 0.2 * look.sun_light + 3.0 * look.town_light;
  vec2 on_screen = clamp(0.5 + 0.5 * head.xy / depth_m, 0.0, 1.0);
  if (look.darkness > 0.0) light += min(5.0 * read_uv(glare_image, on_screen).rgb, 3.0);
  color = vec4(light, p.opacity * fade * thinning);
}
