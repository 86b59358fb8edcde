// For each pose record: its transform, which passes draw it and at what level of detail, and whether it needs posing.
#include "shaders/include/boxes.glsl"
#include "shaders/include/jobs.glsl"
#include "shaders/include/maths.glsl"
#include "shaders/include/poses.glsl"
#ifdef LENS
#include "shaders/lens/spread.glsl"
#include "shaders/lens/sweep.glsl"
#endif

layout(local_size_x = 64) in;

layout(std430, binding = binding_signals) readonly buffer SignalBlock { uint signal_lamps[]; };
layout(std430, binding = binding_models) readonly buffer ModelBlock { PackedModel models[]; };
layout(std430, binding = binding_lods) readonly buffer LodBlock { PackedLod lods[]; };
layout(std430, binding = binding_instances) writeonly buffer InstanceBlock { Instance instances[]; };
layout(std430, binding = binding_tallies) writeonly buffer TallyBlock { Tally tallies[]; };
/// The LOD or `none`, and where its vertices start.
layout(std430, binding = binding_choices) writeonly buffer ChoiceBlock { uvec2 choices[]; };

/// Two for each instance: its centre and the cosine of its yaw, then its half size and the sine.
layout(std430, binding = binding_boxes) writeonly buffer BoxBlock { vec4 boxes[]; };

#ifdef FLOW
/// After the posed vertices, for each instance: the change in its three rows, and whether it lasts.
layout(std430, binding = binding_motions) writeonly buffer MotionBlock { vec4 motions[]; };
#endif

bool reaches(Box box, vec4 plane) {
  return dot(plane, vec4(box.center_m, 1.0)) + dot(abs(plane.xyz * box.half_edges_m), vec3(1.0)) >= 0.0;
}

float radius_of(Box box) { return length(box.half_edges_m * vec3(1.0)); }

/// The sides and the far end. A shadow's caster may be any distance towards the sun.
bool in_pass(Box box, uint pass) {
  mat4 rows = transpose(view.clip_from_position[pass]);
  return reaches(box, rows[3] + rows[0]) && reaches(box, rows[3] - rows[0]) && reaches(box, rows[3] + rows[1]) &&
         reaches(box, rows[3] - rows[1]) && reaches(box, rows[2]) && reaches(box, rows[3]);
}

/// Whether the box lies well inside a cascade.
bool within(Box box, uint pass) {
  mat4 clip = view.clip_from_position[pass];
  mat3 edges = mat3(clip) * box.half_edges_m;
  vec3 center = (clip * vec4(box.center_m, 1.0)).xyz - vec3(0.0, 0.0, 0.5);
  return max_of((abs(center) + abs(edges[0]) + abs(edges[1]) + abs(edges[2])) * vec3(1.0, 1.0, 2.0)) < cascade_core;
}

/// Whether the box's shadow can fall on what the camera sees and this cascade serves.
bool shadow_matters(Box box, uint pass) {
  Box end = shadow_end(box);
  mat4 rows = transpose(view.clip_from_position[pass_camera]);
  // A compiler that unrolls the caller's loop may refuse an index out of range, even where it is never reached.
  uint nearer = max(pass, pass_first_cascade) - 1u;
  bool matters = pass == pass_first_cascade || !within(box, nearer) || !within(end, nearer);
#ifdef LENS
  // What a wide lens cannot see is convex, so a shadow whose two ends lie there lies there whole.
  float radius_m = radius_of(box) + shadow_reach_texels * view.pass_detail[pass].w;
  matters = matters && (optics.field.x > 0.0 || may_be_in_field(box.center_m, radius_m) ||
                        may_be_in_field(end.center_m, radius_m));
#endif
  for (int side = 0; side < 4; ++side) {
    vec4 plane = rows[3] + rows[side / 2] * (side % 2 == 0 ? 1.0 : -1.0);
    plane.w += shadow_reach_texels * view.pass_detail[pass].w * length(plane.xyz);
    matters = matters && (reaches(box, plane) || reaches(end, plane));
  }
  return matters;
}

mat3 scaled_turn(PoseRecord pose, PoseInstant instant) {
  mat3 turn = turn_about_z(instant.yaw_rad) * lean_of(pose, instant);
  return mat3(turn[0] * pose.scale.x, turn[1] * pose.scale.y, turn[2] * pose.scale.z);
}

