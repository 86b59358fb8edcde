// What camera.glsl declares, for a lens that is not plain. Its rays come from a table.
#define real float
#define sine sin
#define cosine cos

/// As atan, to a float's precision, which drivers do not promise.
float angle_of(float y, float x) {
  float low = min(abs(x), abs(y)), high = max(abs(x), abs(y));
  // Half the angle, which the series reaches.
  float t = low / max(high + length(vec2(x, y)), 1e-30), sum = 0.0;
  for (int n = 15; n > 0; n -= 2) sum = 1.0 / float(n) - t * t * sum;
  float angle = abs(y) > abs(x) ? 1.57079633 - 2.0 * t * sum : 2.0 * t * sum;
  angle = x < 0.0 ? 3.14159265 - angle : angle;
  return y < 0.0 ? -angle : angle;
}

#include "scene/types/lens_model.h"
#undef sine
#undef cosine

/// In the camera's axes; then 1 inside a fisheye's circle. A pixel outside has the ray of the rim.
layout(binding = unit_rays) uniform sampler2DArray ray_image;

LensModel lens_at(int instant) {
  return LensModel(optics.radial[instant], optics.rest[instant].xy, optics.rest[instant].z,
                   int(optics.rest[instant].w));
}

vec3 ray_at(ivec2 pixel) { return camera_axes() * read(ray_image, pixel).xyz; }

bool is_in_circle(ivec2 pixel) { return read(ray_image, pixel).w != 0.0; }

mat2x3 ray_slopes(ivec2 pixel) {
  ivec2 way = mix(ivec2(1), ivec2(-1), greaterThan(2 * pixel, view.size));
  vec3 own = ray_at(pixel);
  return mat2x3((ray_at(pixel + ivec2(way.x, 0)) - own) * float(way.x),
                (ray_at(pixel + ivec2(0, way.y)) - own) * float(way.y));
}

vec3 ray_through(vec2 pixel) {
  ivec2 nearest = clamp(ivec2(pixel + 0.5), ivec2(0), view.size - 1);
  return ray_at(nearest) + ray_slopes(nearest) * (pixel - vec2(nearest));
}

float depth_of(vec3 position_m) {
  return lens_at(0).kind == lens_pinhole ? dot(position_m, view.camera_forward) : length(position_m);
}

/// The pixel of a point in a camera's axes, and 1 if the lens takes it in.
vec3 through_lens(CameraModel camera, LensModel lens, vec3 point) {
  vec2 ideal = ideal_place(lens, point);
  return vec3(camera.focal_px * distorted(lens, ideal) + camera.center_px, is_within_reach(lens, ideal));
}

vec2 pixel_seeing(vec3 position_m) { return through_lens(view.camera, lens_at(0), position_m * camera_axes()).xy; }

bool is_in_image(vec3 position_m) {
  vec3 found = through_lens(view.camera, lens_at(0), position_m * camera_axes());
  bool is_within = all(lessThanEqual(abs(found.xy + 0.5 - 0.5 * vec2(view.size)), 0.5 * vec2(view.size) + 1e-3));
  return found.z != 0.0 && is_within && depth_of(position_m) >= view.near_m;
}

/// A panorama's goes the short way round.
vec2 step_between(vec2 from, vec2 to) {
  float width = lens_at(0).kind == lens_equirectangular ? float(view.size.x) : 1e9;
  return vec2(to.x - from.x - width * round((to.x - from.x) / width), to.y - from.y);
}

vec3 step_to_next(vec2 pixel, vec3 point) {
  vec3 found = through_lens(view.next_camera, lens_at(1), point);
  return vec3(step_between(pixel, found.xy), found.z != 0.0 && is_in_circle(ivec2(pixel + 0.5)));
}

bool may_be_in_field(vec3 center_m, float radius_m) {
  float ahead_m = dot(center_m, view.camera_forward);
  return length(center_m - ahead_m * view.camera_forward) * optics.field.x - ahead_m * optics.field.y <= radius_m;
}
