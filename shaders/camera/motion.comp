// Each cell's motion across the picture: that of its nearest pixel, by the velocities of the camera and of the object.
#define PREPARES
#include "shaders/include/grid.glsl"

#include "shaders/camera/motion.glsl"
#include "shaders/include/poses.glsl"

layout(binding = 0, r32ui) writeonly uniform uimage2DArray motion_output;
layout(binding = 1, r32ui) writeonly uniform uimage2DArray swept_output;

int grid_width() { return cell_count().x; }
void prepare() { hold_sensor(); }

void work(ivec2 cell) {
  const float step_s = 1e-3, sky_m = 1e5;
  vec4 depths = read_block(depth_image, 2 * cell, view.pixel_uv, 0);
  bool is_lower = max(depths.z, depths.w) > max(depths.x, depths.y);
  vec2 row = is_lower ? depths.zw : depths.xy;
  float depth = max(max(row.x, row.y), view.near_m / sky_m);
  ivec2 pixel = clamped_to_image(2 * cell + ivec2(row.y > row.x, is_lower));
  uvec2 seen = read(visibility_image, pixel).xy;

  vec3 position_m = ray_through(vec2(pixel)) * (view.near_m / depth);
  vec3 own_mps = pose_of(is_sky(seen) ? 0u : instance_of(seen)).velocity_mps;
  vec3 relative_mps =
      (is_sky(seen) ? vec3(0.0) : own_mps) - sensor.velocity_mps - cross(sensor.spin_rad_per_s, position_m);
  vec2 step_px = step_between(pixel_seeing(position_m), pixel_seeing(position_m + step_s * relative_mps));
  // What is of class 0 is part of the camera or its car.
  uint motion =
      class_of(seen) == 0u ? pack_motion(1.0, vec2(0.0)) : pack_motion(depth, step_px * (sensor.span_s / step_s));
  write(motion_output, cell, uvec4(motion));
  write(swept_output, cell, uvec4(motion));
}
