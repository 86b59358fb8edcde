// Lists of work for indirect dispatches. The order of a list varies from run to run, and no result depends on it.
#include "shaders/include/uniforms.glsl"

layout(std430, binding = binding_counters) buffer CounterBlock { Counters counters; };
layout(std430, binding = binding_jobs) buffer JobBlock { uint jobs[]; };

void add_job(uint list, uint job) {
  uint index = atomicAdd(counters.dispatches[list].w, 1u);
  atomicMax(counters.dispatches[list].y, index / jobs_per_row + 1u);
  jobs[list * view.job_capacity + index] = job;
}

/// This work group's job, or `none` for the spare groups of the last row.
uint own_job(uint list) {
  uint index = gl_WorkGroupID.y * jobs_per_row + gl_WorkGroupID.x;
  uint job = jobs[list * view.job_capacity + min(index, view.job_capacity - 1u)];
  return index < counters.dispatches[list].w ? job : none;
}

/// This invocation's pixel, in a list of tiles. If it has none, it gets some other and false.
/// Shaders go on regardless and only skip their stores: past a return, software OpenGL loads uniforms lane by lane.
bool own_pixel(uint list, out ivec2 pixel) {
  uint tile = own_job(list);
  pixel = ivec2(uvec2(tile & 0xffffu, tile >> 16) * tile_px + gl_LocalInvocationID.xy);
  bool is_inside = all(lessThan(pixel, view.size));
  pixel = clamped_to_image(pixel);
  return is_inside;
}
