// The sky with its clouds in one small stereographic image, for reflections.
#include "shaders/include/sky.glsl"

layout(local_size_x = grid_columns) in;

layout(binding = 0, rgba16f) writeonly uniform image2DArray result;

void main() {
  float size = float(imageSize(result).x);
  if (float(gl_GlobalInvocationID.x) >= size) return;
  vec2 place = 2.0 * (vec2(gl_GlobalInvocationID.xy) + 0.5) / size - 1.0;
  vec3 direction = normalize(vec3(2.0 * place, max(1.0 - dot(place, place), 0.0)));
  write(result, ivec2(gl_GlobalInvocationID.xy), vec4(min(sky_towards(direction, 3.0 / size, false), 1000.0), 0.0));
}
