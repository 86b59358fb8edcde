// Poses each listed object's landmarks, projects them and finds whether anything hides them.
#include "shaders/include/posing.glsl"
#include "shaders/include/vertices.glsl"

layout(local_size_x = keypoint_count) in;

layout(std430, binding = binding_models) readonly buffer ModelBlock { PackedModel models[]; };
layout(std430, binding = binding_landmarks) readonly buffer LandmarkBlock { PackedLandmark landmarks[]; };
layout(std430, binding = binding_packed) buffer PackedBlock { uint packed_words[]; };

PackedKeypoint locate(uint index, uint number) {
  PoseRecord pose = pose_of(index);
  PackedModel model = models[pose.model];
  if (model.landmark_count == 0u) return PackedKeypoint(vec3(0.0), no_keypoint, vec2(0.0), vec2(0.0));
  PackedLandmark landmark = landmarks[model.first_landmark + number];
  vec3 posed_m = vec4(landmark.position_m, 1.0) * posed_joint(pose, pose.now, model, landmark.joint.x);
  vec3 position_m = transform(instance_at(index).rows, vec4(posed_m, 1.0));
#ifdef LENS
  float depth_m = depth_of(position_m);
  bool is_outside = !is_in_image(position_m);
#else
  vec4 clip = view.clip_from_position[pass_camera] * vec4(position_m, 1.0);
  float depth_m = clip.w;
  bool is_outside = clip.w < view.near_m || max(abs(clip.x), abs(clip.y)) >= clip.w;
#endif
  if (is_outside) {
    return PackedKeypoint(position_m + view.camera_m, 0u, vec2(0.0), vec2(0.0));
  }
  ivec2 pixel = clamped_to_image(ivec2(pixel_seeing(position_m) + 0.5));
  uvec2 seen = read(visibility_image, pixel).xy;
  bool is_own = instance_of(seen) == index;
  float covered_m = (depth_m - depth_m_at(pixel)) * length(position_m) / depth_m;
  bool is_hidden = is_bonnet(seen) || covered_m > (is_own ? landmark.depth_m * max_of(pose.scale) : 0.0);
  return PackedKeypoint(position_m + view.camera_m, is_hidden ? 1u : 2u, pixel_seeing(position_m), vec2(0.0));
}

void main() {
  uint listed = min(packed_words[view.header_word], view.object_capacity);
  for (uint object = gl_WorkGroupID.x; object < listed; object += gl_NumWorkGroups.x) {
    // An object's last word is its instance.
    PackedKeypoint point =
        locate(packed_words[view.header_word + (object + 2u) * object_words - 1u], gl_LocalInvocationIndex);
    uint word = word_of(output_keypoints) + (object * keypoint_count + gl_LocalInvocationIndex) * keypoint_words;
    for (uint axis = 0u; axis < 3u; ++axis) packed_words[word + axis] = floatBitsToUint(point.position_m[axis]);
    packed_words[word + 3u] = point.visibility;
    for (uint axis = 0u; axis < 2u; ++axis) packed_words[word + 4u + axis] = floatBitsToUint(point.pixel[axis]);
  }
}
