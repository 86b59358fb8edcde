// Binds a user's person to the built-in skeleton, which takes the lengths of their bones.
#include <algorithm>

#include "core/error.hpp"
#include "scene/art/clips/source_motion.hpp"
#include "scene/art/import/walking_person.hpp"
#include "scene/types/skeleton/blending.hpp"
#include "scene/types/skeleton/gait.hpp"

namespace everstreet {
namespace {

/// The bone that stands for each joint, or -1.
std::optional<PerJoint<int>> find_humanoid(const RawRig& rig) {
  // A root of its own joins whatever trees the scene has.
  motion::Bvh tree;
  tree.joints.resize(rig.bones.size() + 1);
  tree.joints[0].parent = -1;
  for (std::size_t bone = 0; bone < rig.bones.size(); ++bone) {
    tree.joints[bone + 1].name = rig.bones[bone].name;
    tree.joints[bone + 1].parent = rig.bones[bone].parent + 1;
  }
  try {
    PerJoint<int> bones = motion::find_source_joints(tree);
    for (int& bone : bones.values) bone = std::max(-1, bone - 1);
    return bones;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// Whether the joint begins a bone of a limb, whose direction at rest the skeleton lays down.
bool is_straightened(Joint joint) {
  return std::ranges::any_of(body_sides, [&](BodySide side) {
    return joint == on_side(side, Joint::left_shoulder) || joint == on_side(side, Joint::left_elbow) ||
           joint == on_side(side, Joint::left_hip) || joint == on_side(side, Joint::left_knee);
  });
}

/// Gives the skeleton the person's joints with their limbs hanging, and returns what takes each part there.
PerJoint<mat4> fit_skeleton(const PerJoint<vec3>& pivots_m, Skeleton& skeleton) {
  const Skeleton usual = skeleton;
  PerJoint<mat3> turns;
  turns.values.fill(mat3(1.0f));
  skeleton.rest_m[Joint::pelvis] = pivots_m[Joint::pelvis];
  for (int index = 1; index < joint_count; ++index) {
    const auto joint = static_cast<Joint>(index);
    const Joint parent = parent_of(joint);
    const vec3 bone_m = pivots_m[joint] - pivots_m[parent];
    if (is_straightened(parent))
      turns[parent] = glm::mat3_cast(shortest_turn(bone_m, usual.rest_m[joint] - usual.rest_m[parent]));
    skeleton.rest_m[joint] = skeleton.rest_m[parent] + turns[parent] * bone_m;
  }
  for (const BodySide side : body_sides)
    turns[on_side(side, Joint::left_wrist)] = turns[on_side(side, Joint::left_elbow)];
  const vec3 ankle_m = skeleton.rest_m[Joint::left_ankle];
  const vec3 shift_m(-ankle_m.x, 0.0f, pivots_m[Joint::left_ankle].z - ankle_m.z);
  PerJoint<mat4> to_rest;
  for (int joint = 0; joint < joint_count; ++joint) {
    vec3& rest_m = skeleton.rest_m.values[joint] += shift_m;
    to_rest.values[joint] = affine(turns.values[joint], rest_m - turns.values[joint] * pivots_m.values[joint]);
  }
  for (const BodySide side : body_sides) skeleton.rest_m[on_side(side, Joint::left_toe)].z = 0.0f;
  return to_rest;
}

/// A shoe may be longer than the built-in one, and would then scuff the ground as it swings.
Posture with_toes_raised(Posture posture, float phase) {
  constexpr float toe_off = 0.58f;
  constexpr float raised_deg = 16.0f;
  for (const BodySide side : body_sides) {
    const float swing = (glm::fract(side == BodySide::left ? phase : phase + 0.5f) - toe_off) / (1.0f - toe_off);
    const float share = std::max(0.0f, std::min(5.0f * swing, 2.0f * (1.0f - swing)));
    posture.turns[on_side(side, Joint::left_ankle)] *= joint_turn(0.0f, raised_deg * std::min(share, 1.0f), 0.0f);
  }
  return posture;
}

}  // namespace

bool lend_gait(RawModel& raw, Model& model) {
  constexpr int walk_frames = 32;
  const std::optional<PerJoint<int>> sources = find_humanoid(raw.rig);
  if (!sources || (*sources)[Joint::pelvis] < 0) return false;
  const auto pivot_m = [&](Joint joint) {
    return vec3(raw.placement * vec4(raw.rig.bones[(*sources)[joint]].rest[3]));
  };
  const Skeleton reference({});
  const float leg_m = glm::distance(pivot_m(Joint::left_hip), pivot_m(Joint::left_knee)) +
                      glm::distance(pivot_m(Joint::left_knee), pivot_m(Joint::left_ankle));
  const bool faces_forward = pivot_m(Joint::left_hip).y > pivot_m(Joint::right_hip).y;
  const bool is_believable = leg_m > 0.2f && leg_m < 2.0f;
  if (!faces_forward || !is_believable) return false;
  Skeleton skeleton({.stature_m = Proportions{}.stature_m * leg_m / reference.limb_m(Joint::left_ankle)});

  PerJoint<vec3> pivots_m;
  for (int index = 0; index < joint_count; ++index) {
    const auto joint = static_cast<Joint>(index);
    const Joint parent = parent_of(joint);
    pivots_m[joint] =
        (*sources)[joint] >= 0 ? pivot_m(joint) : pivots_m[parent] + skeleton.rest_m[joint] - skeleton.rest_m[parent];
  }
  const PerJoint<mat4> to_rest = fit_skeleton(pivots_m, skeleton);
  const Gait gait;
  Clip walk = bake_clip(skeleton, walk_frames, stride_m(skeleton, gait),
                        [&](float phase) { return with_toes_raised(walking_posture(skeleton, gait, phase), phase); });
  walk.cycle_s = 1.1f;
  if (!std::ranges::all_of(walk.skinning,
                           [](const glm::mat4x3& joint) { return glm::length(joint * vec4(1.0f)) < 1e4f; }))
    return false;

  // Each bone follows the nearest one at or above it that stands for a joint.
  std::vector<std::uint16_t> joints(raw.rig.bones.size());
  for (int bone = 0; bone < std::ssize(joints); ++bone) {
    const auto found = std::ranges::find(sources->values, bone);
    const int parent = raw.rig.bones[bone].parent;
    joints[bone] = found != sources->values.end() ? found - sources->values.begin() : (parent < 0 ? 0 : joints[parent]);
  }
  for (RawTriangle& triangle : raw.triangles) {
    for (RawCorner& corner : triangle.corners) corner.joints = {joints[corner.joints[0]], joints[corner.joints[1]]};
  }
  pose_triangles(raw.triangles, to_rest.values);
  model.clips = {bake_clip(skeleton, 1, 0.0f, [&](float) { return standing_posture(skeleton, gait); }), walk};
  model.skeleton = std::make_shared<Skeleton>(skeleton);
  model.gait = std::make_shared<Gait>(gait);
  return true;
}

}  // namespace everstreet
