// Carries the motion of outlines over the cells that they cross between the frame's instant and the end of their
// exposure, so that a thing smears beyond its own pixels. The greatest word wins, in whatever order they come.
#define PREPARES
#include "shaders/include/grid.glsl"

#include "shaders/camera/motion.glsl"

layout(binding = 0, r32ui) uniform uimage2DArray swept_output;

int grid_width() { return cell_count().x; }
void prepare() { hold_sensor(); }

void work(ivec2 cell) {
  // A CPU's invocation has only so many turns for all of its cells.
  const float most_cells = 1000.0;
  uint motion = read_cell(cell_image, cell).x;
  vec2 reach = 0.5 * reach_px_of(motion);
  float cells = max(max(abs(reach.x), abs(reach.y)), 1e-6), time = time_of_row(2.0 * float(cell.y) + 0.5);
  vec2 stride = reach / cells;
  ivec2 beside = ivec2(round(stride));
  bool leads = passes_before(motion, read_cell(cell_image, cell + beside).x),
       trails = passes_before(motion, read_cell(cell_image, cell - beside).x);
  float along = trails ? -round(min(cells * max(sensor.shutter_share - time, 0.0), most_cells)) : 0.0;
  float last = leads ? round(min(cells * max(sensor.shutter_share + time, 0.0), most_cells)) : 0.0;
  if (along == last) return;
  do {
    ivec2 crossed = clamp(cell + ivec2(round(along * stride)), ivec2(0), cell_count() - 1);
    imageAtomicMax(swept_output, ivec3(crossed, view_index), motion);
  } while (++along <= last);
}
