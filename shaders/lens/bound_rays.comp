// For each cell of one level, the sphere round its 4 x 4 smaller cells; with FINEST, round its rays.
#include "shaders/lens/cells.glsl"

layout(std430, binding = binding_ray_bounds) writeonly buffer RayBoundBlock { vec4 ray_bounds[]; };

layout(location = 0) uniform int level;

vec4 part_of(ivec2 cell, int number) {
  ivec2 place = 4 * cell + ivec2(number & 3, number >> 2);
#ifdef FINEST
  vec4 ray = read(ray_image, place);
  return vec4(normalize(ray.xyz), ray.w - 1.0);
#else
  place = min(place, cells_of(level - 1) - 1);
  return texelFetch(ray_bound_table, first_bound(level - 1) + place.y * cells_of(level - 1).x + place.x);
#endif
}

void main() {
  hold_uniforms();
  ivec2 cells = cells_of(level);
  for (int index = int(gl_GlobalInvocationID.x); index < cells.x * cells.y; index += int(invocation_count())) {
    vec4 parts[16], sum = vec4(0.0);
    for (int number = 0; number < 16; ++number) {
      parts[number] = part_of(ivec2(index % cells.x, index / cells.x), number);
      sum += parts[number].w >= 0.0 ? vec4(parts[number].xyz, 1.0) : vec4(0.0);
    }
    vec4 bound = vec4(sum.xyz / max(sum.w, 1.0), -9.0);
    for (int number = 0; number < 16; ++number) {
      if (parts[number].w >= 0.0) bound.w = max(bound.w, distance(parts[number].xyz, bound.xyz) + parts[number].w);
    }
    ray_bounds[first_bound(level) + index] = bound;
  }
}
