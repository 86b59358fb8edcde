// Queues each triangle of the slices at the finest level at which it touches few cells. One that faces away, or holds
// no pixel's centre, goes no further. With SWEEP it moves while a lidar turns.
#include "shaders/lens/cells.glsl"

#include "shaders/lens/spread.glsl"
#include "shaders/lens/sweep.glsl"
#include "shaders/lens/wedge.glsl"

layout(binding = unit_indices) uniform usamplerBuffer index_table;

Spread with_triangle(Spread spread, Triangle t) {
  return with_corner(with_corner(with_corner(spread, t.a_m), t.a_m + t.to_b_m), t.a_m + t.to_c_m);
}

void bin(uint vertex, uint instance, uint side) {
  Triangle t = triangle_of(uvec2(vertex, instance));
#ifdef SWEEP
  // Where it is throughout a turn bounds the columns that can meet it. Their times then bound where it is.
  ivec4 pixels = ivec4(0, 0, view.size - 1);
  vec3 velocity_mps = velocity_of(instance);
  vec2 facing;
  int turns = optics.sweep_s > 0.0 ? 2 : 1;
  do {
    Triangle early = moved(t, velocity_mps * time_of_column(pixels.x)),
             late = moved(t, velocity_mps * time_of_column(pixels.z));
    ivec4 found = pixels_within(with_triangle(with_triangle(no_spread, early), late));
    pixels = ivec4(max(pixels.xy, found.xy), min(pixels.zw, found.zw));
    facing = vec2(dot(t.area_normal, early.a_m), dot(t.area_normal, late.a_m));
  } while (--turns > 0);
#else
  ivec4 pixels = pixels_within(with_triangle(no_spread, t));
  vec2 facing = vec2(dot(t.area_normal, t.a_m));
#endif
  int level = cell_levels - 1;
  for (int finer = cell_levels - 2; finer >= 0; --finer) {
    ivec2 count = (pixels.zw >> (2 + 2 * finer)) - (pixels.xy >> (2 + 2 * finer)) + 1;
    level = count.x * count.y <= most_cells_in_job ? finer : level;
  }
  ivec4 cells = pixels >> (2 + 2 * level);
  if (any(greaterThan(pixels.xy, pixels.zw)) || !(min(facing.x, facing.y) < 0.0 || facing.x > 0.0 && side == 1u))
    return;
  uvec2 seen = uvec2(vertex, instance | t.a.material >> 16 << instance_bits);
  enqueue(level, atomicAdd(cell_words[count_word(level)], 1u), cell_job(seen, side, cells.xy, cells.zw - cells.xy + 1));
}

void main() {
  hold_uniforms();
  uint count = queue_length(count_slices);
  for (uint index = gl_WorkGroupID.x; index < count; index += gl_NumWorkGroups.x) {
    uvec4 slice = queued(count_slices, index);
    uint offset = 3u * gl_LocalInvocationID.x;
    if (offset >= slice.y) continue;
    do {
      bin(slice.z + texelFetch(index_table, int(slice.x + offset)).x, slice.w & no_instance, slice.w >> instance_bits);
      offset += 3u * gl_WorkGroupSize.x;
    } while (offset < slice.y);
  }
}
