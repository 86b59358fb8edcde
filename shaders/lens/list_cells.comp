// Lists the finest cells that have triangles, and tells if a queue was too short.
#include "shaders/lens/cells.glsl"

#include "shaders/include/counters.glsl"

void main() {
  hold_uniforms();
  for (uint queue = gl_GlobalInvocationID.x; queue <= count_links; queue += invocation_count()) {
    // Nothing reads the flag after a view's first colour sample, so that one leaves room for the others.
    uint room = queue == count_links ? optics.entry_capacity : queue_room(queue);
    if (cell_words[count_word(queue)] > room - room / 4u) atomicOr(counters.overflow, overflow_casting);
  }
  for (uint cell = gl_GlobalInvocationID.x; cell < finest_count(); cell += invocation_count()) {
    for (uint side = 0u; side < 2u; ++side) {
      if (cell_words[head_word(side, cell)] != 0u)
        cell_words[listed_word(side, atomicAdd(cell_words[count_word(count_cells + side)], 1u))] = cell;
    }
  }
}
