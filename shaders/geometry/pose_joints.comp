// Poses the joints of one instance a work group, for skin.comp. They are kept after the instance's posed vertices,
// since software OpenGL reads a texture buffer several times as fast as shared memory.
#include "shaders/include/jobs.glsl"
#include "shaders/include/posing.glsl"

const uint group_size = 8u;
layout(local_size_x = group_size) in;

layout(location = 0) uniform uint list;

layout(std430, binding = binding_models) readonly buffer ModelBlock { PackedModel models[]; };
layout(std430, binding = binding_lods) readonly buffer LodBlock { PackedLod lods[]; };
layout(std430, binding = binding_choices) readonly buffer ChoiceBlock { uvec2 choices[]; };
layout(std430, binding = binding_posed_vertices) writeonly buffer PosedBlock { vec4 posed_texels[]; };

void main() {
  uint instance = job_at(list, own_group());
  if (instance == none) return;
  PoseRecord pose = pose_of(instance);
  PackedModel model = models[pose.model];
  uvec2 choice = choices[choice_index(pass_count, instance)];
  uint first_vertex = choice.y + lods[choice.x].vertex_count;
  for (uint joint = gl_LocalInvocationIndex; joint < max(model.joint_count, 1u); joint += group_size) {
    uint first = 2u * (first_vertex + vertices_per_joint * joint);
    mat3x4 rows = posed_joint(pose, pose.now, model, joint);
    for (uint row = 0u; row < 3u; ++row) posed_texels[first + row] = rows[row];
#ifdef FLOW
    mat3x4 change = posed_joint(pose, next_instant(pose, instance), model, joint) - rows;
    for (uint row = 0u; row < 3u; ++row) posed_texels[first + 3u + row] = change[row];
#endif
  }
}
