// What traffic and repairs do to a road, laid out in metres along it (u) and across it (v).
// Every period divides the distance at which u wraps, and every edge is filtered to the pixel.
#include "shaders/include/hit.glsl"
#include "shaders/include/surface.glsl"

/// Where the wheels run and where the gutter lies, and a noise that is drawn out along the road.
struct Traffic {
  float track;
  float gutter;
  float streak;
};

PackedRoad road_at(uint material) {
  vec4 row = texelFetch(material_table, material_rows * int(material & 0xffffu) + material_rows - 1);
  return PackedRoad(row.x, row.y, row.z, row.w);
}

float bell(float offset, float width) { return square(saturate(1.0 - square(offset / width))); }

/// A cell of a grid whose rows are shifted against each other: four random numbers, and the offset from its middle.
vec4 cell_of(vec2 uv, vec2 size_m, uint salt, out vec2 offset_m) {
  float row = floor(uv.y / size_m.y), along = uv.x / size_m.x + fract(row * 0.382);
  offset_m = (vec2(fract(along), uv.y / size_m.y - row) - 0.5) * size_m;
  return random4(ivec2(mod(floor(along), pattern_period_m / size_m.x), row), salt + look.drive_seed);
}

/// Some cells hold a rectangle of newer or older asphalt. Returns its cover, its sealed rim and its tone.
vec3 repair_in(Hit hit, vec2 wobble_m, vec2 size_m, float share, uint salt) {
  vec2 offset_m;
  vec4 cell = cell_of(hit.uv, size_m, salt, offset_m);
  vec2 half_m = 0.46 * size_m * (0.12 + 0.88 * cell.xy * vec2(cell.x, 1.0));
  vec2 inside_m = half_m - abs(offset_m + wobble_m - (0.46 * size_m - half_m) * (2.0 * fract(cell.zx * 7.0) - 1.0));
  vec2 cover = vec2(edge_cover(inside_m.x, hit.blur.x), edge_cover(inside_m.y, hit.blur.y)) * step(cell.w, share);
  float rim = line_cover(inside_m.x, 0.04, hit.blur.x) * cover.y + line_cover(inside_m.y, 0.04, hit.blur.y) * cover.x;
  return vec3(cover.x * cover.y, saturate(rim) * step(0.35, cell.z), cell.z < 0.2 ? 1.18 : 0.6 + 0.3 * cell.z);
}

/// Shrinkage cracks across the lanes, and the paver's seams between them. Some are sealed with a band of tar.
float long_cracks(Hit hit, float lane_m, vec2 wander_m, float age) {
  vec2 offset_m;
  vec4 cell = cell_of(hit.uv, vec2(8.0, 2.0 * lane_m), 5u, offset_m);
  float slant = 0.25 * (cell.y - 0.5), width_m = cell.z > 0.55 ? 0.06 : 0.022;
  float across =
      line_cover(offset_m.x + 5.0 * (cell.x - 0.5) + slant * offset_m.y + wander_m.x, width_m, hit.blur.x + hit.blur.y);
  across *= step(cell.w, 0.6 * age - 0.05) * ramp(abs(offset_m.y + 4.0 * cell.y - 2.0), 3.0, 2.2);
  float seam_m = abs(mod(hit.uv.y + 0.3, lane_m) - 0.5 * lane_m) - 0.5 * lane_m;
  float along = line_cover(seam_m + 0.14 + 0.3 * wander_m.y, 0.03, hit.blur.y + 0.05 * hit.blur.x);
  return max(across, along * ramp(age, 0.4, 0.7) * step(seam_m, 0.0) * step(mod(hit.uv.y + 0.3, lane_m), 1.0));
}

