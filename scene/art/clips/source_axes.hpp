// How the axes of a BVH file, and of each of its joints, lie to ours.
#pragma once

#include "scene/art/clips/source_motion.hpp"

namespace everstreet::motion {

struct SourceAxes {
  quat ours_from_file{1, 0, 0, 0};
  /// A joint of ours is turned by `ours_from_file`, the turn of the file's joint, and this.
  PerJoint<quat> source_from_joint;
};

/// The upward axis is the one along which the body stands. The joints' axes come from the rest pose if that is a person
/// in a T or an A, and otherwise from the motion, as where every bone runs along its own x.
SourceAxes find_axes(const SourceMotion& motion, const Skeleton& skeleton);

}  // namespace everstreet::motion
