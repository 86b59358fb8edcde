// Cuts one pass's draw commands into slices of a few triangles.
#include "shaders/lens/cells.glsl"

#include "shaders/include/counters.glsl"

layout(std430, binding = binding_commands) readonly buffer CommandBlock { DrawCommand commands[]; };

layout(location = 0) uniform uint pass;

void main() {
  const uint slice_indices = 3u * 256u;
  hold_uniforms();
  uint one_sided = counters.draws[2u * pass], count = one_sided + counters.draws[2u * pass + 1u];
  for (uint index = gl_GlobalInvocationID.x; index < count; index += invocation_count()) {
    uint side = index < one_sided ? 0u : 1u, list = view_index * 2u * pass_count + 2u * pass + side;
    DrawCommand command = commands[list * view.instance_capacity + index - side * one_sided];
    uint place = atomicAdd(cell_words[count_word(count_slices)], (command.index_count - 1u) / slice_indices + 1u);
    for (uint first = 0u; first < command.index_count; first += slice_indices) {
      enqueue(count_slices, place++,
              uvec4(command.first_index + first, min(command.index_count - first, slice_indices), command.base_vertex,
                    command.base_instance - in_batch(0u) | side << instance_bits));
    }
  }
}