/// Nothing but the body's tilt and the wheels' turn tells a posed vehicle from a stored one.
bool is_bent(PoseInstant instant, PackedModel model) {
  bool is_rolling = model.wheel_count > 0u && (instant.rolled_m != 0.0 || instant.steer_rad != 0.0);
  return is_rolling || instant.pitch_rad != 0.0 || instant.roll_rad != 0.0;
}

uint coarsest_lod(PackedModel model, float allowed_m) {
  uint chosen = model.first_lod;
  for (uint lod = chosen + 1u; lod < model.first_lod + model.lod_count; ++lod) {
    if (lods[lod].error_m <= allowed_m) chosen = lod;
  }
  return chosen;
}

/// Claims a bitmap that covers the box's pixels. Returns false if there is no room.
bool claim_silhouette(Box box, inout Tally tally) {
#ifdef LENS
  // A coarse LOD may reach a little out of its model's box.
  ivec4 pixels = pixels_within(with_box(no_spread, box.center_m, box.half_edges_m));
  ivec2 first = clamped_to_image(pixels.xy - 2) & ~3, last = max(clamped_to_image(pixels.zw + 2), first);
#else
  vec2 low = vec2(1.0), high = vec2(-1.0);
  for (int corner = 0; corner < 8; ++corner) {
    vec3 signs = vec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.0 - 1.0;
    vec4 clip = view.clip_from_position[pass_camera] * vec4(box.center_m + box.half_edges_m * signs, 1.0);
    bool in_front = clip.w > view.near_m;
    low = min(low, in_front ? clip.xy / clip.w : vec2(-1.0));
    high = max(high, in_front ? clip.xy / clip.w : vec2(1.0));
  }
  ivec2 first = clamped_to_image(ivec2((max(low, -1.0) * 0.5 + 0.5) * vec2(view.size)) - 1);
  ivec2 last = clamped_to_image(ivec2((min(high, 1.0) * 0.5 + 0.5) * vec2(view.size)) + 1);
#endif
  tally.silhouette = uvec4(first, (last.x - first.x) / 32 + 1, last.y - first.y + 1);
  uint words = tally.silhouette.z * tally.silhouette.w;
  uint taken = atomicAdd(counters.silhouette_words, words);
  tally.first_silhouette_word = view_index * view.silhouette_capacity + taken;
  return taken + words <= view.silhouette_capacity;
}

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= view.instance_count) return;
  PoseRecord pose = pose_of(index);
  bool exists = pose.id != uvec2(0u);
  bool is_known = pose.model < uint(models.length());
  if (exists && !is_known) atomicOr(counters.overflow, overflow_unknown_model);
  exists = exists && is_known;
  PackedModel model = models[exists ? pose.model : 0u];

  float tilt_rad = abs(pose.now.pitch_rad) + abs(pose.now.roll_rad);
  PoseInstant next = next_instant(pose, index);
  bool needs_posing = model.clip_count > 0u || is_bent(pose.now, model) || is_bent(next, model);
  float scale = max_of(pose.scale);
  float margin_m = scale * (model.reach_m + tilt_rad * length(max(-model.low_m, model.high_m)));
  if (pose.now.live != 0u) margin_m += scale * 0.7 * model.high_m.z;  // No clip bounds a live posture.
  vec3 half_size_m = 0.5 * (model.high_m - model.low_m) * pose.scale + (needs_posing ? margin_m : 0.0);
  mat3 turn = turn_about_z(pose.now.yaw_rad), lean = lean_of(pose, pose.now);
  half_size_m = mat3(abs(lean[0]), abs(lean[1]), abs(lean[2])) * half_size_m;
  vec3 origin_m = pose.now.position_m - view.camera_m;
  Box box = Box(origin_m + turn * (lean * (0.5 * (model.low_m + model.high_m) * pose.scale)),
                mat3(turn[0] * half_size_m.x, turn[1] * half_size_m.y, turn[2] * half_size_m.z));
  float distance_m = length(max(abs(box.center_m * turn) - half_size_m, 0.0));

  // The host lists the casters that stand still and need no posing.
  bool is_listed =
      index >= view.first_moving || needs_posing && model.wheel_count == 0u || view.lists_still_casters != 0u;
  const float hiding_size_rad = 0.05;
  bool is_small = max_of(half_size_m) < hiding_size_rad * distance_m;

  uvec2 chosen[pass_silhouettes];
  uint finest = none;
  for (uint pass = 0u; pass < pass_silhouettes; ++pass) {
    vec4 detail = view.pass_detail[pass];
    bool drawn = exists && (view.pass_mask >> pass & 1u) != 0u && max_of(half_size_m) > detail.z && in_pass(box, pass);
    drawn = drawn && (pass == pass_camera ? may_be_in_field(box.center_m, radius_of(box))
                                          : is_listed && shadow_matters(box, pass));
#ifdef LENS
    drawn = drawn && distance_m - slip_m_of(index) - 1.0 < optics.range_m;
#endif
    float error_share = pass == pass_camera ? min(detail.y, most_lod_error_share) : detail.y;
    uint lod = coarsest_lod(model, max(detail.x, error_share * distance_m) / scale);
    chosen[pass] = uvec2(drawn ? lod : none, lods[lod].first_vertex);
    // A wheeled body casts much the same shadow unposed, and so can cast it with a coarser LOD.
    if (needs_posing && (pass == pass_camera || model.wheel_count == 0u)) finest = min(finest, chosen[pass].x);
  }

  uvec2 posed = uvec2(finest, 0u);
  if (finest != none) {
    uint vertex_count = lods[finest].vertex_count + vertices_per_joint * max(model.joint_count, 1u);
    uint taken = atomicAdd(counters.posed_vertices, vertex_count);
    posed.y = view_index * view.posed_capacity + taken;
    if (taken + vertex_count > view.posed_capacity) {
      atomicOr(counters.overflow, overflow_posed_vertices);
      posed.x = none;
    }
    if (posed.x != none && chosen[pass_camera].x != none && !is_small) add_job(jobs_skin, index);
  }
  for (uint pass = 0u; pass < pass_silhouettes; ++pass) {
    bool uses_posed = finest != none && chosen[pass].x != none && (pass == pass_camera || model.wheel_count == 0u);
    if (uses_posed) chosen[pass] = posed;
    if (pass != pass_camera) choices[choice_index(pass, index)] = chosen[pass];
  }
  choices[choice_index(pass_camera, index)] = is_small ? uvec2(none) : chosen[pass_camera];
  choices[choice_index(pass_small, index)] = is_small ? chosen[pass_camera] : uvec2(none);
  boxes[2u * in_batch(index)] = vec4(box.center_m, turn[0].x);
  boxes[2u * in_batch(index) + 1u] = vec4(half_size_m, turn[0].y);
  choices[choice_index(pass_count, index)] = posed;

  const uvec4 empty_box = uvec4(none, none, 0u, 0u);
  Tally tally = Tally(model.low_m * pose.scale, 0u, model.high_m * pose.scale, 0u, empty_box, empty_box, uvec4(0u), 0u,
                      0u, 0u, exists ? model.flags : 0u);
  uvec2 outlined = uvec2(none);
