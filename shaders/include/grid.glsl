// Calls work() for each place of a grid, of which a work group takes `grid_columns` in a row. Include it first.
// A GPU gives each place an invocation. A CPU loops, and so sets up once for many; it allows 65,535 turns of all of an
// invocation's loops together, so work() must have no long one.
#define LOOPS
#include "shaders/include/uniforms.glsl"

#ifdef WIDE
layout(local_size_x = grid_columns) in;
#else
layout(local_size_x = 8) in;
#endif

int grid_width();
void work(ivec2 place);
#ifdef PREPARES
void prepare();  // What all of an invocation's places share.
#endif

void main() {
  hold_uniforms();
#ifdef PREPARES
  prepare();
#endif
  int first = int(gl_WorkGroupID.x * grid_columns), end = min(first + int(grid_columns), grid_width());
  int column = first + int(gl_LocalInvocationID.x);
  if (column >= end) return;
  // With the test at the top, software OpenGL would run the body once more with no lane active.
  do {
    work(ivec2(column, gl_WorkGroupID.y));
    column += int(gl_WorkGroupSize.x);
  } while (column < end);
}
