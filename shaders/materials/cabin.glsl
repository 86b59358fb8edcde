// What lies behind a vehicle's pane: seats, the people on them, and daylight from the far windows. It is all albedo,
// so it costs no light of its own. scene/types/cabin.hpp says what `uv` holds.
#include "shaders/include/hit.glsl"
#include "shaders/include/surface.glsl"

bool has_cabin(uint class_id) {
  return class_id == class_car || class_id == class_truck || class_id == class_bus || class_id == class_train;
}

/// Where a ray passes nearest to the middle of an ellipsoid, in its radii; and the share of the pixel that it covers.
vec4 passing(vec3 from_m, vec3 direction, vec3 inverse_radii, float blur_m) {
  vec3 from = from_m * inverse_radii, along = direction * inverse_radii;
  vec3 nearest = from - along * (min(dot(from, along), 0.0) / dot(along, along));
  return vec4(nearest, edge_cover(1.0 - length(nearest), blur_m * inverse_radii.y));
}

/// Lays one seat over `color`: that of the line at `seat_y_m` which the ray comes nearest to.
vec3 add_seat(vec3 color, vec3 from_m, vec3 direction, float seat_y_m, float rows, float company, float blur_m,
              uint appearance) {
  // A ray that runs along the line is taken a metre in. Through a car's end it is taken less far, so that one row fills
  // the whole pane.
  float length_m = ((seat_y_m - from_m.y) * direction.y + 0.06) / (square(direction.y) + 0.06);
  length_m = rows <= 2.0 && abs(direction.x) > 0.75 ? 0.45 : length_m;
  float row = clamp(round((from_m.x + length_m * direction.x) / -cabin_row_m), 0.0, max(rows - 1.0, 0.0));
  vec4 person = random4(ivec2(row, sign(seat_y_m)), appearance);
  bool is_taken = person.x < (row == 0.0 ? company : min(company, rows > 2.0 ? 0.45 : 0.0));
  from_m -= vec3(-cabin_row_m * row, seat_y_m, 0.0);

  vec4 back = passing(from_m - vec3(-0.09, 0.0, -0.39), direction, 1.0 / vec3(0.16, 0.26, 0.3), blur_m);
  vec4 rest = passing(from_m - vec3(-0.17, 0.0, -0.05), direction, 1.0 / vec3(0.06, 0.12, 0.125), blur_m);
  vec4 head = passing(from_m, direction, 1.0 / vec3(0.105, 0.085, 0.118), blur_m);
  const vec3 upholstery = vec3(0.008);
  bool is_from_behind = direction.x > 0.5;
  vec3 clothes = 0.01 + 0.1 * person.y * person.y * (0.5 + 0.5 * person.wzy);
  vec3 skin = vec3(0.17, 0.105, 0.075) * (0.3 + 0.7 * person.z) * (0.55 + 0.45 * ramp(abs(head.z - 0.1), 0.05, 0.2));
  vec3 hair = vec3(0.012, 0.01, 0.008) * (1.0 + 5.0 * square(square(person.w)));
  bool is_hair = head.z > 0.5 + 0.9 * min(head.x - 0.8 * direction.x, 0.0);
  color = mix(color, is_taken && !is_from_behind ? clothes : upholstery, back.w);
  color = mix(color, upholstery, rest.w);
  return mix(color, is_hair ? hair : skin, is_taken ? head.w * (is_from_behind ? 1.0 - rest.w : 1.0) : 0.0);
}

/// `own_y_m` and `direction` are in the vehicle's axes.
vec3 cabin_albedo(Hit hit, float own_y_m, vec3 direction, bool is_occupied, uint appearance) {
  vec2 codes = round(hit.uv / vec2(cabin_row_code_m, cabin_step_code_m));
  vec2 place_m = hit.uv - codes * vec2(cabin_row_code_m, cabin_step_code_m);
  float rows = codes.x, driver_y_m = codes.y * cabin_step_m, blur_m = 0.015 + max(hit.blur.x, hit.blur.y);
  vec3 from_m = vec3(place_m.x, own_y_m, place_m.y);

  // The ray leaves by a window, or meets the trim. A wider cabin is taller too.
  float half_width_m = 1.85 * abs(driver_y_m), headroom_m = max(0.12, 1.6 * abs(driver_y_m) - 0.48);
  vec2 wall_m =
      vec2(direction.x > 0.0 ? 0.8 : -0.35 - cabin_row_m * max(rows - 0.7, 0.0), sign(direction.y) * half_width_m);
  vec2 lengths_m = abs(wall_m - from_m.xy) / max(abs(direction.xy), 1e-4);
  vec3 met_m = from_m + min(lengths_m.x, lengths_m.y) * direction;
  float open = edge_cover(min(headroom_m - met_m.z, met_m.z + 0.3), 2.0 * blur_m);
  float pillar_m =
      lengths_m.x < lengths_m.y ? half_width_m - abs(met_m.y) : 1.2 * abs(fract((met_m.x + 0.2) / 1.2 + 0.5) - 0.5);
  open *= edge_cover(pillar_m - 0.07, 2.0 * blur_m) * float(rows > 0.0 || met_m.x > -0.3);
  vec3 color = mix(met_m.z > 0.0 ? vec3(0.022) : vec3(0.014), vec3(0.075, 0.1, 0.1), open);

  // The farther line of seats first.
  float far_y_m = abs(driver_y_m) * (direction.y > 0.0 ? 1.0 : -1.0);
  vec2 company = is_occupied ? (far_y_m == driver_y_m ? vec2(2.0, 0.3) : vec2(0.3, 2.0)) : vec2(0.0);
  color = add_seat(color, from_m, direction, far_y_m, rows, company.x, blur_m, appearance);
  return add_seat(color, from_m, direction, -far_y_m, rows, company.y, blur_m, appearance) * hit.shade;
}
