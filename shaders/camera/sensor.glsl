// The view's SensorUniforms, and the images that only a camera's look reads.
#include "shaders/include/maths.glsl"
#include "shaders/include/uniforms.glsl"

#include "shaders/camera/sensor_layout.h"

#if defined(PREPARES) && !defined(WIDE)
// For the reason that uniforms.glsl gives.
layout(std140, binding = binding_sensor) volatile buffer SensorCopy { SensorUniforms sensor_copy; };
SensorUniforms sensor;
void hold_sensor() {
  sensor = sensor_copy;
  memoryBarrierBuffer();
}
#else
layout(std140, binding = block_sensor) uniform SensorBlock { SensorUniforms sensors[view_room]; };
#define sensor sensors[view_index]
void hold_sensor() {}
#endif

layout(binding = unit_cells) uniform usampler2DArray cell_image;
layout(binding = unit_other_cells) uniform usampler2DArray other_cell_image;
layout(binding = unit_veil) uniform sampler2DArray veil_image;
layout(binding = unit_chroma) uniform sampler2DArray chroma_image;

ivec2 cell_count() { return (view.size + 1) >> 1; }
vec2 cell_uv() { return 1.0 / vec2(cell_count()); }
#define read_cell(image, cell) read_uv(image, (vec2(cell) + 0.5) * cell_uv())

/// From the middle of the picture, for a place from 0 to 1. The corners are 1 away.
vec2 from_middle(vec2 place) { return (2.0 * place - 1.0) * normalize(vec2(view.size)); }

/// JFIF's Y, Cb and Cr. The two differences are about `no_chroma`.
const mat3 ycc_from_rgb = mat3(0.299, -0.168736, 0.5, 0.587, -0.331264, -0.418688, 0.114, 0.5, -0.081312);
const mat3 rgb_from_ycc = mat3(1.0, 1.0, 1.0, 0.0, -0.344136, 1.772, 1.402, -0.714136, 0.0);
const float no_chroma = 128.0 / 255.0;
