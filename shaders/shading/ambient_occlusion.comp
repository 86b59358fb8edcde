// Contact darkening at half size, from the depth buffer. Each pixel of a 3 x 3 block looks in other directions,
// and the BLUR variant averages a block.
#include "shaders/include/grid.glsl"

#include "shaders/include/contact.glsl"
#include "shaders/include/maths.glsl"
#ifndef BLUR
#include "shaders/shading/undersides.glsl"
#endif

layout(binding = 0, r32ui) writeonly uniform uimage2DArray result;

#ifdef BLUR
vec2 measure(ivec2 place) {
  vec2 center = contact_at(place);
  vec2 sum = vec2(center.x, 1.0);
  const ivec2 steps[4] = ivec2[](ivec2(1, 0), ivec2(1, 1), ivec2(0, 1), ivec2(-1, 1));
  for (int index = 0; index < 4; ++index) {
    // Inverse depth is linear across a plane, however steeply it is seen.
    vec2 ahead = contact_at(place + steps[index]), behind = contact_at(place - steps[index]);
    float on_plane = step(abs(ahead.y + behind.y - 2.0 * center.y), 0.04 * center.y);
    vec2 weights = max(step(abs(vec2(ahead.y, behind.y) - center.y), vec2(0.04 * center.y)), on_plane);
    sum += vec2(dot(weights, vec2(ahead.x, behind.x)), weights.x + weights.y);
  }
  return vec2(sum.x / sum.y, center.y);
}
#else
const int tap_count = 8;
const float reach_m = 1.1;

#ifdef LENS
/// The step to the next point along an axis, on the side where depth changes less and so is the same surface.
vec3 tangent_along(ivec2 pixel, int axis) {
  ivec2 step_px = ivec2(1 - axis, axis);
  float here = read(depth_image, pixel).x;
  float before = read(depth_image, pixel - step_px).x, after = read(depth_image, pixel + step_px).x;
  bool looks_back = pixel[axis] + 1 == view.size[axis] || pixel[axis] > 0 && abs(before - here) < abs(after - here);
  vec3 other = ray_at(looks_back ? pixel - step_px : pixel + step_px) * here / max(looks_back ? before : after, 1e-9);
  return (other - ray_at(pixel)) * (looks_back ? -1.0 : 1.0);
}

vec3 normal_at(ivec2 pixel) { return unit(cross(tangent_along(pixel, 1), tangent_along(pixel, 0))); }
#else
/// How stored depth changes along an axis, on the side where it changes less and so is the same surface.
float slope_along(ivec2 pixel, int axis) {
  ivec2 step_px = ivec2(1 - axis, axis);
  float here = read(depth_image, pixel).x;
  float before = here - read(depth_image, pixel - step_px).x, after = read(depth_image, pixel + step_px).x - here;
  return pixel[axis] + 1 == view.size[axis] || pixel[axis] > 0 && abs(before) < abs(after) ? before : after;
}

/// Across a plane, stored depth is in proportion to the product of its normal and the ray.
vec3 normal_at(ivec2 pixel) {
  vec3 sideways = slope_along(pixel, 0) / dot(ray_per_column(), ray_per_column()) * ray_per_column() +
                  slope_along(pixel, 1) / dot(ray_per_row(), ray_per_row()) * ray_per_row();
  return -unit(sideways + view.camera_forward * (read(depth_image, pixel).x - dot(sideways, ray_at(pixel))));
}
#endif

vec2 measure(ivec2 place) {
  ivec2 pixel = 2 * place;
  float depth_m = depth_m_at(pixel);
  vec3 position_m = ray_at(pixel) * depth_m;
  vec3 normal = normal_at(pixel);
  float radius_px = clamp(reach_m / (depth_m * view.pixel_rad), 3.0, 0.16 / view.pixel_rad);
  vec2 cell = mod(vec2(place) + 0.5, 3.0) - 0.5;
  float turn = (cell.x + 3.0 * cell.y + 0.5) / 9.0;
  vec2 direction = vec2(cos(4.0 * tau * turn), sin(4.0 * tau * turn));
  const mat2 golden_turn = mat2(-0.7374, 0.6755, -0.6755, -0.7374);

  float blocked = 0.0;
  for (int tap = 0; tap < tap_count; ++tap) {
    float share = (float(tap) + turn) / float(tap_count);
    ivec2 other =
        clamped_to_image(ivec2(vec2(pixel) + 0.5 + direction * (1.5 + radius_px * share * (0.4 + 0.6 * share))));
    vec3 offset_m = ray_at(other) * min(depth_m_at(other), 1e5) - position_m;
    float squared_m2 = dot(offset_m, offset_m) + 1e-6;
    float rise = (dot(offset_m, normal) - 0.001 * depth_m) * inversesqrt(squared_m2);
    blocked += saturate(rise - 0.08) * saturate(1.25 - squared_m2 / square(1.6 * reach_m));
    direction = golden_turn * direction;
  }
  float openness = saturate(1.0 - 2.0 * blocked / float(tap_count)) * openness_under_vehicle(position_m, pixel);
  return depth_m < 1e5 ? vec2(openness, 16.0 / depth_m) : vec2(1.0, 0.0);
}
#endif

int grid_width() { return (view.size.x + 1) / 2; }

void work(ivec2 place) { write(result, place, uvec4(pack_contact(measure(place)))); }
