// From a picture shaded at half size to the whole one. A pixel takes its colour from the samples on its own object, so
// outlines stay where the labels have them. An invocation fills the four pixels between four samples.
#include "shaders/include/grid.glsl"

#include "shaders/include/lit.glsl"

layout(binding = 0, rgba16f) writeonly uniform image2DArray result;

int grid_width() { return view.size.x + 1; }

void work(ivec2 block) {
  const float foreign_weight = 0.12;  // This is what softens an outline.
  ivec2 first = block - 1, size = imageSize(result).xy;
  uvec4 owners = read_block(visibility_image, first, view.pixel_uv, 1),
        words = read_block(lit_image, first, view.pixel_uv, 0);
  uvec4 whole_owners = read_block(whole_visibility_image, 2 * first + 1, 1.0 / vec2(size), 1);
  mat4x3 colors;
  for (int corner = 0; corner < 4; ++corner) colors[corner] = compressed(unpack_radiance(words[corner]));
  const mat4 nearness = mat4(9, 3, 3, 1, 3, 9, 1, 3, 3, 1, 9, 3, 1, 3, 3, 9);
  for (int corner = 0; corner < 4; ++corner) {
    ivec2 pixel = 2 * first + 1 + ivec2(corner & 1, corner >> 1);
    if (any(greaterThanEqual(uvec2(pixel), uvec2(size)))) continue;
    vec4 weights = nearness[corner] * mix(vec4(foreign_weight), vec4(1.0), equal(owners, uvec4(whole_owners[corner])));
    write(result, pixel, vec4(expanded(colors * weights / dot(weights, vec4(1.0))), 0.0));
  }
}
