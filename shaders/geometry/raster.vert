// The one vertex shader. With DEPTH_ONLY it passes nothing on but what CUTOUT needs.
#include "shaders/materials/wrap.glsl"

layout(location = 0) uniform mat4 clip_from_position;

layout(location = 0) in vec3 position_m;
layout(location = 1) in vec2 uv;
layout(location = 2) in uint material;
layout(location = 3) in mat3x4 instance_rows;
layout(location = 6) in uint instance;

// A silhouette must cover exactly the pixels that its object would.
invariant gl_Position;

#ifndef DEPTH_ONLY
// The first corner names the triangle, which is cheaper than gl_PrimitiveID.
layout(location = 0) flat out uvec2 seen;
#endif
#ifdef CUTOUT
layout(location = 1) out vec3 cutout_texel;
#endif
#ifdef MAPS
layout(location = 2) flat out vec2 cutout_wraps;
#endif

void main() {
  gl_Position = clip_from_position * vec4(vec4(position_m, 1.0) * instance_rows, 1.0);
#ifndef DEPTH_ONLY
  // A rasteriser finds coverage with corners snapped to 1/256 of a pixel. If it finds depth without, that of a face
  // seen edge on can lie far beyond the face. The ground is left exact, since it is large and always seen at a slant.
  vec2 steps = 128.0 * vec2(view.size);
  bool snaps = (material >> 16 & 0xffu) > last_ground_class && gl_Position.w > 1.0;
  if (snaps) gl_Position.xy = roundEven(gl_Position.xy / gl_Position.w * steps) / steps * gl_Position.w;
  seen = uvec2(gl_VertexID, instance | material >> 16 << instance_bits);
#endif
#ifdef CUTOUT
  int row = material_rows * int(material & 0xffffu);
  cutout_texel = vec3(uv, texelFetch(material_table, row + 1).y * texelFetch(material_table, row + 2).z);
  // A layer's number is rounded, so its fraction can mark twigs at no cost.
  if (material >> 24 == finish_twigs) cutout_texel.z += 0.25;
#endif
#ifdef MAPS
  cutout_wraps = maps_at(material).color_wraps;
#endif
}
