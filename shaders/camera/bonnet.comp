// Shades the bonnet: paint that mirrors the picture, and behind it the resting wipers and the top of the dashboard.
#define OWN_LIST jobs_sky
#include "shaders/include/tiles.glsl"

#include "shaders/camera/bonnet.glsl"
#include "shaders/include/ambient.glsl"
#include "shaders/include/lit.glsl"

layout(binding = 0, rg32ui) writeonly uniform uimage2DArray lit_output;

/// What the picture holds in a direction, or else the sky. It never reads the bonnet, which is being written.
vec3 radiance_towards(vec3 direction) {
  vec2 found = clamp(pixel_seeing(direction), vec2(0.0), vec2(view.size - 1));
  ivec2 pixel = ivec2(found + 0.5);
  bool is_held = dot(unit(ray_through(found)), direction) > 0.99 && class_of(read(visibility_image, pixel).xy) != 0u;
  vec3 sky = read_uv(whole_sky_image, 0.5 + 0.5 * direction.xy / (1.0 + abs(direction.z))).rgb;
  return is_held ? min(unpack_radiance(read(lit_image, pixel).x), 40.0) : sky;
}

/// `ray` is as over_bonnet() gives it, and `inward` runs from 0 at the front edge.
vec3 paint(vec3 ray, float inward, vec3 light, ivec2 pixel) {
  // It curves away at the front until it mirrors the horizon, and has a crease on either side.
  float side = ray.y / ray.z, jitter = dither(pixel) - 0.5;
  float tilt = ray.z / length(ray.xy) * (0.47 - 0.62 * inward / (0.75 + inward) + 0.012 * jitter);
  float lean = 0.075 * side + 0.06 * sign(side) * smoothstep(0.25, 0.0, abs(abs(side) - 1.0)) + 0.012 * jitter;
  mat3 axes = mat3(sensor.bonnet_forward, sensor.bonnet_left, cross(sensor.bonnet_forward, sensor.bonnet_left));
  vec3 normal = axes * normalize(vec3(tilt, lean, 1.0)), onward = unit(ray_through(vec2(pixel)));
  float mirrors = 0.04 + 0.4 * square(square(1.0 - saturate(-dot(onward, normal))));
  return mix(sensor.bonnet_albedo * light, radiance_towards(reflect(onward, normal)), mirrors);
}

void shade(ivec2 pixel, bool is_own) {
  is_own = is_own && is_bonnet(read(visibility_image, pixel).xy);
  vec3 ray = over_bonnet(vec2(pixel));
  float within = within_bonnet(ray);
  vec2 change = vec2(within_bonnet(over_bonnet(vec2(pixel) + vec2(1.0, 0.0))),
                     within_bonnet(over_bonnet(vec2(pixel) + vec2(0.0, 1.0)))) -
                within;
  // A level camera's last row is at 1.
  float per_within = 1.0 / max(0.35 * sensor.bonnet_slope * ray.x * ray.x, 1e-6), inward = within * per_within;
  float across = ray.y / max(ray.x, 1e-3), blur = 0.03 + 1.5 * length(change) * per_within;

  // It is in shade when the road just ahead is.
  vec3 up = cross(sensor.bonnet_forward, sensor.bonnet_left);
  vec3 road = radiance_towards(normalize(sensor.bonnet_forward - 0.85 * sensor.bonnet_slope * up));
  vec3 light = ambient_light(up) + look.sun_light * saturate(look.sun_direction.z);
  light *= min(1.0, 7.0 * luminance(road) / max(luminance(light), 1e-6));

  vec4 shape = random4(ivec2(2), look.drive_seed);
  float behind = inward + 0.12 * across * across - 0.42 - 0.4 * shape.x;
  float along = fract(0.9 * across + shape.y), above = behind + 0.02 + 0.2 * along;
  float wiper = line_cover(above, 0.1 - 0.04 * along, blur) * edge_cover(0.44 - abs(along - 0.5), 0.02);
  float dashboard = edge_cover(behind - 0.24, blur) * (0.4 + 0.6 * ramp(behind, 0.9, 0.3));
  vec3 plastic = light * (0.003 + (0.006 + 0.02 * shape.z) * dashboard + 0.02 * wiper * ramp(above, 0.0, -0.04));
  vec3 radiance = mix(paint(ray, inward, light, pixel), plastic, max(edge_cover(behind, blur), wiper));

  vec4 reach = clamp(within / max(vec4(change.x, -change.x, change.y, -change.y), 1e-12), 1.0 / 255.0, 1.0);
  if (is_own) write(lit_output, pixel, uvec4(pack_radiance(radiance), pack_bytes(reach), 0u, 0u));
}
