// The boxes by which instances are culled.
#include "shaders/include/uniforms.glsl"

struct Box {
  vec3 center_m;
  mat3 half_edges_m;
};

/// Where an upright box's shadow ends, just under the lowest ground, which is at 0.
Box shadow_end(Box box) {
  float top_m = view.wrapped_camera_m.z + box.center_m.z + box.half_edges_m[2].z;
  return Box(box.center_m - look.sun_direction * max(top_m + 1.0, 0.0) / max(look.sun_direction.z, 1e-3),
             box.half_edges_m);
}
