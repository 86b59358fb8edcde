// The picture at a small size, to be blurred into flare. The sun's own is added later, so its disc counts for little.
#include "shaders/include/grid.glsl"

layout(binding = 0, rgba16f) writeonly uniform image2DArray result;

int grid_width() { return imageSize(result).x; }

void work(ivec2 texel) {
  const float brightest = 24.0;
  vec3 sum = vec3(0.0);
  for (int corner = 0; corner < 4; ++corner) {
    vec2 place = (vec2(texel) + 0.25 + 0.5 * vec2(corner & 1, corner >> 1)) / vec2(imageSize(result).xy);
    sum += min(read_uv(shrunk_image, place).rgb, brightest);
  }
  write(result, texel, vec4(0.25 * sum, 0.0));
}
