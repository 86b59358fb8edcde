// From radiance to Y, Cb and Cr, a cell at a time: the shutter, the veil, the photosites' noise and the tone curve.
#define PREPARES
#include "shaders/include/grid.glsl"

#include "shaders/camera/motion.glsl"
#include "shaders/camera/tone.glsl"

layout(binding = 0, rgba32ui) writeonly uniform uimage2DArray result;

int grid_width() { return cell_count().x; }
void prepare() { hold_sensor(); }

vec3 radiance_at(vec2 pixel) { return read_uv(filtered_source_image, (pixel + 0.5) * view.pixel_uv).rgb; }

#ifdef SHUTTER
/// The mean, over each row's exposure, of what the cell's motion brings to its four pixels.
mat4x3 gathered(ivec2 cell, out vec2 shift_px, out float blur_px) {
  const float most_taps = 16.0, stride_px = 1.6;
  uint motion = read_cell(other_cell_image, cell).x;
  vec2 first = vec2(2 * cell), reach_px = reach_px_of(motion);
  vec2 times = vec2(time_of_row(first.y), time_of_row(first.y + 1.0));
  blur_px = 2.0 * sensor.shutter_share * length(reach_px);
  shift_px = -reach_px * times.x;
  float taps = clamp(ceil(blur_px / stride_px + 0.3), 1.0, most_taps);
  // Taps that are too far apart would draw copies, so their noise is chosen instead.
  float jitter = (dither(cell) - 0.5) * ramp(blur_px / taps, stride_px, 2.0 * stride_px);
  mat4x3 sums = mat4x3(0.0);
  float tap = 0.5;
  do {
    vec2 ago = times + sensor.shutter_share * (2.0 * (tap + jitter) / taps - 1.0);
    // What lies behind something else is unknown, and the cell's own colour stands in for it.
    if (passes_before(read_cell(cell_image, vec2(cell) - 0.5 * ago.x * reach_px).x, motion)) {
      ago = vec2(0.0);
      shift_px = vec2(0.0);
    }
    vec2 upper = first - ago.x * reach_px, lower = first + vec2(0.0, 1.0) - ago.y * reach_px;
    sums += mat4x3(radiance_at(upper), radiance_at(upper + vec2(1.0, 0.0)), radiance_at(lower),
                   radiance_at(lower + vec2(1.0, 0.0)));
  } while (++tap < taps);
  return sums * (1.0 / taps);
}
#else
mat4x3 gathered(ivec2 cell, out vec2 shift_px, out float blur_px) {
  shift_px = vec2(0.0);
  blur_px = 0.0;
  mat4x3 colors;
  for (int corner = 0; corner < 4; ++corner)
    colors[corner] = read(source_image, 2 * cell + ivec2(corner & 1, corner >> 1)).rgb;
  return colors;
}
#endif

/// The change in Cb and Cr where red is drawn farther out than green, and blue farther in.
vec2 fringe(vec2 pixel, vec2 outward) {
  vec2 apart_px = 0.5 * sensor.aberration_px * outward;
  vec3 inner = sqrt(clamp(radiance_at(pixel - apart_px) * sensor.gains, 0.0, 1.0)),
       outer = sqrt(clamp(radiance_at(pixel + apart_px) * sensor.gains, 0.0, 1.0));
  return (ycc_from_rgb * (vec3(0.5, 0.0, -0.5) * (inner - outer))).yz;
}

/// A photosite's noise: binomial, with a deviation of 1.
float site(ivec2 first, int x, int y) {
  return float(bitCount(hash(first + ivec2(x, y), view.seed + 3u)) - 16) * inversesqrt(8.0);
}

/// The noise of a Bayer mosaic, red at the top left, once each pixel has its missing colours from its neighbours.
mat4x3 demosaiced_noise(ivec2 cell) {
  ivec2 at = 2 * cell;
  vec4 reds = vec4(site(at, 0, 0), site(at, 2, 0), site(at, 0, 2), site(at, 2, 2));
  vec4 blues = vec4(site(at, -1, -1), site(at, 1, -1), site(at, -1, 1), site(at, 1, 1));
  vec2 greens = vec2(site(at, 1, 0), site(at, 0, 1));
  vec2 between =
      0.25 * (greens.x + greens.y + vec2(site(at, -1, 0) + site(at, 0, -1), site(at, 2, 1) + site(at, 1, 2)));
  return mat4x3(reds.x, between.x, dot(blues, vec4(0.25)),                     //
                0.5 * (reds.x + reds.y), greens.x, 0.5 * (blues.y + blues.w),  //
                0.5 * (reds.x + reds.z), greens.y, 0.5 * (blues.z + blues.w),  //
                dot(reds, vec4(0.25)), between.y, blues.w);
}

vec3 developed(vec3 signal) {
  // The line from black through the curve's mid grey, and that grey in sRGB.
  const float mid_grey = 0.18, straight = 1.115, stored_grey = 0.485;
  vec3 curved = toned(signal);
  curved += sensor.clipping * step(mid_grey, signal) * max(min(straight * signal, 1.0) - curved, 0.0);
  vec3 color = clamp(stored_grey + sensor.contrast * (srgb_of(curved) - stored_grey), 0.0, 1.0);
  return ycc_from_rgb * color;
}

void work(ivec2 cell) {
  vec2 shift_px, middle = vec2(2 * cell) + 0.5, place = (middle + 0.5) * view.pixel_uv;
  float blur_px;
  mat4x3 colors = gathered(cell, shift_px, blur_px), noise = demosaiced_noise(cell);
  vec4 veil = read_uv(veil_image, place);
  for (int corner = 0; corner < 4; ++corner) {
    vec3 signal = max(colors[corner] * veil.a + veil.rgb, 0.0);
    signal += noise[corner] * sqrt(sensor.shot_variance * signal + sensor.read_variance);
    colors[corner] = developed(max(signal * sensor.gains, 0.0));
  }
  // A smear hides a fringe.
  vec2 tint = no_chroma + fringe(middle + shift_px, from_middle(place)) * (veil.a / max(1.0, 0.5 * blur_px));
  mat3x4 planes = transpose(colors);
  write(result, cell,
        uvec4(pack_bytes(planes[0]), pack_bytes(sensor.saturation * planes[1] + tint.x),
              pack_bytes(sensor.saturation * planes[2] + tint.y), 0u));
}
