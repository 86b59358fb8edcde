// Poses the vertices of one instance a work group, by its joints. With FLOW it also finds how far each vertex moves
// within its model by the next frame.
#include "shaders/include/jobs.glsl"
#include "shaders/include/maths.glsl"
#include "shaders/include/skinning.glsl"

#ifdef WIDE
layout(local_size_x = 64) in;
#else
layout(local_size_x = 16) in;
#endif

layout(location = 0) uniform uint list;

layout(std430, binding = binding_posed_vertices) writeonly buffer PosedBlock { uvec4 posed_texels[]; };
#ifdef FLOW
layout(std430, binding = binding_motions) writeonly buffer MotionBlock { vec4 motions[]; };
#endif

void main() {
  uint instance = job_at(list, own_group());
  if (instance == none) return;
  uvec2 choice = choices[choice_index(pass_count, instance)];
  uint first_vertex = lods[choice.x].first_vertex, vertex_count = lods[choice.x].vertex_count;
  uint joints_texel = 2u * (choice.y + vertex_count);
  for (uint index = gl_LocalInvocationIndex; index < vertex_count; index += gl_WorkGroupSize.x) {
    PackedVertex vertex = vertex_at(first_vertex + index);
    uint weights = weights_of(first_vertex + index), place = choice.y + index;
    mat3x4 rows = mixed_joints(joints_texel, weights);
#ifdef FLOW
    motions[place] = vec4(vec4(vertex.position_m, 1.0) * mixed_joints(joints_texel + 3u, weights), 0.0);
#endif
    uint normal = pack_normal(vec4(unpack_normal(vertex.normal_and_shade), 0.0) * rows);
    posed_texels[2u * place] =
        uvec4(floatBitsToUint(vec4(vertex.position_m, 1.0) * rows), normal | vertex.normal_and_shade & 0xff000000u);
    posed_texels[2u * place + 1u] = uvec4(floatBitsToUint(vertex.uv), vertex.material, vertex.other_corners);
  }
}
