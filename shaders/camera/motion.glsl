// How a cell moves across the picture while the frame is exposed, in one word. A nearer surface has a greater word.
#include "shaders/camera/sensor.glsl"

const int nearness_shift = 22;
const float nearness_per_stop = 64.0;

/// Faster motion is cut down to this.
float longest_reach_px() { return 0.25 * float(max(view.size.x, view.size.y)); }

/// `reach_px` is how far it moves in the sensor's span. Its root is stored, so that slow motion keeps its precision.
uint pack_motion(float stored_depth, vec2 reach_px) {
  vec2 share = reach_px / max(length(reach_px), longest_reach_px());
  ivec2 steps = ivec2(1023.0 * sign(share) * sqrt(abs(share)) + 1024.5);
  int nearness = clamp(int((log2(max(stored_depth, 1e-9)) + 17.0) * nearness_per_stop), 0, 1023);
  return uint(nearness) << nearness_shift | uint(steps.x << 11 | steps.y);
}

vec2 reach_px_of(uint motion) {
  vec2 root = vec2((ivec2(motion >> 11, motion) & 0x7ff) - 1024) * (1.0 / 1023.0);
  return root * abs(root) * longest_reach_px();
}

/// Whether the one is another thing, in front, that moves otherwise.
bool passes_before(uint motion, uint other) {
  vec2 own_px = reach_px_of(motion), other_px = reach_px_of(other), apart_px = own_px - other_px;
  return int(motion >> nearness_shift) > int(other >> nearness_shift) + 2 &&
         dot(apart_px, apart_px) > 0.25 + 0.16 * max(dot(own_px, own_px), dot(other_px, other_px));
}

/// The middle of a row's exposure, in spans from the frame's instant. The middle row is on time.
float time_of_row(float row) { return (1.0 - sensor.shutter_share) * (2.0 * (row + 0.5) * view.pixel_uv.y - 1.0); }
