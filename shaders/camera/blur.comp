// Blurs along one direction while resampling to the result's size. SHRINK only resamples, and ADD adds to what
// is there. UNFILTERED keeps the size and takes whole pixels, which is far quicker in software than filtering floats.
#include "shaders/include/uniforms.glsl"

layout(local_size_x = grid_columns) in;

layout(binding = 0, rgba16f) uniform image2DArray result;

layout(location = 0) uniform int tap_count;
layout(location = 1) uniform vec2 levels;               // What is taken off each sample, and the most that it may be.
layout(location = 2) uniform vec3 taps[max_blur_taps];  // An offset to either side, in uv, and a weight.

vec3 sample_at(vec2 place) { return clamp(read_uv(filtered_source_image, place).rgb - levels.x, 0.0, levels.y); }

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  vec2 place = (vec2(pixel) + 0.5) / vec2(imageSize(result).xy);
#ifdef SHRINK
  vec3 sum = sample_at(place);
#elif defined(UNFILTERED)
  vec2 axis = taps[0].xy / vec2(imageSize(result).xy);
  vec3 sum = taps[0].z * read_uv(source_image, place).rgb;
  int tap = 1;
  do {
    sum += taps[tap].z * (read_uv(source_image, place + float(tap) * axis).rgb +
                          read_uv(source_image, place - float(tap) * axis).rgb);
  } while (++tap < tap_count);
#else
  vec3 sum = vec3(0.0);
  for (int tap = 0; tap < tap_count; ++tap)
    sum += taps[tap].z * (sample_at(place + taps[tap].xy) + sample_at(place - taps[tap].xy));
#endif
  if (any(greaterThanEqual(pixel, imageSize(result).xy))) return;
#ifdef ADD
  sum += imageLoad(result, ivec3(pixel, view_index)).rgb;
#endif
  write(result, pixel, vec4(sum, 0.0));
}
