// The lamps that light a view after dark.
#include "shaders/include/maths.glsl"
#include "shaders/include/uniforms.glsl"

PackedLight light_at(uint index) {
  int row = 3 * int(view_index * view.light_capacity + index);
  vec4 a = texelFetch(light_table, row), b = texelFetch(light_table, row + 1), c = texelFetch(light_table, row + 2);
  return PackedLight(a.xyz, a.w, b.xyz, b.w, c.rgb, c.w);
}

bool is_headlamp(PackedLight light) { return light.lamp == float(lamp_head); }

/// The factor on a lamp's intensity in a direction.
float beam(PackedLight light, vec3 direction) {
  float inside = ramp(dot(direction, light.direction), light.rim_cosine, 1.0);
  // A dipped beam is brightest just under its cut-off. Other lamps spread wide, and spill a little all round.
  float dipped =
      inside * inside * mix(0.025, 3.2 / (1.0 + square(17.0 * direction.z)), ramp(direction.z, 0.015, -0.02));
  return is_headlamp(light) ? dipped : 0.04 + smoothstep(0.0, 0.4, inside) * (1.25 - 0.5 * inside);
}

/// The inverse square law, brought down to nothing at the lamp's range. A headlamp's beam has not yet formed a few
/// metres out, and so does not burn out the car ahead.
float falloff(PackedLight light, float squared_m2) {
  return square(saturate(1.0 - square(squared_m2 / square(light.range_m)))) /
         (squared_m2 + (is_headlamp(light) ? 70.0 : 0.6));
}

int first_word_of_cell(ivec2 cell) {
  ivec2 cells = (view.size + int(cell_px) - 1) / int(cell_px);
  return ((int(view_index) * cells.y + cell.y) * cells.x + cell.x) * int(words_per_cell);
}
