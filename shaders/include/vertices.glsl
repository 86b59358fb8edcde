// Reads vertices and instances through their texture buffers.
#include "shaders/include/uniforms.glsl"

PackedVertex vertex_at(uint index) {
  uvec4 first = texelFetch(vertex_table, 2 * int(index));
  uvec4 second = texelFetch(vertex_table, 2 * int(index) + 1);
  return PackedVertex(uintBitsToFloat(first.xyz), first.w, uintBitsToFloat(second.xy), second.z, second.w);
}

Instance instance_at(uint index) {
  Instance instance;
  for (int row = 0; row < 3; ++row) {
    instance.rows[row] = uintBitsToFloat(texelFetch(instance_table, 4 * int(in_batch(index)) + row));
  }
  uvec4 rest = texelFetch(instance_table, 4 * int(in_batch(index)) + 3);
  instance.appearance = rest.x;
  instance.lamps = rest.y;
  instance.materials_off = rest.z;
  instance.flags = rest.w;
  return instance;
}
