// Numbers the masks in the order of the instances, and writes the view's object list into the packed buffer.
#include "shaders/include/counters.glsl"
#include "shaders/include/poses.glsl"
#include "shaders/include/scan.glsl"
#include "shaders/include/vertices.glsl"

layout(std430, binding = binding_tallies) buffer TallyBlock { Tally tallies[]; };
layout(std430, binding = binding_packed) writeonly buffer HeaderBlock { PackedHeader headers[]; };
layout(std430, binding = binding_packed) writeonly buffer ObjectBlock { PackedObject objects[]; };

/// One count for the list in the low half, and one for the masks in the high half.
uint counts_of(uint instance) {
  if ((tallies[in_batch(instance)].flags & model_has_instances) == 0u) return 0u;
  return tallies[in_batch(instance)].pixels > 0u ? 0x10001u : min(tallies[in_batch(instance)].full_pixels, 1u);
}

PackedObject describe(uint instance, uint mask) {
  PoseRecord pose = pose_of(instance);
  Tally tally = tallies[in_batch(instance)];
  vec3 center_m = pose.now.position_m +
                  turn_about_z(pose.now.yaw_rad) * (lean_of(pose, pose.now) * (0.5 * (tally.low_m + tally.high_m)));
  uvec3 full_box = uvec3(tally.full_box.xz & 0xffffu | tally.full_box.yw << 16, tally.truncated);
  uint model = pose.model < view.first_own_row ? pose.model : pose.model - view.first_own_row + first_own_number;
  return PackedObject(pose.id, model, mask | instance_at(instance).lamps << 16, center_m, pose.now.yaw_rad,
                      tally.high_m - tally.low_m, tally.pixels, pose.velocity_mps, tally.full_pixels, tally.box,
                      pose.now.slope, pose.stays_upright, 0u, full_box, instance);
}

void main() {
  uvec2 run = own_run();
  uint counts = 0u;
  for (uint instance = run.x; instance < run.y; ++instance) counts += counts_of(instance);

  uint so_far = kept_before(counts);
  for (uint instance = run.x; instance < run.y; ++instance) {
    uint own = counts_of(instance);
    uint place = so_far & 0xffffu;
    so_far += own;
    uint mask = own > 1u ? so_far >> 16 : 0u;
    tallies[in_batch(instance)].mask = mask;
    if (own != 0u && place < view.object_capacity)
      objects[view.header_word / object_words + 1u + place] = describe(instance, mask);
  }
  if (!is_last_run()) return;
  // Summed again by itself, since a list that is too long may have carried into the masks.
  uint listed = 0u;
  for (uint other = 0u; other < scan_width; ++other) listed += kept_in_run[other] & 0xffffu;
  uint overflow = counters.overflow | (listed > view.object_capacity ? overflow_seen_objects : 0u);
  headers[view.header_word / 4u] = PackedHeader(listed, overflow, uvec2(0u));
}
