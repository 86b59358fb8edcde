// JPEG's colour at half size, as in 4:2:0: one block of 8 x 8 cells an invocation.
#define PREPARES
#include "shaders/include/grid.glsl"

#include "shaders/camera/jpeg.glsl"

layout(binding = 0, rgba8) writeonly uniform image2DArray result;

// clang-format off
/// The standard's table K.2.
const float chroma_table[64] = float[](
    17, 18, 24, 47, 99, 99, 99, 99,
    18, 21, 26, 66, 99, 99, 99, 99,
    24, 26, 56, 99, 99, 99, 99, 99,
    47, 66, 99, 99, 99, 99, 99, 99,
    99, 99, 99, 99, 99, 99, 99, 99,
    99, 99, 99, 99, 99, 99, 99, 99,
    99, 99, 99, 99, 99, 99, 99, 99,
    99, 99, 99, 99, 99, 99, 99, 99);
// clang-format on

int grid_width() { return (cell_count().x + 7) / int(jpeg_block_px); }
void prepare() { hold_sensor(); }

vec2 chroma_of(ivec2 cell) {
  uvec2 words = read_cell(cell_image, cell).yz, pairs = (words & 0x00ff00ffu) + (words >> 8 & 0x00ff00ffu);
  return vec2(ivec2((pairs & 0xffffu) + (pairs >> 16))) * (0.25 / 255.0);
}

void read_row(ivec2 cell, out vec4 blue, out vec4 red) {
  mat2x4 row = transpose(mat4x2(chroma_of(cell), chroma_of(cell + ivec2(1, 0)), chroma_of(cell + ivec2(2, 0)),
                                chroma_of(cell + ivec2(3, 0))));
  blue = row[0];
  red = row[1];
}

// These are spelt out, since a loop that the driver does not unroll would index its matrices slowly.

void read_quarter(ivec2 cell, out mat4 blue, out mat4 red) {
  read_row(cell, blue[0], red[0]);
  read_row(cell + ivec2(0, 1), blue[1], red[1]);
  read_row(cell + ivec2(0, 2), blue[2], red[2]);
  read_row(cell + ivec2(0, 3), blue[3], red[3]);
}

void store_cell(ivec2 cell, float blue, float red) {
  if (all(lessThan(cell, cell_count()))) write(result, cell, vec4(blue, red, 0.0, 0.0));
}

void store_row(ivec2 cell, vec4 blue, vec4 red) {
  store_cell(cell, blue.x, red.x);
  store_cell(cell + ivec2(1, 0), blue.y, red.y);
  store_cell(cell + ivec2(2, 0), blue.z, red.z);
  store_cell(cell + ivec2(3, 0), blue.w, red.w);
}

void store_quarter(ivec2 cell, mat4 blue, mat4 red) {
  store_row(cell, blue[0], red[0]);
  store_row(cell + ivec2(0, 1), blue[1], red[1]);
  store_row(cell + ivec2(0, 2), blue[2], red[2]);
  store_row(cell + ivec2(0, 3), blue[3], red[3]);
}

void work(ivec2 place) {
  ivec2 first = 8 * place;
  Block blue, red;
  read_quarter(first, blue.top_left, red.top_left);
  read_quarter(first + ivec2(4, 0), blue.top_right, red.top_right);
  read_quarter(first + ivec2(0, 4), blue.bottom_left, red.bottom_left);
  read_quarter(first + ivec2(4, 4), blue.bottom_right, red.bottom_right);
  blue = compressed_block(blue, chroma_table);
  red = compressed_block(red, chroma_table);
  store_quarter(first, blue.top_left, red.top_left);
  store_quarter(first + ivec2(4, 0), blue.top_right, red.top_right);
  store_quarter(first + ivec2(0, 4), blue.bottom_left, red.bottom_left);
  store_quarter(first + ivec2(4, 4), blue.bottom_right, red.bottom_right);
}
