// All that glass and lens do smoothly across the picture: the light that they add, and the share that they let through.
#define PREPARES
#include "shaders/include/grid.glsl"

#include "shaders/camera/drops.glsl"
#include "shaders/camera/windscreen.glsl"

layout(binding = 0, rgba16f) writeonly uniform image2DArray result;

vec2 sun_place;
vec3 seen_sunlight;
vec3 cabin_light;

vec3 blurred_at(vec2 place) { return read_uv(filtered_source_image, place).rgb; }

int grid_width() { return imageSize(result).x; }

void prepare() {
  hold_sensor();
  // A lens gives some pixel even for what it cannot see.
  vec2 sun_px = clamp(pixel_seeing(look.sun_direction), vec2(0.0), vec2(view.size - 1));
  bool is_seen = dot(unit(ray_through(sun_px)), look.sun_direction) > 0.9999;
  sun_place = is_seen ? (sun_px + 0.5) * view.pixel_uv : vec2(0.5);
  float disc = luminance(read_uv(shrunk_image, sun_place).rgb) / max(luminance(look.sun_light), 1e-4);
  seen_sunlight = is_seen ? min(look.sun_light, 4.0) * ramp(disc, 4.0, 40.0) : vec3(0.0);
  // The dashboard is in shade when the road ahead is.
  vec3 daylight = look.sky_light + 0.6 * look.sun_light * max(look.sun_direction.z, 0.0) + look.town_light;
  float road = luminance(blurred_at(vec2(0.35, 0.72)) + blurred_at(vec2(0.65, 0.72)));
  cabin_light = vec3(0.75, 1.0, 1.2) * min(luminance(daylight), 3.5 * road);
}

/// An image of the iris, which lies on the line from the sun through the middle.
float ghost(vec2 here, vec2 sun, float along, float radius) {
  return smoothstep(1.0, 0.7, distance(here, along * sun) / radius);
}

vec3 sun_flare(vec2 place) {
  vec2 here = from_middle(place), sun = from_middle(sun_place), apart = here - sun;
  float radius = max(length(apart), 1e-4);
  vec2 turn = apart / radius;
  // Six spikes, from the cosine of three times the angle.
  float spikes = square(square(square(square(turn.x * (4.0 * turn.x * turn.x - 3.0)))));
  float glow = (0.012 + 0.006 * spikes) / (0.002 + radius * radius) + 0.1 * ramp(radius, 1.6, 0.0);
  vec3 ghosts = vec3(0.1, 0.9, 0.7) * ghost(here, sun, -1.0, 0.014) +
                vec3(0.02, 0.06, 0.03) * ghost(here, sun, -0.55, 0.07) +
                vec3(0.05, 0.02, 0.045) * ghost(here, sun, 0.4, 0.11);
  return seen_sunlight * (glow + ghosts);
}

/// Puts a colour in front of a share of the light.
vec4 covered(vec4 veil, vec3 color, float share) { return mix(veil, vec4(color, 0.0), share); }

void work(ivec2 texel) {
  vec2 place = (vec2(texel) + 0.5) / vec2(imageSize(result).xy), glass = on_glass(place);
  vec4 noise = textureLod(noise_map, 0.17 * glass + own_numbers(2).xy, 0.0);
  vec3 blurred = blurred_at(place);
  vec2 wipers = wipers_at(glass), dirt = dirt_at(glass, noise);

  vec4 veil = vec4(0.0, 0.0, 0.0, 1.0);
#ifdef DROPS
  vec4 drop = drop_at(place, wipers.y);
  veil = covered(veil, drop.rgb, drop.a);
#endif
  veil = covered(veil, blurred + 0.1 * cabin_light + 0.5 * seen_sunlight, 0.3 * dirt.x);
  veil = covered(veil, vec3(0.04, 0.03, 0.018) * cabin_light, dirt.y);
  veil = covered(veil, 0.008 * cabin_light, 0.98 * wipers.x);
  veil.rgb += 0.07 * sensor.reflections * dashboard_at(glass, noise) * cabin_light;

  veil = covered(veil, blurred, 0.12 * sensor.flare);
  vec3 mirrored = max(blurred_at(1.0 - place) - 1.5, 0.0);
  veil.rgb += sensor.flare * (sun_flare(place) + vec3(0.004, 0.012, 0.009) * mirrored);
  if (look.darkness > 0.0) veil.rgb += read_uv(glare_image, place).rgb;

  float outward = dot(from_middle(place), from_middle(place));
  write(result, texel, veil * (1.0 - sensor.vignette * outward * (0.6 + 0.4 * outward)));
}
