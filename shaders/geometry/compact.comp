// Turns the culling's choices into draw commands, in the order of the instances. One work group makes one list.
#include "shaders/include/counters.glsl"
#include "shaders/include/scan.glsl"

layout(std430, binding = binding_lods) readonly buffer LodBlock { PackedLod lods[]; };
layout(std430, binding = binding_choices) readonly buffer ChoiceBlock { uvec2 choices[]; };
layout(std430, binding = binding_commands) writeonly buffer CommandBlock { DrawCommand commands[]; };

layout(location = 0) uniform uint first_list;

bool is_cascade(uint pass) { return pass - pass_first_cascade < cascade_count; }

DrawCommand command_for(uint list, uint instance) {
  uint pass = list / 2u;
  uvec2 choice = choices[choice_index(pass, instance)];
  if (choice.x == none) return DrawCommand(0u, 0u, 0u, 0u, 0u);
  PackedLod lod = lods[choice.x];
  bool two_sided = list % 2u == 1u;
  uint first = two_sided ? lod.one_sided_indices : is_cascade(pass) ? lod.level_indices : 0u;
  uint end = lod.one_sided_indices + (two_sided ? lod.two_sided_indices : 0u);
  return DrawCommand(end - first, 1u, lod.first_index + first, choice.y, in_batch(instance));
}

void main() {
  uint list = first_list + gl_WorkGroupID.x;
  uvec2 run = own_run();
  uint count = 0u;
  for (uint instance = run.x; instance < run.y; ++instance) count += min(command_for(list, instance).index_count, 1u);

  uint next = kept_before(count);
  for (uint instance = run.x; instance < run.y; ++instance) {
    DrawCommand command = command_for(list, instance);
    if (command.index_count > 0u)
      commands[(view_index * 2u * pass_count + list) * view.instance_capacity + next++] = command;
  }
  if (is_last_run()) counters.draws[list] = next;
}
