// The lossy part of baseline JPEG (ITU-T T.81): a block's cosine transform, its quantisation, and the way back.
// A block is four quarters in reading order, and a quarter is a matrix whose columns are rows of pixels.
#include "shaders/camera/sensor.glsl"

struct Block {
  mat4 top_left, top_right, bottom_left, bottom_right;
};

/// Half the cosines of 1 to 7 sixteenths of a half turn.
const float c1 = 0.49039264, c2 = 0.46193977, c3 = 0.41573481, c4 = 0.35355339, c5 = 0.27778512, c6 = 0.19134172,
            c7 = 0.09754516;
/// The even frequencies come from the sum of a block's mirrored halves, and the odd ones from their difference.
const mat4 even_cosines = mat4(c4, c2, c4, c6, c4, c6, -c4, -c2, c4, -c6, -c4, c2, c4, -c2, c4, -c6);
const mat4 odd_cosines = mat4(c1, c3, c5, c7, c3, -c7, -c1, -c5, c5, -c1, c7, c3, c7, -c5, c3, -c1);

mat4 flipped_across(mat4 m) { return mat4(m[0].wzyx, m[1].wzyx, m[2].wzyx, m[3].wzyx); }
mat4 flipped_down(mat4 m) { return mat4(m[3], m[2], m[1], m[0]); }

vec4 rounded_to_steps(vec4 coefficients, vec4 table) {
  vec4 steps = clamp(floor(table * sensor.jpeg_scale + 0.5), 1.0, 255.0) * (1.0 / 255.0);
  return roundEven(coefficients / steps) * steps;
}

mat4 quantised(mat4 folded, mat4 across, mat4 down, mat4 table) {
  mat4 c = across * folded * transpose(down);
  c = mat4(rounded_to_steps(c[0], table[0]), rounded_to_steps(c[1], table[1]), rounded_to_steps(c[2], table[2]),
           rounded_to_steps(c[3], table[3]));
  return transpose(across) * c * down;
}

/// The entries of a table of 8 x 8 whose column and row are each even, for 0, or odd.
#define TABLE_ROW(t, at) vec4(t[at], t[(at) + 2], t[(at) + 4], t[(at) + 6])
#define TABLE_PART(t, column, row)                                                                               \
  mat4(TABLE_ROW(t, column + 8 * row), TABLE_ROW(t, column + 8 * row + 16), TABLE_ROW(t, column + 8 * row + 32), \
       TABLE_ROW(t, column + 8 * row + 48))

/// Values run from 0 to 1.
Block compressed_block(Block block, float table[64]) {
  mat4 a = block.top_left - no_chroma, b = flipped_across(block.top_right) - no_chroma;
  mat4 c = flipped_down(block.bottom_left) - no_chroma,
       d = flipped_down(flipped_across(block.bottom_right)) - no_chroma;
  mat4 even_even = quantised((a + b) + (c + d), even_cosines, even_cosines, TABLE_PART(table, 0, 0));
  mat4 odd_even = quantised((a - b) + (c - d), odd_cosines, even_cosines, TABLE_PART(table, 1, 0));
  mat4 even_odd = quantised((a + b) - (c + d), even_cosines, odd_cosines, TABLE_PART(table, 0, 1));
  mat4 odd_odd = quantised((a - b) - (c - d), odd_cosines, odd_cosines, TABLE_PART(table, 1, 1));
  mat4 upper_even = even_even + even_odd + no_chroma, upper_odd = odd_even + odd_odd;
  mat4 lower_even = even_even - even_odd + no_chroma, lower_odd = odd_even - odd_odd;
  return Block(upper_even + upper_odd, flipped_across(upper_even - upper_odd), flipped_down(lower_even + lower_odd),
               flipped_down(flipped_across(lower_even - lower_odd)));
}
