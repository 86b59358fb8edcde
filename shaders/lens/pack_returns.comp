// Closes up a lidar's returns, as its files have them. A work group takes one beam.
#ifndef LENS
#define LENS
#endif
#include "shaders/include/scan.glsl"
#include "shaders/lens/sweep.glsl"
#include "shaders/lens/sweep_words.glsl"

void store(uint place, ivec2 pixel) {
  uvec2 seen = read(visibility_image, pixel).xy;
  vec3 point_m = read(ray_image, pixel).xyz * depth_m_at(pixel);
  uvec4 point = uvec4(floatBitsToUint(vec3(point_m.z, -point_m.xy)), read(albedo_image, pixel).x);
  uint tally = in_batch(is_sky(seen) ? 0u : instance_of(seen));
  uint mask = is_sky(seen) ? 0u : texelFetch(tally_table, int(tally_words * tally + tally_mask_word)).x;
  for (uint part = 0u; part < 4u; ++part) packed_words[first_point_word() + 4u * place + part] = point[part];
  packed_words[first_label_word() + place] = class_of(seen) | mask << 16;
  packed_words[first_beam_word() + 2u * place] = floatBitsToUint(float(view.size.y - 1 - pixel.y));
  packed_words[first_beam_word() + 2u * place + 1u] =
      floatBitsToUint(optics.sweep_s > 0.0 ? time_of_column(pixel.x) : 0.0);
}

void main() {
  int beam = int(gl_WorkGroupID.x), run_length = (view.size.x - 1) / int(scan_width) + 1;
  ivec2 run = min((int(gl_LocalInvocationIndex) + ivec2(0, 1)) * run_length, view.size.x);
  uint count = 0u;
  for (int column = run.x; column < run.y; ++column) count += read(depth_image, ivec2(column, beam)).x > 0.0 ? 1u : 0u;

  uint place = kept_before(count);
  for (int higher = 0; higher < beam; ++higher) place += packed_words[beam_count_word(higher)];
  for (int column = run.x; column < run.y; ++column) {
    if (read(depth_image, ivec2(column, beam)).x > 0.0) store(place++, ivec2(column, beam));
  }
}
