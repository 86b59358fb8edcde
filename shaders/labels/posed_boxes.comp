// Finds the box of one posed instance a work group: round the vertices that are drawn, and its model's outermost ones.
#include "shaders/include/jobs.glsl"
#include "shaders/include/poses.glsl"
#include "shaders/include/skinning.glsl"

const uint group_size = 16u;
layout(local_size_x = group_size) in;

layout(std430, binding = binding_models) readonly buffer ModelBlock { PackedModel models[]; };
layout(std430, binding = binding_tallies) writeonly buffer TallyBlock { Tally tallies[]; };

shared vec3 lows_m[group_size];
shared vec3 highs_m[group_size];

void main() {
  uint lane = gl_LocalInvocationIndex;
  uint instance = job_at(jobs_box, own_group());
  if (instance == none) return;
  PoseRecord pose = pose_of(instance);
  PackedModel model = models[pose.model];
  uvec2 choice = choices[choice_index(pass_count, instance)];
  uint end = choice.y + lods[choice.x].vertex_count;
  vec3 low_m = vec3(1e30), high_m = vec3(-1e30);
  for (uint index = choice.y + lane; index < end; index += group_size) {
    low_m = min(low_m, vertex_at(index).position_m);
    high_m = max(high_m, vertex_at(index).position_m);
  }
  for (uint index = lane; index < model.hull_vertex_count; index += group_size) {
    uint vertex = model.first_hull_vertex + index;
    vec3 position_m = vec4(vertex_at(vertex).position_m, 1.0) * mixed_joints(2u * end, weights_of(vertex));
    low_m = min(low_m, position_m);
    high_m = max(high_m, position_m);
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
  tallies[in_batch(instance)].low_m = low_m * pose.scale;
  tallies[in_batch(instance)].high_m = high_m * pose.scale;
}
