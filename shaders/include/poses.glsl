// A frame's pose records: first the chunks' grounds and still objects, then the agents.
#include "scene/types/pose_layout.h"
#include "shaders/include/uniforms.glsl"

layout(std430, binding = binding_poses) readonly buffer PoseBlock { PoseRecord agent_poses[]; };
layout(std430, binding = binding_still_poses) readonly buffer StillPoseBlock { PoseRecord still_poses[]; };

PoseRecord pose_of(uint instance) {
  if (instance < view.still_count) return still_poses[view.first_still + instance];
  PoseRecord pose = agent_poses[view.first_agent + instance - view.still_count];
  if (pose.model >= first_own_number) pose.model += view.first_own_row - first_own_number;
  return pose;
}

bool has_next(PoseRecord pose, uint instance) { return instance < view.first_moving || pose.has_next != 0u; }

PoseInstant next_instant(PoseRecord pose, uint instance) {
  if (instance >= view.first_moving && pose.has_next != 0u) return pose.next;
  return pose.now;
}

/// How the ground's slope turns or shears a model's own axes.
mat3 lean_of(PoseRecord pose, PoseInstant instant) {
  vec2 slope = instant.slope;
  if (pose.stays_upright != 0u || slope == vec2(0.0)) return mat3(1.0, 0.0, slope.x, 0.0, 1.0, slope.y, 0.0, 0.0, 1.0);
  vec3 forward = normalize(vec3(1.0, 0.0, slope.x)), up = normalize(vec3(-slope, 1.0));
  return mat3(forward, cross(up, forward), up);
}

mat3 turn_about_z(float angle_rad) {
  float c = cos(angle_rad), s = sin(angle_rad);
  return mat3(c, s, 0.0, -s, c, 0.0, 0.0, 0.0, 1.0);
}
