// Once the large things are drawn, takes out the small ones that they hide, and the casters whose whole shadows they
// hide. No pixel changes. Those of the rest that have not been posed yet become jobs.
#include "shaders/include/boxes.glsl"
#include "shaders/include/jobs.glsl"

layout(local_size_x = 64) in;

layout(location = 0) uniform bool culls;

layout(std430, binding = binding_choices) buffer ChoiceBlock { uvec2 choices[]; };
layout(std430, binding = binding_boxes) readonly buffer BoxBlock { vec4 boxes[]; };

#ifdef LENS
#include "shaders/lens/spread.glsl"
#include "shaders/lens/sweep.glsl"

/// What some boxes and all between them may cover, and the bounds of their corners.
struct Cover {
  Spread spread;
  vec3 low_m, high_m;
  float nearest_m;
};

const Cover no_cover = Cover(no_spread, vec3(1e9), vec3(-1e9), 1e9);

Cover with_box(Cover cover, Box box) {
  vec3 half_m = abs(box.half_edges_m[0]) + abs(box.half_edges_m[1]) + abs(box.half_edges_m[2]);
  vec3 low_m = min(cover.low_m, box.center_m - half_m), high_m = max(cover.high_m, box.center_m + half_m);
  float ahead_m = dot(box.center_m, view.camera_forward) - dot(abs(view.camera_forward * box.half_edges_m), vec3(1.0));
  return Cover(
      with_box(cover.spread, box.center_m, box.half_edges_m), low_m, high_m,
      lens_at(0).kind == lens_pinhole ? min(cover.nearest_m, ahead_m) : length(clamp(vec3(0.0), low_m, high_m)));
}

ivec4 pixels_of(Cover cover) { return pixels_within(cover.spread); }
#else
/// What some boxes may cover: from -1 to 1 across the image, and from which distance on.
struct Cover {
  vec2 low, high;
  float nearest_m;
};

const Cover no_cover = Cover(vec2(1e9), vec2(-1e9), 1e9);

Cover with_box(Cover cover, Box box) {
  mat3 rows = transpose(mat3(view.clip_from_position[pass_camera]));
  rows[2] = view.camera_forward;
  vec3 center = box.center_m * rows;
  mat3 edges = transpose(rows) * box.half_edges_m;
  for (int corner = 0; corner < 8; ++corner) {
    vec3 clip = center + edges * (vec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.0 - 1.0);
    vec2 place = clip.xy / max(clip.z, view.near_m);
    cover = Cover(min(cover.low, place), max(cover.high, place), min(cover.nearest_m, clip.z));
  }
  return cover;
}

ivec4 pixels_of(Cover cover) {
  return ivec4((clamp(vec4(cover.low, cover.high), -1.0, 1.0) * 0.5 + 0.5) * vec4(view.size, view.size));
}
#endif

bool is_hidden(Cover cover) {
  const int most_tiles = 96;
  vec2 tiles = vec2(textureSize(farthest_image, 0).xy);
  ivec4 pixels = pixels_of(cover);
  ivec2 first = clamped_to_image(pixels.xy - 1) / int(tile_px), last = clamped_to_image(pixels.zw + 1) / int(tile_px);
  bool hidden = culls && cover.nearest_m > 1.0 && all(lessThanEqual(first, last)) &&
                (last.x - first.x + 1) * (last.y - first.y + 1) <= most_tiles;
  float depth = view.near_m / cover.nearest_m;
  ivec2 tile = first;
  do {
    float farthest = read_uv(farthest_image, (vec2(tile) + 0.5) / tiles).x;
    hidden = hidden && farthest > depth;
    tile = tile.x < last.x ? ivec2(tile.x + 1, tile.y) : ivec2(first.x, tile.y + 1);
  } while (hidden && tile.y <= last.y);
  return hidden;
}

Box grown_box(vec4 center, vec4 size, float margin_m) {
  vec3 half_m = size.xyz + margin_m;
  return Box(center.xyz, mat3(half_m.x * vec3(center.w, size.w, 0.0), half_m.y * vec3(-size.w, center.w, 0.0),
                              vec3(0.0, 0.0, half_m.z)));
}

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= view.instance_count) return;
  vec4 center = boxes[2u * in_batch(index)], size = boxes[2u * in_batch(index) + 1u];
  // A coarse LOD may reach a little out of its model's box.
  float slack_m = 0.1 + view.pass_detail[pass_camera].y * length(center.xyz);
#ifdef LENS
  slack_m += slip_m_of(index);
#endif
  Cover own = with_box(no_cover, grown_box(center, size, slack_m));
  Box caster = grown_box(center, size,
                         slack_m + shadow_reach_texels * view.pass_detail[pass_first_cascade + cascade_count - 1u].w);
  Cover shadow = with_box(with_box(no_cover, caster), shadow_end(caster));
  if (is_hidden(own)) choices[choice_index(pass_small, index)].x = none;
  if (is_hidden(shadow)) {
    for (uint cascade = 0u; cascade < cascade_count; ++cascade)
      choices[choice_index(pass_first_cascade + cascade, index)].x = none;
  }

  uvec2 posed = choices[choice_index(pass_count, index)];
  bool is_needed = false;
  for (uint pass = pass_camera + 1u; pass < pass_count; ++pass)
    is_needed = is_needed || choices[choice_index(pass, index)] == posed;
  if (is_needed && posed.x != none && choices[choice_index(pass_camera, index)].x == none)
    add_job(jobs_late_skin, index);
}
