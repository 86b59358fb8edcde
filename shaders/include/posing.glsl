// A joint's transform at one instant, from clips, a live posture, wheels, steering and tilt.
#include "shaders/include/maths.glsl"
#include "shaders/include/poses.glsl"

layout(binding = unit_joints) uniform samplerBuffer joint_table;

mat3x4 rows_at(uint index) {
  int row = 3 * int(index);
  return mat3x4(texelFetch(joint_table, row), texelFetch(joint_table, row + 1), texelFetch(joint_table, row + 2));
}

mat3x4 clip_rows(PackedModel model, uint clip, float phase, uint joint) {
  uvec2 header = uvec2(rows_at(model.first_joint + min(clip, model.clip_count - 1u))[0].xy);
  float frame = fract(phase) * float(header.y);
  uvec2 frames = (uint(frame) + uvec2(0u, 1u)) % header.y;
  uvec2 indices = model.first_joint + header.x + frames * model.joint_count + joint;
  return rows_at(indices.x) * (1.0 - fract(frame)) + rows_at(indices.y) * fract(frame);
}

mat3 turn_about_y(float angle_rad) {
  float c = cos(angle_rad), s = sin(angle_rad);
  return mat3(c, 0.0, -s, 0.0, 1.0, 0.0, s, 0.0, c);
}

mat4 about(vec3 pivot_m, mat3 turn) {
  mat4 result = mat4(turn);
  result[3].xyz = pivot_m - turn * pivot_m;
  return result;
}

mat3x4 posed_joint(PoseRecord pose, PoseInstant instant, PackedModel model, uint joint) {
  float c = cos(instant.roll_rad), s = sin(instant.roll_rad);
  mat3 tilt = turn_about_y(-instant.pitch_rad) * mat3(1.0, 0.0, 0.0, 0.0, c, s, 0.0, -s, c);
  // The instance's transform scales afterwards, and the tilt must turn the scaled body without shearing it.
  for (int column = 0; column < 3; ++column) tilt[column] *= pose.scale[column] / pose.scale;

  mat4 result = mat4(tilt);
  if (model.wheel_count > 0u) {
    mat3x4 wheel = rows_at(model.first_joint + max(joint, 1u) - 1u);
    vec3 center_m = wheel[0].xyz;
    float spin_rad = tau * fract(instant.rolled_m / (tau * wheel[0].w * pose.scale.z));
    mat3 turn = turn_about_z(wheel[1].x * instant.steer_rad) * turn_about_y(spin_rad);
    result = joint == 0u ? about(vec3(0.0, 0.0, center_m.z), tilt) : about(center_m, turn);
  } else if (instant.live != 0u) {
    result *= mat4(transpose(rows_at(instant.live - 1u + joint)));
  } else if (model.clip_count > 0u) {
    mat3x4 rows = clip_rows(model, 0u, instant.clip_phase + instant.stand_lead, joint) * (1.0 - instant.clip_weight) +
                  clip_rows(model, pose.clip, instant.clip_phase, joint) * instant.clip_weight;
    result *= mat4(transpose(rows));
  }
  return transpose(mat4x3(result));
}
