// A lidar fires its columns one after another, while it and the things round it move in straight lines.
#include "shaders/include/poses.glsl"

/// From the frame's instant. It is 0 for a camera.
float time_of_column(int column) {
  return (float(column) - view.camera.center_px.x) * view.pixel_uv.x * optics.sweep_s;
}

/// As the sensor sees it.
vec3 velocity_of(uint instance) { return pose_of(instance).velocity_mps - optics.velocity_mps; }

/// The farthest that the sensor sees an instance from where it is at the frame's instant.
float slip_m_of(uint instance) { return 0.5 * optics.sweep_s * length(velocity_of(instance)); }
