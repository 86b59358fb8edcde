// Turns some columns of one packed output into a picture to look at, as capture/image/false_color.cpp does.

layout(local_size_x = 64) in;

layout(std430, binding = 0) readonly buffer PackedBlock { uint packed_words[]; };
/// Three bytes a colour.
layout(std430, binding = 1) readonly buffer TableBlock { uint table_words[]; };
layout(std430, binding = 2) writeonly buffer PictureBlock { uint picture[]; };

layout(location = 0) uniform uint width;
layout(location = 1) uniform uint first_column;
layout(location = 2) uniform uint first_byte;
/// 1 or 2 for a sample that is looked up in the table, 3 for a colour, and 6 for flow.
layout(location = 3) uniform uint pixel_bytes;
/// Of the image that holds what is too far for depth's own, or else the same as `first_byte`.
layout(location = 4) uniform uint first_far_byte;

uint packed_byte(uint at) { return packed_words[at / 4u] >> 8u * (at % 4u) & 0xffu; }
uint packed_pair(uint at) { return packed_words[at / 4u] >> 8u * (at % 4u) & 0xffffu; }
uint table_byte(uint at) { return table_words[at / 4u] >> 8u * (at % 4u) & 0xffu; }

uvec3 flow_color(uint at) {
  vec2 step_px = (vec2(packed_pair(at), packed_pair(at + 2u)) - 32768.0) / 64.0;
  float length_px = length(step_px);
  vec3 along_px = vec3(step_px.x, -0.5 * step_px.x + vec2(0.866, -0.866) * step_px.y);
  vec3 lack = clamp(0.5 * length_px - along_px, 0.0, length_px) / (length_px + float(width) / 50.0);
  return packed_pair(at + 4u) == 0u ? uvec3(0u) : uvec3(255.0 * (1.0 - lack));
}

void main() {
  uint column = first_column + gl_GlobalInvocationID.x, pixel = gl_GlobalInvocationID.y * width + column;
  if (column >= width) return;
  uint at = first_byte + pixel_bytes * pixel;
  uvec3 color;
  if (pixel_bytes == 6u) {
    color = flow_color(at);
  } else if (pixel_bytes == 3u) {
    color = uvec3(packed_byte(at), packed_byte(at + 1u), packed_byte(at + 2u));
  } else {
    uint value = pixel_bytes == 1u ? packed_byte(at) : packed_pair(at);
    const uint farthest = 255u * 256u;
    if (first_far_byte != first_byte)
      value = packed_pair(first_far_byte + 2u * pixel) != 0u ? farthest : min(value, farthest);
    color = uvec3(table_byte(3u * value), table_byte(3u * value + 1u), table_byte(3u * value + 2u));
  }
  picture[pixel] = color.r | color.g << 8 | color.b << 16 | 0xff000000u;
}
