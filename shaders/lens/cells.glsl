// The cells in which a lens's rays are grouped, and the queues through which triangles reach them. Include it first.
// The order of a queue varies from run to run, and no result depends on it.
#ifndef LENS
#define LENS
#endif
#define LOOPS
#include "shaders/include/uniforms.glsl"

#ifdef WIDE
layout(local_size_x = 64) in;
#else
layout(local_size_x = 8) in;
#endif

/// For each view: its counts; each finest cell's last link, for each side; and the cells that have any, likewise.
layout(std430, binding = binding_cells) buffer CellListBlock { uint cell_words[]; };
layout(std430, binding = binding_queues) writeonly buffer QueueBlock { uvec4 queues[]; };
layout(binding = unit_queues) uniform usamplerBuffer queue_table;

/// For each cell, a sphere that holds its rays' directions in the camera's axes. An empty cell's radius is negative.
layout(binding = unit_ray_bounds) uniform samplerBuffer ray_bound_table;

/// A pass has a fixed number of invocations, which take its jobs by turns.
uint invocation_count() { return gl_NumWorkGroups.x * gl_WorkGroupSize.x; }

ivec2 cells_of(int level) { return ((view.size - 1) >> (2 + 2 * level)) + 1; }
uint finest_count() { return uint(cells_of(0).x * cells_of(0).y); }

int first_bound(int level) {
  int first = int(view_index * optics.bound_count);
  for (int finer = 0; finer < cell_levels; ++finer) first += finer < level ? cells_of(finer).x * cells_of(finer).y : 0;
  return first;
}

uint count_word(uint which) { return view_index * (count_words + 4u * finest_count()) + which; }
uint head_word(uint side, uint cell) { return count_word(count_words) + side * finest_count() + cell; }
uint listed_word(uint side, uint index) { return head_word(2u + side, index); }

/// Each has half the room of the one before, but for the last.
uint queue_room(uint queue) { return optics.entry_capacity >> min(queue + 1u, count_slices); }
uint first_in_queue(uint queue) { return (view_index + 1u) * optics.entry_capacity - (optics.entry_capacity >> queue); }
uint queue_length(uint queue) { return min(cell_words[count_word(queue)], queue_room(queue)); }

uvec4 queued(uint queue, uint index) { return texelFetch(queue_table, int(first_in_queue(queue) + index)); }

void enqueue(uint queue, uint index, uvec4 entry) {
  if (index < queue_room(queue)) queues[first_in_queue(queue) + index] = entry;
}

/// A triangle, as the visibility buffer has it, and some cells of one level that it may touch.
uvec4 cell_job(uvec2 seen, uint side, ivec2 first, ivec2 count) {
  return uvec4(seen, first.x | first.y << 16, uint(count.x | count.y << 8) | side << 16);
}
