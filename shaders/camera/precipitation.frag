// A soft spot, to be blended over the picture.
#ifdef LENS
#include "shaders/include/uniforms.glsl"
#endif

layout(location = 0) in vec2 place;
layout(location = 1) flat in vec4 color;

layout(location = 0) out vec4 result;

void main() {
#ifdef LENS
  // A lens's depth is cast, and so is in no depth buffer.
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  if (gl_FragCoord.z <= read(depth_image, pixel).x || !is_in_circle(pixel)) discard;
#endif
  float density = max(1.0 - dot(place, place), 0.0);
  result = vec4(color.rgb, min(1.5 * color.a * density, 1.0));
}
