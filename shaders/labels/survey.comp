// Reads one tile of the visibility buffer an invocation, and lists it for the shaders that its pixels need.
// With TALLY it also adds its pixels to their objects' sums, which are integers and so the same in any order.
#include "shaders/include/jobs.glsl"

layout(local_size_x = grid_columns) in;

#ifdef TALLY
layout(std430, binding = binding_tallies) buffer TallyBlock { Tally tallies[]; };

/// `covered` has a bit for each of a tile's pixels, row by row.
void add_pixels(uint instance, uvec2 corner, uvec2 covered) {
  uint columns = covered.x | covered.y;
  columns |= columns >> 16;
  columns = (columns | columns >> 8) & 0xffu;
  uint first_row = uint(covered.x != 0u ? findLSB(covered.x) : 32 + findLSB(covered.y)) / tile_px;
  uint last_row = uint(covered.y != 0u ? 32 + findMSB(covered.y) : findMSB(covered.x)) / tile_px;
  atomicAdd(tallies[in_batch(instance)].pixels, uint(bitCount(covered.x) + bitCount(covered.y)));
  atomicMin(tallies[in_batch(instance)].box.x, corner.x + uint(findLSB(columns)));
  atomicMin(tallies[in_batch(instance)].box.y, corner.y + first_row);
  atomicMax(tallies[in_batch(instance)].box.z, corner.x + uint(findMSB(columns)));
  atomicMax(tallies[in_batch(instance)].box.w, corner.y + last_row);
}
#endif

uint jobs_for(uvec2 seen) {
  uint finish = finish_of(seen);
  uint list = is_road(seen) ? jobs_road : finish == finish_window ? jobs_window : jobs_plain;
  return is_sky(seen) ? 1u << jobs_sky : 1u << jobs_solid | 1u << list | (is_glossy(seen) ? 1u << jobs_glossy : 0u);
}

void main() {
  uvec2 corner = gl_GlobalInvocationID.xy * tile_px;
  ivec2 last = view.size - 1;
  if (any(greaterThan(ivec2(corner), last))) return;

  // Each sweep takes the pixels of one instance and finds the next higher one. Most tiles need one or two.
  uint lists = 0u;
  uint instance = instance_of(read(visibility_image, ivec2(corner)).xy);
  uint first_instance = instance, lowest = 0u;
  while (instance != none) {
    uvec2 covered = uvec2(0u);
    uint next = none;
    for (uint place = 0u; place < tile_px * tile_px; ++place) {
      ivec2 pixel = ivec2(corner + uvec2(place % tile_px, place / tile_px));
      uvec2 seen = read(visibility_image, pixel).xy;
      uint found = instance_of(seen);
      lists |= jobs_for(seen);
      uint bit = found == instance && !is_sky(seen) && all(lessThanEqual(pixel, last)) ? 1u << place % 32u : 0u;
      covered |= place < 32u ? uvec2(bit, 0u) : uvec2(0u, bit);
      if (found >= lowest && found != first_instance && found != instance) next = min(next, found);
    }
#ifdef TALLY
    if (covered != uvec2(0u)) add_pixels(instance, corner, covered);
    instance = next;
    lowest = next;
#else
    instance = none;
#endif
  }
  if ((lists >> jobs_window & 1u) != 0u) lists &= ~(1u << jobs_plain);
  for (uint list = jobs_sky; list < job_list_count; ++list) {
    if ((lists >> list & 1u) != 0u) add_job(list, gl_GlobalInvocationID.x | gl_GlobalInvocationID.y << 16);
  }
}
