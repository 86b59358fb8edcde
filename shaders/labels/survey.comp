// Reads one tile of the visibility buffer an invocation, and lists it for the shaders that its pixels need.
// With TALLY it also adds its pixels to their objects' sums, which are integers and so the same in any order.
#include "shaders/include/jobs.glsl"

layout(local_size_x = grid_columns) in;

const int block_count = int(tile_px * tile_px) / 4;

#ifdef TALLY
layout(std430, binding = binding_tallies) buffer TallyBlock { Tally tallies[]; };

/// `covered` has a bit for each of a tile's pixels, row by row.
void add_pixels(uint instance, uvec2 corner, uvec2 covered) {
  uint columns = covered.x | covered.y;
  columns |= columns >> 16;
  columns = (columns | columns >> 8) & 0xffu;
  uint first_row = uint(covered.x != 0u ? findLSB(covered.x) : 32 + findLSB(covered.y)) / tile_px;
  uint last_row = uint(covered.y != 0u ? 32 + findMSB(covered.y) : findMSB(covered.x)) / tile_px;
  uint before = atomicAdd(tallies[in_batch(instance)].pixels, uint(bitCount(covered.x) + bitCount(covered.y)));
  if (before == 0u && (tallies[in_batch(instance)].flags & tally_awaits_box) != 0u) add_job(jobs_box, instance);
  atomicMin(tallies[in_batch(instance)].box.x, corner.x + uint(findLSB(columns)));
  atomicMin(tallies[in_batch(instance)].box.y, corner.y + first_row);
  atomicMax(tallies[in_batch(instance)].box.z, corner.x + uint(findMSB(columns)));
  atomicMax(tallies[in_batch(instance)].box.w, corner.y + last_row);
}

/// Adds one instance's pixels, and returns the next higher instance in the tile. Most tiles have one or two.
uint tally_instance(uint instance, uvec4 instances[block_count], uvec2 corner) {
  uvec2 covered = uvec2(0u);
  uint next = no_instance;
  for (int block = 0; block < block_count; ++block) {
    uvec4 bits = mix(uvec4(0u), uvec4(1u, 2u, 1u << tile_px, 2u << tile_px), equal(instances[block], uvec4(instance)));
    covered[block >> 3] |= (bits.x | bits.y | bits.z | bits.w) << (2 * (block & 3) + 16 * (block >> 2 & 1));
    uvec4 higher = mix(uvec4(no_instance), instances[block], greaterThan(instances[block], uvec4(instance)));
    next = min(next, min(min(higher.x, higher.y), min(higher.z, higher.w)));
  }
  if (instance != no_instance) add_pixels(instance, corner, covered);
  return next;
}
#endif

uint jobs_for(uvec2 seen) {
  uint finish = finish_of(seen);
  uint list = is_road(seen) ? jobs_road : finish == finish_window ? jobs_window : jobs_plain;
  return 1u << jobs_solid | 1u << list | (is_glossy(seen) ? 1u << jobs_glossy : 0u) |
         (finish == finish_twigs ? 1u << jobs_twigs : 0u);
}

const uint finish_count = 8u;  // As many as pack_gloss has room for.

/// `kinds` has a bit for each finish that a tile holds, and then one for the sky.
uint lists_for(uint kinds) {
  uint lists = (kinds >> finish_count) << jobs_sky;
  for (uint finish = 0u; finish < finish_count; ++finish) {
    if ((kinds >> finish & 1u) != 0u) lists |= jobs_for(uvec2(0u, finish << finish_shift));
  }
  return (lists >> jobs_window & 1u) != 0u ? lists & ~(1u << jobs_plain) : lists;
}

void main() {
  ivec2 corner = ivec2(gl_GlobalInvocationID.xy * tile_px);
  if (any(greaterThanEqual(corner, view.size))) return;

  uint kinds = 0u, instance = no_instance;
  uvec4 instances[block_count];
  for (int block = 0; block < block_count; ++block) {
    ivec2 first = corner + 2 * ivec2(block & 3, block >> 2);
    uvec4 words = read_block(visibility_image, first, view.pixel_uv, 1);
    for (int place = 0; place < 4; ++place) {
      uvec2 seen = uvec2(0u, words[place]);
      kinds |= 1u << (is_sky(seen) ? finish_count : finish_of(seen));
      words[place] = all(lessThan(first + ivec2(place & 1, place >> 1), view.size)) ? instance_of(seen) : no_instance;
      instance = min(instance, words[place]);
    }
    instances[block] = words;
  }
#ifdef TALLY
  do {
    instance = tally_instance(instance, instances, uvec2(corner));
  } while (instance != no_instance);
#endif
  uint lists = lists_for(kinds);
  for (uint list = jobs_sky; list < job_list_count; ++list) {
    if ((lists >> list & 1u) != 0u) add_job(list, gl_GlobalInvocationID.x | gl_GlobalInvocationID.y << 16);
  }
}
