// The joints of a BVH file that stand for ours, posed in the file's own axes and units.
#pragma once

#include "scene/art/clips/bvh.hpp"
#include "scene/types/skeleton/skeleton.hpp"

namespace everstreet::motion {

using SourcePose = PerJoint<JointFrame>;

/// The file's joint that stands for each of ours, or -1. Throws as SourceMotion does.
PerJoint<int> find_source_joints(const Bvh& bvh);

struct SourceMotion {
  /// Finds joints by the names that common tools give them. Throws InputError if one of the arms or legs is missing.
  explicit SourceMotion(const Bvh& bvh);

  PerJoint<bool> has;
  SourcePose rest;  ///< What the offsets alone give, which need not look like a person.
  std::vector<SourcePose> frames;
  float leg = 0.0f;  ///< From hip to ankle, stretched.
};

/// Midway between a joint of the left side and its counterpart.
inline vec3 middle_of(const SourcePose& pose, Joint left) {
  return 0.5f * (pose[left].position_m + pose[on_side(BodySide::right, left)].position_m);
}

/// From a joint's counterpart to the joint.
inline vec3 leftwards(const SourcePose& pose, Joint left) {
  return pose[left].position_m - pose[on_side(BodySide::right, left)].position_m;
}

/// From a joint's parent to the joint.
inline vec3 bone_to(const SourcePose& pose, Joint end) {
  return pose[end].position_m - pose[parent_of(end)].position_m;
}

}  // namespace everstreet::motion
