// Poses one instance a work group: clips, wheels, steering and tilt. It also finds the posed box.
#include "shaders/include/jobs.glsl"
#include "shaders/include/maths.glsl"
#include "shaders/include/poses.glsl"
#include "shaders/include/vertices.glsl"

const uint group_size = 32u;
layout(local_size_x = group_size) in;

layout(std430, binding = binding_models) readonly buffer ModelBlock { PackedModel models[]; };
layout(std430, binding = binding_lods) readonly buffer LodBlock { PackedLod lods[]; };
layout(std430, binding = binding_choices) readonly buffer ChoiceBlock { uvec2 choices[]; };
layout(std430, binding = binding_joints) readonly buffer JointBlock { JointPose joint_poses[]; };
/// For each vertex of the catalogue: 8 bits for each of two joints, then 16 for the share of the second.
layout(std430, binding = binding_joint_weights) readonly buffer WeightBlock { uint joint_weights[]; };
layout(std430, binding = binding_posed_vertices) writeonly buffer PosedBlock { PackedVertex posed_vertices[]; };
layout(std430, binding = binding_tallies) writeonly buffer TallyBlock { Tally tallies[]; };

shared mat3x4 joint_rows[max_joints];
shared vec3 lows_m[group_size];
shared vec3 highs_m[group_size];

mat3x4 rows_at(uint index) {
  return mat3x4(joint_poses[index].rows[0], joint_poses[index].rows[1], joint_poses[index].rows[2]);
}

mat3x4 clip_rows(PackedModel model, uint clip, float phase, uint joint) {
  uvec2 header = uvec2(joint_poses[model.first_joint + min(clip, model.clip_count - 1u)].rows[0].xy);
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

mat3x4 posed_joint(PoseRecord pose, PackedModel model, uint joint) {
  PoseInstant now = pose.now;
  float c = cos(now.roll_rad), s = sin(now.roll_rad);
  mat3 tilt = turn_about_y(-now.pitch_rad) * mat3(1.0, 0.0, 0.0, 0.0, c, s, 0.0, -s, c);
  // The instance's transform scales afterwards, and the tilt must turn the scaled body without shearing it.
  for (int column = 0; column < 3; ++column) tilt[column] *= pose.scale[column] / pose.scale;

  mat4 result = mat4(tilt);
  if (model.wheel_count > 0u) {
    JointPose wheel = joint_poses[model.first_joint + max(joint, 1u) - 1u];
    vec3 center_m = wheel.rows[0].xyz;
    float spin_rad = tau * fract(now.rolled_m / (tau * wheel.rows[0].w * pose.scale.z));
    mat3 turn = turn_about_z(wheel.rows[1].x * now.steer_rad) * turn_about_y(spin_rad);
    result = joint == 0u ? about(vec3(0.0, 0.0, center_m.z), tilt) : about(center_m, turn);
  } else if (now.live != 0u) {
    result *= mat4(transpose(rows_at(now.live - 1u + joint)));
  } else if (model.clip_count > 0u) {
    mat3x4 rows = clip_rows(model, 0u, now.clip_phase + now.stand_lead, joint) * (1.0 - now.clip_weight) +
                  clip_rows(model, pose.clip, now.clip_phase, joint) * now.clip_weight;
    result *= mat4(transpose(rows));
  }
  return transpose(mat4x3(result));
}

PackedVertex posed_vertex(uint index) {
  PackedVertex vertex = vertex_at(index);
  uint bits = joint_weights[index - view.posed_capacity];
  float second = float(bits >> 16) / 65535.0;
  mat3x4 rows = joint_rows[bits & 0xffu] * (1.0 - second) + joint_rows[bits >> 8 & 0xffu] * second;
  vertex.position_m = vec4(vertex.position_m, 1.0) * rows;
  vec3 normal = vec4(unpack_normal(vertex.normal_and_shade), 0.0) * rows;
  vertex.normal_and_shade = pack_normal(normal) | vertex.normal_and_shade & 0xff000000u;
  return vertex;
}

void main() {
  uint lane = gl_LocalInvocationIndex;
  uint instance = own_job(jobs_skin);
  if (instance == none) return;
  PoseRecord pose = pose_of(instance);
  PackedModel model = models[pose.model];
  for (uint joint = lane; joint < model.joint_count; joint += group_size) {
    joint_rows[joint] = posed_joint(pose, model, joint);
  }
  memoryBarrierShared();
  barrier();

  uvec2 choice = choices[pass_count * view.instance_capacity + instance];
  PackedLod lod = lods[choice.x];
  vec3 low_m = vec3(1e30), high_m = vec3(-1e30);
  for (uint index = lane; index < lod.vertex_count + model.hull_vertex_count; index += group_size) {
    bool is_drawn = index < lod.vertex_count;
    PackedVertex vertex = posed_vertex(index + (is_drawn ? lod.first_vertex : model.first_hull_vertex - lod.vertex_count));
    if (is_drawn) posed_vertices[choice.y + index] = vertex;
    low_m = min(low_m, vertex.position_m);
    high_m = max(high_m, vertex.position_m);
  }
  lows_m[lane] = low_m;
  highs_m[lane] = high_m;
  memoryBarrierShared();
  barrier();

  if (lane != 0u) return;
  for (uint other = 1u; other < group_size; ++other) {
    low_m = min(low_m, lows_m[other]);
    high_m = max(high_m, highs_m[other]);
  }
  tallies[instance].low_m = low_m * pose.scale;
  tallies[instance].high_m = high_m * pose.scale;
}
