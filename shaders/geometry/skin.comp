// Poses the vertices of one instance a work group, by its joints. It also finds the posed box, and with FLOW
// how far each vertex moves within its model by the next frame.
#include "shaders/include/jobs.glsl"
#include "shaders/include/maths.glsl"
#include "shaders/include/poses.glsl"
#include "shaders/include/vertices.glsl"

const uint group_size = 32u;
layout(local_size_x = group_size) in;

layout(std430, binding = binding_models) readonly buffer ModelBlock { PackedModel models[]; };
layout(std430, binding = binding_lods) readonly buffer LodBlock { PackedLod lods[]; };
layout(std430, binding = binding_choices) readonly buffer ChoiceBlock { uvec2 choices[]; };
/// For each stored vertex: 8 bits for each of two joints, then 16 for the share of the second.
layout(std430, binding = binding_joint_weights) readonly buffer WeightBlock { uint joint_weights[]; };
layout(std430, binding = binding_posed_vertices) writeonly buffer PosedBlock { PackedVertex posed_vertices[]; };
layout(std430, binding = binding_tallies) writeonly buffer TallyBlock { Tally tallies[]; };

#ifdef FLOW
layout(std430, binding = binding_motions) writeonly buffer MotionBlock { vec4 motions[]; };
#endif

shared vec3 lows_m[group_size];
shared vec3 highs_m[group_size];

/// The mix of two joints' matrices, from the texel at which the instance's first starts.
mat3x4 mixed_joints(uint first_texel, uint bits) {
  ivec2 texels = ivec2(first_texel + 2u * vertices_per_joint * (uvec2(bits, bits >> 8) & 0xffu));
  float second = float(bits >> 16) / 65535.0;
  mat3x4 rows;
  for (int row = 0; row < 3; ++row) {
    rows[row] = uintBitsToFloat(texelFetch(vertex_table, texels.x + row)) * (1.0 - second) +
                uintBitsToFloat(texelFetch(vertex_table, texels.y + row)) * second;
  }
  return rows;
}

/// `place` is where it goes among the posed vertices, or `none`.
PackedVertex posed_vertex(uint index, uint place, uint joints_texel) {
  PackedVertex vertex = vertex_at(index);
  uint bits = joint_weights[index - view.first_stored_vertex];
  mat3x4 rows = mixed_joints(joints_texel, bits);
#ifdef FLOW
  mat3x4 change = mixed_joints(joints_texel + 3u, bits);
  if (place != none) motions[place] = vec4(vec4(vertex.position_m, 1.0) * change, 0.0);
#endif
  vertex.position_m = vec4(vertex.position_m, 1.0) * rows;
  vec3 normal = vec4(unpack_normal(vertex.normal_and_shade), 0.0) * rows;
  vertex.normal_and_shade = pack_normal(normal) | vertex.normal_and_shade & 0xff000000u;
  return vertex;
}

void main() {
  uint lane = gl_LocalInvocationIndex;
  uint instance = job_at(jobs_skin, own_group());
  if (instance == none) return;
  PoseRecord pose = pose_of(instance);
  PackedModel model = models[pose.model];
  uvec2 choice = choices[choice_index(pass_count, instance)];
  PackedLod lod = lods[choice.x];
  vec3 low_m = vec3(1e30), high_m = vec3(-1e30);
  for (uint index = lane; index < lod.vertex_count + model.hull_vertex_count; index += group_size) {
    bool is_drawn = index < lod.vertex_count;
    uint source = index + (is_drawn ? lod.first_vertex : model.first_hull_vertex - lod.vertex_count);
    PackedVertex vertex = posed_vertex(source, is_drawn ? choice.y + index : none, 2u * (choice.y + lod.vertex_count));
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
  tallies[in_batch(instance)].low_m = low_m * pose.scale;
  tallies[in_batch(instance)].high_m = high_m * pose.scale;
}
