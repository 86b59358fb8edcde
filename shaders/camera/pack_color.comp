// From coded Y, Cb and Cr to the stored colour image.
#include "shaders/include/packing.glsl"

#include "shaders/camera/sensor.glsl"
#include "shaders/camera/tone.glsl"

float byte_of(uint cell_word, ivec2 pixel) {
  uint row = (pixel.y & 1) == 0 ? cell_word : cell_word >> 16;
  return float(int((pixel.x & 1) == 0 ? row : row >> 8) & 0xff) * (1.0 / 255.0);
}

void pack(uint quad, ivec2 pixel) {
  uvec4 colors;
  for (int place = 0; place < 4; ++place) {
    vec2 among_cells = 0.5 * (vec2(pixel) + 0.5) * cell_uv();
#ifdef JPEG
    vec2 chroma = read_uv(chroma_image, among_cells).xy;
#else
    uvec2 words = read_uv(cell_image, among_cells).yz;
    vec2 chroma = vec2(byte_of(words.x, pixel), byte_of(words.y, pixel));
#endif
    vec3 color = rgb_from_ycc * vec3(byte_of(read_uv(other_cell_image, among_cells).x, pixel), chroma - no_chroma);
#ifdef NOISE
    color = with_grain(color, pixel);
#endif
    colors[place] = pack_bytes(vec4(color, 0.0));
    pixel = next_pixel(pixel);
  }
  store_24_bit(word_of(output_rgb), quad, colors);
}
