// The lit image at half size.
#include "shaders/include/grid.glsl"

#include "shaders/include/lit.glsl"

layout(binding = 0, rgba16f) writeonly uniform image2DArray result;

int grid_width() { return (view.size.x + 1) / 2; }

void work(ivec2 place) {
  vec3 sum = vec3(0.0);
  uvec4 words = read_block(lit_image, 2 * place, view.pixel_uv, 0);
  for (int corner = 0; corner < 4; ++corner) sum += unpack_radiance(words[corner]);
  write(result, place, vec4(0.25 * sum, 0.0));
}
