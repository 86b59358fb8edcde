// For each cell of pixels, lists the lamps that reach the stretch of its line of sight on which its surfaces lie.
#include "shaders/include/counters.glsl"
#include "shaders/include/lamps.glsl"

layout(local_size_x = grid_columns) in;

layout(std430, binding = binding_cell_lights) writeonly buffer CellBlock { uint cell_lights[]; };

void main() {
  ivec2 cell = ivec2(gl_GlobalInvocationID.xy), corner = cell * int(cell_px);
  if (any(greaterThanEqual(corner, view.size))) return;
  float nearest_m = 1e6, farthest_m = 0.0;
  for (int place = 0; place < int(cell_px * cell_px); ++place) {
    float depth_m = depth_m_at(corner + ivec2(place % int(cell_px), place / int(cell_px)));
    nearest_m = min(nearest_m, depth_m);
    farthest_m = max(farthest_m, depth_m < 1e6 ? depth_m : 0.0);
  }
  vec3 ray = ray_through(vec2(corner) + 0.5 * float(cell_px - 1u));
#ifdef LENS
  float spread = 0.0;
  for (int place = 0; place < 4; ++place)
    spread = max(spread, 1.1 * distance(ray, ray_at(corner + int(cell_px - 1u) * ivec2(place & 1, place >> 1))));
#else
  float spread = 0.5 * float(cell_px) * length(ray_per_column() + ray_per_row());
#endif

  int first_word = first_word_of_cell(cell);
  uint count = 0u, lights = farthest_m > 0.0 ? counters.lights : 0u;
  for (uint index = 0u; index < lights; ++index) {
    PackedLight light = light_at(index);
    float depth_m = clamp(dot(light.position_m, ray) / dot(ray, ray), nearest_m, farthest_m);
    float slack_m = spread * min(depth_m + light.range_m, farthest_m);
    bool reaches = distance(depth_m * ray, light.position_m) < light.range_m + slack_m;
    if (is_headlamp(light)) {
      // Its beam is a cone, tested against the sphere round the whole stretch.
      vec3 offset_m = 0.5 * (nearest_m + farthest_m) * ray - light.position_m;
      float radius_m = 0.5 * (farthest_m - nearest_m) * length(ray) + spread * farthest_m;
      float along_m = dot(offset_m, light.direction), aside_m = length(offset_m - along_m * light.direction);
      reaches = reaches && light.rim_cosine * aside_m - sqrt(1.0 - square(light.rim_cosine)) * along_m < radius_m;
    }
    if (reaches && count + 1u < words_per_cell) cell_lights[first_word + 1 + int(count++)] = index;
  }
  cell_lights[first_word] = count;
}
