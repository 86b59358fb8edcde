// Tests each triangle of one level's queue against its cells, and queues it for the smaller cells of those that it may
// touch. With FINEST it links it into their lists instead.
#include "shaders/lens/cells.glsl"

#include "shaders/lens/sweep.glsl"
#include "shaders/lens/wedge.glsl"

#ifdef FINEST
/// A triangle, and 1 more than the index of the cell's link before it.
layout(std430, binding = binding_links) writeonly buffer LinkBlock { uvec4 links[]; };
const int level = 0;
#else
layout(location = 0) uniform int level;
#endif

/// A triangle's wedge and the directions of its corners, as unit vectors in the camera's axes.
struct Outline {
  mat3 wedge, corners;
};

Outline outline_of(Triangle t) {
  Outline outline = Outline(transpose(camera_axes()) * wedge_of(t), transpose(camera_axes()) * corners_m(t));
  for (int corner = 0; corner < 3; ++corner) {
    outline.wedge[corner] = unit(outline.wedge[corner]);
    outline.corners[corner] = unit(outline.corners[corner]);
  }
  return outline;
}

/// A bit for each of a job's cells, in reading order.
uint touched_cells(uvec2 seen, ivec2 first, ivec2 count, int bounds, int columns) {
  Triangle t = triangle_of(seen);
#ifdef SWEEP
  // A plane that turns evenly has a ray inside it at some time only if it has at the first or the last.
  vec3 velocity_mps = velocity_of(instance_of(seen));
  Triangle from = moved(t, velocity_mps * time_of_column(first.x << (2 + 2 * level)));
  Triangle to = moved(t, velocity_mps * time_of_column(min((first.x + count.x) << (2 + 2 * level), view.size.x)));
  Outline early = outline_of(from), late = outline_of(to);
  if (side_seen(from) != side_seen(to)) early.wedge = mat3(0.0);
#else
  Outline early = outline_of(t), late = early;
#endif
  // The edges alone would let through cells that lie in line with a sliver.
  vec3 axis = unit((early.corners + late.corners) * vec3(1.0));
  float chord = 0.0;
  for (int corner = 0; corner < 3; ++corner)
    chord = max(chord, max(distance(axis, early.corners[corner]), distance(axis, late.corners[corner])));
  chord = chord < 1.4 ? chord : 2.0;

  uint touched = 0u, bit = 1u;
  ivec2 place = ivec2(0);
  do {
    vec4 bound = texelFetch(ray_bound_table, bounds + (first.y + place.y) * columns + first.x + place.x);
    float radius = bound.w + 1e-6;
    if (max_of(-max(bound.xyz * early.wedge, bound.xyz * late.wedge)) <= radius &&
        distance(bound.xyz, axis) <= radius + chord)
      touched |= bit;
    bit <<= 1;
    place = place.x + 1 < count.x ? ivec2(place.x + 1, place.y) : ivec2(0, place.y + 1);
  } while (place.y < count.y);
  return touched;
}

void pass_on(uvec2 seen, uint side, ivec2 cell, uint place) {
#ifdef FINEST
  if (place >= optics.entry_capacity) return;
  uint before = atomicExchange(cell_words[head_word(side, uint(cell.y * cells_of(0).x + cell.x))], place + 1u);
  links[view_index * optics.entry_capacity + place].xyz = uvec3(seen, before);
#else
  enqueue(level - 1, place, cell_job(seen, side, 4 * cell, min(cells_of(level - 1) - 4 * cell, 4)));
#endif
}

void main() {
  hold_uniforms();
  uint jobs = queue_length(level), index = gl_GlobalInvocationID.x;
  int bounds = first_bound(level), columns = cells_of(level).x;
  if (index >= jobs) return;
  do {
    uvec4 job = queued(level, index);
    ivec2 first = ivec2(job.z & 0xffffu, job.z >> 16), count = ivec2(job.w & 0xffu, job.w >> 8 & 0xffu);
    uint touched = touched_cells(job.xy, first, count, bounds, columns);
    if (touched != 0u) {
      uint place =
          atomicAdd(cell_words[count_word(level == 0 ? count_links : uint(level - 1))], uint(bitCount(touched)));
      do {
        int number = findLSB(touched), row = int((float(number) + 0.5) / float(count.x));
        pass_on(job.xy, job.w >> 16, first + ivec2(number - row * count.x, row), place++);
        touched &= touched - 1u;
      } while (touched != 0u);
    }
    index += invocation_count();
  } while (index < jobs);
}