#ifdef OCCLUSION
  if (chosen[pass_camera].x != none && (model.flags & model_has_occlusion) != 0u) {
    if (claim_silhouette(box, tally)) {
      outlined = chosen[pass_camera];
      add_job(jobs_silhouette, index);
    } else {
      atomicOr(counters.overflow, overflow_silhouettes);
    }
  }
#endif
  choices[choice_index(pass_silhouettes, index)] = outlined;
  // Only a listed object needs its posed box. One that is outlined is listed even if it is hidden.
  if (posed.x != none && outlined.x != none) add_job(jobs_box, index);
  if (posed.x != none && outlined.x == none) tally.flags |= tally_awaits_box;
  tallies[in_batch(index)] = tally;

  mat3 rows = transpose(scaled_turn(pose, pose.now));
  uint lamps = pose.signal == 0u ? pose.lamps
                                 : signal_lamps[min(view.first_signal + pose.signal, uint(signal_lamps.length())) - 1u];
  lamps |= index < view.first_moving ? look.lamps_on : look.driven_lamps_on;
  instances[in_batch(index)] =
      Instance(vec4[](vec4(rows[0], origin_m.x), vec4(rows[1], origin_m.y), vec4(rows[2], origin_m.z)), pose.appearance,
               lamps, pose.materials_off | look.materials_off, exists ? model.flags | (pose.model + 1u) << 8 : 0u);
#ifdef FLOW
  bool turns = next.yaw_rad != pose.now.yaw_rad || next.slope != pose.now.slope;
  mat3 change = turns ? transpose(scaled_turn(pose, next)) - rows : mat3(0.0);
  uint first = view.first_stored_vertex + 4u * in_batch(index);
  for (int row = 0; row < 3; ++row)
    motions[first + row] = vec4(change[row], next.position_m[row] - pose.now.position_m[row]);
  motions[first + 3u] = vec4(has_next(pose, index) && (model.flags & view.lasting_flags) == view.lasting_flags);
#endif
}