Traffic wear_road(inout Surface s, PackedMaterial material, PackedRoad road, Hit hit, float height) {
  vec4 of_drive = random4(ivec2(0), look.drive_seed);
  vec2 shift = of_drive.xy;
  // Some roads were laid this year.
  float wear = min(0.25 + 1.1 * of_drive.z, 1.0);
  vec4 streaks = noise_at(hit, vec2(256.0, 11.0), shift);
  vec4 blots = noise_at(hit, vec2(32.0, 23.0), shift);
  // Sheared, so that the marks never line up with their own repeats.
  vec2 sheared = vec2(hit.uv.x, hit.uv.y + 0.375 * hit.uv.x) / 8.0;
  vec4 marks = textureLod(wear_map, sheared, level_for(max(hit.blur.y, 0.35 * hit.blur.x) / 8.0));

  float lane_m = road.lane_width_m, from_lane_m = abs(hit.uv.y - road.lane_v_m + 0.5 * (streaks.w - 0.5));
  float track = bell(from_lane_m - 0.8, 0.55);
  float drips = bell(from_lane_m, 0.45) + bell(hit.uv.y - road.parking_v_m, 0.7) * ramp(blots.x, 0.4, 0.8);
  float gutter = ramp(0.9 * (blots.y - 0.5) - abs(hit.uv.y - road.kerb_v_m), -0.75, -0.1);

  bool is_paint = s.finish == finish_road_paint;
  float is_asphalt = material.color_layer == float(asphalt_layer) ? 1.0 : 0.0;
  float age = saturate(0.55 * blots.x + 0.45 * streaks.x + (is_paint ? 0.0 : 2.5 * (material.albedo.g - 0.13)));

  vec3 large = repair_in(hit, 0.05 * (blots.zw - 0.5), vec2(32.0, lane_m), 0.36, 1u);
  vec3 small = repair_in(hit, 0.14 * (blots.zy - 0.5), vec2(8.0, 2.4), 0.1, 2u);
  float repaired = is_asphalt * max(large.x, small.x);
  float crazing = marks.x * ramp(age + 0.2 * track, 0.74, 0.95), tar = marks.y * ramp(blots.w + 0.3 * age, 0.68, 0.76);
  float cracks =
      max(long_cracks(hit, lane_m, vec2(2.0, 1.2) * (blots.wy - 0.5), age), max(crazing, tar)) * (1.0 - repaired);
  cracks = is_asphalt * max(cracks, 0.8 * max(large.y * (1.0 - small.x), small.y));
  if (material.color_layer == float(concrete_layer)) {
    vec2 joint_m = (fract(hit.uv / vec2(4.0, lane_m) + 0.5) - 0.5) * vec2(4.0, lane_m);
    cracks = max(max(line_cover(joint_m.x, 0.03, hit.blur.x), line_cover(joint_m.y, 0.03, hit.blur.y)), 0.6 * crazing);
  }

  // Paint flakes off the tops of the stones first, and soonest under the wheels.
  float flaked = ramp(blots.z + 0.45 * (height - 1.0) + 0.3 * age + 0.1 * track + 0.5 * marks.x, 0.7, 0.95);
  if (is_paint) s.albedo *= 1.0 - 0.72 * flaked;
  float tone =
      1.0 + 0.5 * (blots.y - 0.5) + 0.3 * (blots.z - 0.5) + 0.16 * (streaks.x - 0.5) + 0.55 * (streaks.y - 0.5);
  tone *= 1.0 + track * (0.15 + 0.9 * (streaks.z - 0.5)) - 0.42 * drips * (0.15 + streaks.x * streaks.y * 1.6);
  tone *= 1.0 - 0.6 * marks.z * (0.2 + drips) - 0.3 * ramp(streaks.z, 0.68, 0.8) * (0.3 + track) * blots.x;
  if (!is_paint) tone *= mix(1.0, mix(mix(1.0, large.z, large.x), small.z, small.x), is_asphalt);
  tone = mix(1.0, tone, wear);
  cracks *= wear;
  s.albedo *= max(is_paint ? 0.45 + 0.5 * tone : tone, 0.2) * (1.0 - 0.52 * cracks) *
              (1.0 + vec3(0.05, 0.0, -0.08) * age * (1.0 - repaired));
  vec3 silt = mix(vec3(0.035, 0.03, 0.024), vec3(0.15, 0.125, 0.09), ramp(blots.z, 0.4, 0.7));
  s.albedo = mix(mix(s.albedo, silt, 0.7 * gutter), vec3(0.24, 0.16, 0.06), marks.w * saturate(1.5 * gutter));
  s.roughness *= 1.0 - 0.2 * track - 0.25 * cracks - 0.08 * repaired;
  s.normal = unit(mix(s.normal, s.face_normal, 0.4 * max(track, repaired)));
  return Traffic(track, gutter, 0.5 * (streaks.y + streaks.z));
}
