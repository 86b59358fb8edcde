// Softens and sharpens the brightness of one block of 8 x 8 pixels an invocation, and with JPEG compresses it.
#define PREPARES
#include "shaders/include/grid.glsl"

#include "shaders/camera/jpeg.glsl"

layout(binding = 0, r32ui) writeonly uniform uimage2DArray result;

// clang-format off
/// The standard's table K.1.
const float luma_table[64] = float[](
    16, 11, 10, 16,  24,  40,  51,  61,
    12, 12, 14, 19,  26,  58,  60,  55,
    14, 13, 16, 24,  40,  57,  69,  56,
    14, 17, 22, 29,  51,  87,  80,  62,
    18, 22, 37, 56,  68, 109, 103,  77,
    24, 35, 55, 64,  81, 104, 113,  92,
    49, 64, 78, 87, 103, 121, 120, 101,
    72, 92, 95, 98, 112, 100, 103,  99);
// clang-format on

int grid_width() { return (view.size.x + 7) / int(jpeg_block_px); }
void prepare() { hold_sensor(); }

/// The 4 x 4 pixels of four cells.
mat4 luma_from(ivec2 cell) {
  uvec4 words = read_block(cell_image, cell, cell_uv(), 0);
  vec4 a = unpack_bytes(words.x), b = unpack_bytes(words.y), c = unpack_bytes(words.z), d = unpack_bytes(words.w);
  return mat4(a.xy, b.xy, a.zw, b.zw, c.xy, d.xy, c.zw, d.zw);
}

vec4 filtered(vec4 first, vec4 second, vec4 third, vec4 fourth, vec4 fifth) {
  return sensor.kernel.x * third + sensor.kernel.y * (second + fourth) + sensor.kernel.z * (first + fifth);
}

/// The middle four of eight rows, filtered and turned into columns.
mat4 filtered(mat4 a, mat4 b) {
  return transpose(mat4(filtered(a[0], a[1], a[2], a[3], b[0]), filtered(a[1], a[2], a[3], b[0], b[1]),
                        filtered(a[2], a[3], b[0], b[1], b[2]), filtered(a[3], b[0], b[1], b[2], b[3])));
}

mat4 clipped(mat4 m) {
  return mat4(clamp(m[0], 0.0, 1.0), clamp(m[1], 0.0, 1.0), clamp(m[2], 0.0, 1.0), clamp(m[3], 0.0, 1.0));
}

/// Four columns of twelve rows, filtered down into eight.
void read_strip(ivec2 cell, out mat4 upper, out mat4 lower) {
  mat4 middle = luma_from(cell + ivec2(0, 2));
  upper = filtered(luma_from(cell), middle);
  lower = filtered(middle, luma_from(cell + ivec2(0, 4)));
}

void store_cell(ivec2 cell, vec2 upper, vec2 lower) {
  if (all(lessThan(cell, cell_count()))) write(result, cell, uvec4(pack_bytes(vec4(upper, lower))));
}

void store_quarter(ivec2 cell, mat4 m) {
  store_cell(cell, m[0].xy, m[1].xy);
  store_cell(cell + ivec2(1, 0), m[0].zw, m[1].zw);
  store_cell(cell + ivec2(0, 1), m[2].xy, m[3].xy);
  store_cell(cell + ivec2(1, 1), m[2].zw, m[3].zw);
}

void work(ivec2 place) {
  ivec2 first = 4 * place;
  mat4 upper[3], lower[3];
  read_strip(first + ivec2(-1, -1), upper[0], lower[0]);
  read_strip(first + ivec2(1, -1), upper[1], lower[1]);
  read_strip(first + ivec2(3, -1), upper[2], lower[2]);
  Block block = Block(clipped(filtered(upper[0], upper[1])), clipped(filtered(upper[1], upper[2])),
                      clipped(filtered(lower[0], lower[1])), clipped(filtered(lower[1], lower[2])));
#ifdef JPEG
  block = compressed_block(block, luma_table);
#endif
  store_quarter(first, block.top_left);
  store_quarter(first + ivec2(2, 0), block.top_right);
  store_quarter(first + ivec2(0, 2), block.bottom_left);
  store_quarter(first + ivec2(2, 2), block.bottom_right);
}
