// The joints that pose_joints.comp has left after an instance's posed vertices.
#include "shaders/include/vertices.glsl"

layout(std430, binding = binding_lods) readonly buffer LodBlock { PackedLod lods[]; };
layout(std430, binding = binding_choices) readonly buffer ChoiceBlock { uvec2 choices[]; };
/// For each stored vertex: 8 bits for each of two joints, then 16 for the share of the second.
layout(std430, binding = binding_joint_weights) readonly buffer WeightBlock { uint joint_weights[]; };

uint weights_of(uint vertex) { return joint_weights[vertex - view.first_stored_vertex]; }

/// The mix of two joints' matrices, from the texel at which the instance's first starts.
mat3x4 mixed_joints(uint first_texel, uint weights) {
  ivec2 texels = ivec2(first_texel + 2u * vertices_per_joint * (uvec2(weights, weights >> 8) & 0xffu));
  float second = float(int(weights >> 16)) / 65535.0;
  mat3x4 rows;
  for (int row = 0; row < 3; ++row) {
    rows[row] = uintBitsToFloat(texelFetch(vertex_table, texels.x + row)) * (1.0 - second) +
                uintBitsToFloat(texelFetch(vertex_table, texels.y + row)) * second;
  }
  return rows;
}
