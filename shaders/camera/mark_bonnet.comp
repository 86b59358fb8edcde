// Puts the bonnet into the visibility buffer, before anything is counted or labelled. Depth stays as it was drawn.
#define PREPARES
#include "shaders/include/grid.glsl"

#include "shaders/camera/bonnet.glsl"

layout(binding = 0, rg32ui) uniform uimage2DArray visibility_output;

int grid_width() { return view.size.x; }
void prepare() { hold_sensor(); }

void work(ivec2 pixel) {
  vec3 ray = over_bonnet(vec2(pixel));
  if (sensor.bonnet_slope > 0.0 && ray.z > 0.0 && within_bonnet(ray) > 0.0)
    write(visibility_output, pixel, uvec4(seen_bonnet, 0u, 0u));
}
