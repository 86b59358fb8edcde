// Each pixel's ray through the lens.
#ifndef LENS
#define LENS
#endif
#include "shaders/include/grid.glsl"

layout(binding = 0, rgba32f) writeonly uniform image2DArray result;

int grid_width() { return view.size.x; }

void work(ivec2 pixel) {
  vec2 place = ray_of_pixel(view.camera, vec2(pixel)).xy;
  write(result, pixel, vec4(ray_of_place(lens_at(0), place), length(place) <= circle_radius(lens_at(0))));
}
