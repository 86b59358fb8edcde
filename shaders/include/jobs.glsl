// Lists of work for indirect dispatches. The order of a list varies from run to run, and no result depends on it.
#include "shaders/include/counters.glsl"

layout(std430, binding = binding_jobs) buffer JobBlock { uint jobs[]; };

#ifdef WIDE
const uint tiles_per_group = 1u;
#else
const uint tiles_per_group = tiles_per_narrow_group;
#endif

uint first_job(uint list) { return (view_index * job_list_count + list) * view.job_capacity; }

void add_job(uint list, uint job) {
  uint index = atomicAdd(counters.dispatches[list].w, 1u);
  uint group = list < jobs_sky ? index : index / tiles_per_group;
  atomicMax(batch_counters[0].dispatches[list].y, group / jobs_per_row + 1u);
  jobs[first_job(list) + index] = job;
}

uint own_group() { return gl_WorkGroupID.y * jobs_per_row + gl_WorkGroupID.x; }

/// `none` beyond the end of the list.
uint job_at(uint list, uint index) {
  uint job = jobs[first_job(list) + min(index, view.job_capacity - 1u)];
  return index < counters.dispatches[list].w ? job : none;
}
