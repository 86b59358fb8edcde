// Turns the culling's choices into draw commands, in the order of the instances. One work group makes one list.
#include "shaders/include/scan.glsl"

layout(std430, binding = binding_lods) readonly buffer LodBlock { PackedLod lods[]; };
layout(std430, binding = binding_choices) readonly buffer ChoiceBlock { uvec2 choices[]; };
layout(std430, binding = binding_commands) writeonly buffer CommandBlock { DrawCommand commands[]; };
layout(std430, binding = binding_counters) buffer CounterBlock { Counters counters; };

DrawCommand command_for(uint list, uint instance) {
  uint pass = list / 2u;
  uvec2 choice = choices[pass * view.instance_capacity + instance];
  if (choice.x == none) return DrawCommand(0u, 0u, 0u, 0u, 0u);
  PackedLod lod = lods[choice.x];
  bool two_sided = list % 2u == 1u;
  uint first = two_sided ? lod.one_sided_indices : pass == pass_camera || pass == pass_silhouettes ? 0u : lod.level_indices;
  uint end = lod.one_sided_indices + (two_sided ? lod.two_sided_indices : 0u);
  return DrawCommand(end - first, 1u, lod.first_index + first, choice.y, instance);
}

void main() {
  uint list = gl_WorkGroupID.x;
  uvec2 run = own_run();
  uint count = 0u;
  for (uint instance = run.x; instance < run.y; ++instance) count += min(command_for(list, instance).index_count, 1u);

  uint next = kept_before(count);
  for (uint instance = run.x; instance < run.y; ++instance) {
    DrawCommand command = command_for(list, instance);
    if (command.index_count > 0u) commands[list * view.instance_capacity + next++] = command;
  }
  if (is_last_run()) counters.draws[list] = next;
}
