// The view's camera model, along the world's axes. uniforms.glsl includes it.

mat3 camera_axes() { return mat3(view.camera_right, view.camera_down, view.camera_forward); }

/// How a ray changes from one pixel to the next: everywhere for a plain pinhole, and else at the principal point.
vec3 ray_per_column() { return view.camera_right * view.camera.per_px.x; }
vec3 ray_per_row() { return view.camera_down * view.camera.per_px.y; }

/// For a position in the rasteriser's clip space.
vec2 pixel_of(vec4 clip) { return (clip.xy / clip.w * 0.5 + 0.5) * vec2(view.size) - 0.5; }

#ifdef LENS
#include "shaders/include/lens.glsl"
#else
/// It has a depth of 1.
vec3 ray_through(vec2 pixel) { return camera_axes() * ray_of_pixel(view.camera, pixel); }
/// The same for a pixel's centre, which a lens finds sooner.
vec3 ray_at(ivec2 pixel) { return ray_through(vec2(pixel)); }

/// How it changes there along a row and down a column.
mat2x3 ray_slopes(ivec2 pixel) { return mat2x3(ray_per_column(), ray_per_row()); }

/// Whether a pixel gets any light.
bool is_in_circle(ivec2 pixel) { return true; }

float depth_of(vec3 position_m) { return dot(position_m, view.camera_forward); }

/// For a position in front of the camera.
vec2 pixel_seeing(vec3 position_m) { return pixel_of_point(view.camera, position_m * camera_axes()); }

vec2 step_between(vec2 from, vec2 to) { return to - from; }

/// The step from a pixel to where the next frame's camera sees a point, which is in that camera's axes; and 1 if it
/// can see it.
vec3 step_to_next(vec2 pixel, vec3 point) {
  return vec3(pixel_of_point(view.next_camera, point) - pixel, point.z > 0.0);
}

/// False if the camera is sure to see nothing of a sphere. A plain pinhole's frustum says all that this would.
bool may_be_in_field(vec3 center_m, float radius_m) { return true; }
#endif
