#include "scene/types/skeleton/skeleton.hpp"

#include "core/error.hpp"

namespace everstreet {
namespace {

/// Axes for a bone that runs `along` and hinges about `hinge`.
mat3 bone_axes(vec3 along, vec3 hinge) {
  const vec3 first = glm::normalize(along);
  const vec3 third = glm::normalize(glm::cross(first, hinge));
  return {first, glm::cross(third, first), third};
}

mat4 blended_skinning(const Clip& clip, int frame, const Vertex& vertex) {
  const glm::mat4x3* joints = &clip.skinning[static_cast<std::size_t>(frame) * joint_count];
  return {joints[vertex.joints[0]] * (1.0f - vertex.second_weight) + joints[vertex.joints[1]] * vertex.second_weight};
}

}  // namespace

Joint parent_of(Joint joint) {
  switch (joint) {
    case Joint::pelvis:
    case Joint::left_hip:
    case Joint::right_hip: return Joint::pelvis;
    case Joint::left_clavicle:
    case Joint::right_clavicle: return Joint::chest;
    default: return static_cast<Joint>(static_cast<int>(joint) - 1);
  }
}

Skeleton::Skeleton(const Proportions& proportions)
    : scale(proportions.stature_m /
            (reference_body::chin_height_m + reference_body::head_height_m * proportions.head)) {
  const float shoulder_y = 0.172f * proportions.shoulders;
  const float hip_y = 0.088f * proportions.hips;
  const float wrist_y = 0.176f * proportions.hips + 0.052f;  // Clear of the thigh.
  const auto set = [&](Joint left, vec3 reference_m) {
    for (const BodySide side : body_sides) {
      rest_m[on_side(side, left)] = scale * reference_m * vec3(1.0f, sign_of(side), 1.0f);
    }
  };
  set(Joint::pelvis, {0.0f, 0.0f, 0.96f});
  set(Joint::spine, {-0.02f, 0.0f, 1.08f});
  set(Joint::chest, {-0.02f, 0.0f, 1.25f});
  set(Joint::neck, {-0.02f, 0.0f, 1.48f});
  set(Joint::head, {0.005f, 0.0f, 1.58f});
  set(Joint::left_clavicle, {0.0f, 0.03f, 1.44f});
  set(Joint::left_shoulder, {-0.015f, shoulder_y, 1.395f});
  set(Joint::left_elbow, {-0.03f, glm::mix(shoulder_y, wrist_y, 0.7f), 1.125f});
  set(Joint::left_wrist, {0.015f, wrist_y, 0.875f});
  set(Joint::left_hip, {0.0f, hip_y, 0.92f});
  set(Joint::left_knee, {0.0f, 0.088f, 0.495f});
  set(Joint::left_ankle, {0.0f, 0.088f, 0.075f});
  set(Joint::left_toe, {0.135f, 0.088f, 0.0f});  // On the sole, which is where a shoe bends.
}

float Skeleton::limb_m(Joint end) const {
  const Joint middle = parent_of(end);
  return glm::distance(rest_m[end], rest_m[middle]) + glm::distance(rest_m[middle], rest_m[parent_of(middle)]);
}

quat joint_turn(float yaw_deg, float pitch_deg, float roll_deg) {
  const auto about = [](vec3 axis, float angle_deg) {
    if (angle_deg == 0.0f) return quat(1, 0, 0, 0);
    const vec2 half = direction_of(0.5f * math::radians(angle_deg));
    return quat(half.x, half.y * axis);
  };
  return about({0, 0, 1}, yaw_deg) * about({0, -1, 0}, pitch_deg) * about({1, 0, 0}, roll_deg);
}

PerJoint<JointFrame> joint_frames(const Skeleton& skeleton, const Posture& posture) {
  PerJoint<JointFrame> frames;
  frames[Joint::pelvis] = {skeleton.rest_m[Joint::pelvis] + posture.shift_m, posture.turns[Joint::pelvis]};
  for (int index = 1; index < joint_count; ++index) {
    const auto joint = static_cast<Joint>(index);
    const Joint parent = parent_of(joint);
    const vec3 bone_m = skeleton.rest_m[joint] - skeleton.rest_m[parent];
    frames[joint] = {frames[parent].position_m + frames[parent].turn * bone_m,
                     frames[parent].turn * posture.turns[joint]};
  }
  return frames;
}

JointFrame joint_frame(const Skeleton& skeleton, const Posture& posture, Joint joint) {
  if (joint == Joint::pelvis) return {skeleton.rest_m[joint] + posture.shift_m, posture.turns[joint]};
  const Joint parent = parent_of(joint);
  const JointFrame above = joint_frame(skeleton, posture, parent);
  return {above.position_m + above.turn * (skeleton.rest_m[joint] - skeleton.rest_m[parent]),
          above.turn * posture.turns[joint]};
}

vec3 carried_point(const Skeleton& skeleton, const Posture& posture, Joint joint, vec3 rest_m) {
  const JointFrame frame = joint_frame(skeleton, posture, joint);
  return frame.position_m + frame.turn * (rest_m - skeleton.rest_m[joint]);
}

void orient(const Skeleton& skeleton, Posture& posture, Joint joint, quat turn) {
  posture.turns[joint] =
      joint == Joint::pelvis ? turn : glm::conjugate(joint_frame(skeleton, posture, parent_of(joint)).turn) * turn;
}

void reach(const Skeleton& skeleton, Posture& posture, Joint end, vec3 target_m, vec3 bend_direction) {
  const bool leg = end == Joint::left_ankle || end == Joint::right_ankle;
  EVERSTREET_ASSERT(leg || end == Joint::left_wrist || end == Joint::right_wrist);
  const Joint middle = parent_of(end);
  const Joint root = parent_of(middle);
  const vec3 upper_m = skeleton.rest_m[middle] - skeleton.rest_m[root];
  const vec3 lower_m = skeleton.rest_m[end] - skeleton.rest_m[middle];
  const float upper_length = glm::length(upper_m);
  const float lower_length = glm::length(lower_m);

  const vec3 offset_m = target_m - joint_frame(skeleton, posture, root).position_m;
  const vec3 toward = glm::length(offset_m) > 1e-6f ? glm::normalize(offset_m) : vec3(0, 0, -1);
  vec3 hinge = glm::cross(bend_direction, toward);
  if (glm::length(hinge) < 1e-6f)
    hinge = glm::cross(std::fabs(toward.x) < 0.9f ? vec3(1, 0, 0) : vec3(0, 0, 1), toward);
  hinge = glm::normalize(hinge);

  // The law of cosines places the middle joint.
  const float span =
      math::clamp(glm::length(offset_m), std::fabs(upper_length - lower_length) + 1e-3f, upper_length + lower_length);
  const float along = (math::square(upper_length) - math::square(lower_length) + span * span) / (2.0f * span);
  const float aside = std::sqrt(math::max(0.0f, math::square(upper_length) - along * along));
  const vec3 bent_m = along * toward + aside * glm::cross(toward, hinge);

  const vec3 rest_hinge(0.0f, leg ? 1.0f : -1.0f, 0.0f);  // Knees point forward and elbows back.
  const quat upper = glm::quat_cast(bone_axes(bent_m, hinge) * glm::transpose(bone_axes(upper_m, rest_hinge)));
  const quat lower =
      glm::quat_cast(bone_axes(span * toward - bent_m, hinge) * glm::transpose(bone_axes(lower_m, rest_hinge)));
  orient(skeleton, posture, root, upper);
  posture.turns[middle] = glm::conjugate(upper) * lower;
}

void append_skinning(const Skeleton& skeleton, const Posture& posture, std::vector<glm::mat4x3>& skinning) {
  const PerJoint<JointFrame> frames = joint_frames(skeleton, posture);
  for (int joint = 0; joint < joint_count; ++joint) {
    const mat3 turn = glm::mat3_cast(frames.values[joint].turn);
    skinning.emplace_back(affine(turn, frames.values[joint].position_m - turn * skeleton.rest_m.values[joint]));
  }
}

Clip bake_clip(const Skeleton& skeleton, int frame_count, float cycle_m,
               const std::function<Posture(float phase)>& motion) {
  Clip clip{.frame_count = frame_count, .cycle_m = cycle_m};
  for (int frame = 0; frame < frame_count; ++frame) {
    append_skinning(skeleton, motion(static_cast<float>(frame) / frame_count), clip.skinning);
  }
  return clip;
}

vec3 skinned_position(const Clip& clip, int frame, const Vertex& vertex) {
  return {blended_skinning(clip, frame, vertex) * vec4(vertex.position_m, 1.0f)};
}

void store_as_posed(Model& model, ClipId clip, int frame) {
  const Clip posed = model.clips[static_cast<std::size_t>(clip)];
  for (Lod& lod : model.lods) {
    for (Vertex& vertex : lod.mesh.vertices) {
      const mat4 skinning = blended_skinning(posed, frame, vertex);
      vertex.position_m = vec3(skinning * vec4(vertex.position_m, 1.0f));
      vertex.normal = glm::normalize(mat3(skinning) * vertex.normal);
    }
  }
  for (Landmark& landmark : model.landmarks) {
    landmark.position_m = posed.skinning[frame * joint_count + landmark.joint] * vec4(landmark.position_m, 1.0f);
  }
  for (int joint = 0; joint < joint_count; ++joint) {
    const mat4 rest_from_stored = glm::inverse(mat4(posed.skinning[frame * joint_count + joint]));
    for (Clip& changed : model.clips) {
      for (std::size_t index = joint; index < changed.skinning.size(); index += joint_count) {
        changed.skinning[index] = changed.skinning[index] * rest_from_stored;
      }
    }
  }
}

}  // namespace everstreet
