// Order-stable compaction in one work group: each invocation takes a run of instances, counts what it keeps, and
// learns how many were kept before its run.
#include "shaders/include/uniforms.glsl"

const uint scan_width = 64u;
layout(local_size_x = scan_width) in;

shared uint kept_in_run[scan_width];

/// This invocation's first instance, and the one after its last.
uvec2 own_run() {
  uint run_length = (view.instance_count + scan_width - 1u) / scan_width;
  return min((gl_LocalInvocationIndex + uvec2(0u, 1u)) * run_length, view.instance_count);
}

bool is_last_run() { return gl_LocalInvocationIndex == scan_width - 1u; }

/// Every invocation must call it, once.
uint kept_before(uint own_count) {
  kept_in_run[gl_LocalInvocationIndex] = own_count;
  memoryBarrierShared();
  barrier();
  uint total = 0u;
  for (uint run = 0u; run < gl_LocalInvocationIndex; ++run) total += kept_in_run[run];
  return total;
}
