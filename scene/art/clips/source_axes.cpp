#include "scene/art/clips/source_axes.hpp"

#include <algorithm>
#include <optional>

#include "scene/types/skeleton/blending.hpp"

namespace everstreet::motion {
namespace {

constexpr vec3 our_left{0, 1, 0};
constexpr vec3 our_up{0, 0, 1};
constexpr std::array limb_ends{Joint::left_knee, Joint::left_ankle, Joint::left_elbow, Joint::left_wrist};

vec3 unit_or_zero(vec3 vector) { return glm::length(vector) > 1e-9f ? glm::normalize(vector) : vec3(0.0f); }

vec3 nearest_axis(vec3 direction) {
  const vec3 size = glm::abs(direction);
  const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
  return mat3(1.0f)[axis] * (direction[axis] < 0.0f ? -1.0f : 1.0f);
}

vec3 square_to(vec3 direction, vec3 vector) { return vector - direction * glm::dot(direction, vector); }

/// The turn that takes z along `up`, and y as near to `left` as it can.
quat turn_to(vec3 up, vec3 left) {
  const vec3 z = glm::length(up) > 1e-9f ? glm::normalize(up) : our_up;
  vec3 y = square_to(z, unit_or_zero(left));
  if (glm::length(y) < 1e-3f) y = square_to(z, std::fabs(z.x) < 0.9f ? vec3(1, 0, 0) : our_left);
  y = glm::normalize(y);
  return glm::normalize(glm::quat_cast(mat3(glm::cross(y, z), y, z)));
}

vec3 trunk_of(const SourcePose& pose) {
  return middle_of(pose, Joint::left_shoulder) - middle_of(pose, Joint::left_hip);
}

/// The turn from our axes to those of a rest pose that is a standing person.
std::optional<quat> standing_rest(const SourceMotion& motion) {
  const SourcePose& rest = motion.rest;
  const vec3 left = nearest_axis(leftwards(rest, Joint::left_hip));
  const vec3 up = nearest_axis(trunk_of(rest));
  const auto along = [](vec3 vector, vec3 axis) { return glm::dot(unit_or_zero(vector), axis); };
  bool stands = glm::dot(left, up) == 0.0f && along(leftwards(rest, Joint::left_shoulder), left) > 0.9f;
  for (const BodySide side : body_sides) {
    const auto bone = [&](Joint end) { return bone_to(rest, on_side(side, end)); };
    stands = stands && along(bone(Joint::left_knee), -up) > 0.7f && along(bone(Joint::left_ankle), -up) > 0.7f &&
             along(bone(Joint::left_elbow), glm::normalize(sign_of(side) * left - up)) > 0.3f &&
             (!motion.has[on_side(side, Joint::left_toe)] || along(bone(Joint::left_toe), glm::cross(left, up)) > 0.2f);
  }
  return stands ? std::optional(turn_to(up, left)) : std::nullopt;
}

/// The numbers of frames in which the body does each, if an axis is taken to point up from a floor at 0.
struct Stances {
  int upright = 0;
  int standing = 0;  ///< Upright, with a foot on the floor.
  int resting = 0;   ///< In any posture, touching the floor and above it.
};

Stances stances_along(vec3 up, const SourceMotion& motion) {
  Stances counts;
  for (const SourcePose& pose : motion.frames) {
    const auto height = [&](Joint joint) { return glm::dot(pose[joint].position_m, up) / motion.leg; };
    const vec3 body = middle_of(pose, Joint::left_shoulder) - middle_of(pose, Joint::left_ankle);
    const bool is_upright = glm::dot(unit_or_zero(body), up) > 0.8f;
    const float ankle = std::min(height(Joint::left_ankle), height(Joint::right_ankle));
    const float lowest = std::min({ankle, height(Joint::left_knee), height(Joint::right_knee), height(Joint::pelvis)});
    counts.upright += is_upright ? 1 : 0;
    counts.standing += is_upright && ankle > -0.1f && ankle < 0.25f ? 1 : 0;
    counts.resting += lowest > -0.05f && lowest < 0.25f && height(Joint::pelvis) > 0.05f ? 1 : 0;
  }
  return counts;
}

/// `usual` holds unless the motion speaks against it, so that someone who crawls or lies is not stood up.
vec3 upward_axis(const SourceMotion& motion, vec3 usual) {
  constexpr vec3 x{1, 0, 0};
  constexpr vec3 y{0, 1, 0};
  constexpr vec3 z{0, 0, 1};
  const Stances usually = stances_along(usual, motion);
  const int frames = static_cast<int>(motion.frames.size());
  vec3 best = usual;
  Stances most = usually;
  for (const vec3 axis : {y, z, x, -y, -z, -x}) {
    const Stances stances = stances_along(axis, motion);
    if (std::pair(stances.standing, stances.upright) <= std::pair(most.standing, most.upright)) continue;
    best = axis;
    most = stances;
  }
  if (10 * usually.standing > most.standing) return usual;
  // The length of someone who lies on the usual floor may happen to start near the origin.
  const bool rests = 10 * usually.resting > 9 * frames;
  if (rests) return 10 * most.standing > 9 * frames && (best == y || best == z) ? best : usual;
  return most.standing > 0 || 2 * most.upright > frames ? best : usual;
}

/// Each of our bones points as the file's does, whether that rests in a T or an A.
PerJoint<quat> joint_axes_at_rest(const SourceMotion& motion, const Skeleton& skeleton, quat rest_from_ours) {
  PerJoint<quat> axes;
  axes.values.fill(rest_from_ours);
  for (const BodySide side : body_sides) {
    for (const Joint left_end : limb_ends) {
      const Joint end = on_side(side, left_end);
      const vec3 bone = glm::conjugate(rest_from_ours) * bone_to(motion.rest, end);
      axes[end] = axes[parent_of(end)] =
          rest_from_ours * shortest_turn(skeleton.rest_m[end] - skeleton.rest_m[parent_of(end)], bone);
    }
    axes[on_side(side, Joint::left_toe)] = axes[on_side(side, Joint::left_ankle)];
  }
  return axes;
}

/// Finds two directions in each joint's own axes. Bones and the lines between hips and between shoulders give most.
/// Knees and elbows show their hinges when they bend, and a planted foot is flat. For the rest, a joint is taken to be
/// straight on average.
class JointAxesFromMotion {
 public:
  JointAxesFromMotion(const SourceMotion& motion, const Skeleton& skeleton, vec3 up)
      : motion_(motion), skeleton_(skeleton), up_(up) {
    has_square_axes_ = std::ranges::all_of(limb_ends, [&](Joint end) {
      const vec3 bone = unit_or_zero(bone_to(motion.rest, end));
      return glm::dot(bone, nearest_axis(bone)) > 0.995f;
    });
    for (const SourcePose& pose : motion.frames) all_.push_back(&pose);
  }

  PerJoint<quat> find() && {
    const Joint top = motion_.has[Joint::neck] ? Joint::neck : motion_.has[Joint::head] ? Joint::head : Joint::chest;
    fit_trunk(Joint::pelvis, Joint::left_hip, trunk_of);
    fit_trunk(Joint::chest, Joint::left_shoulder, [&](const SourcePose& pose) {
      const vec3 spine = pose[top].position_m - pose[Joint::chest].position_m;
      return glm::length(spine) > 0.05f * motion_.leg ? spine : trunk_of(pose);
    });
    for (const Joint joint : {Joint::neck, Joint::head}) follow(joint, Joint::chest, our_up, all_, Snap::yes);
    for (const BodySide side : body_sides) {
      const Joint wrist = on_side(side, Joint::left_wrist);
      follow(on_side(side, Joint::left_clavicle), Joint::chest, our_up, all_, Snap::no);
      fit_limb(wrist, Joint::chest, -1.0f);
      follow(wrist, parent_of(wrist), our_bone(wrist), all_, Snap::yes);
      fit_limb(on_side(side, Joint::left_ankle), Joint::pelvis, 1.0f);
      fit_foot(side);
    }
    return axes_;
  }

 private:
  using Poses = std::vector<const SourcePose*>;
  enum class Snap : bool { no, yes };

  [[nodiscard]] vec3 our_bone(Joint end) const {
    return glm::normalize(skeleton_.rest_m[end] - skeleton_.rest_m[parent_of(end)]);
  }

  /// Of a joint of ours that is fitted already, in the file's axes.
  [[nodiscard]] quat turn_of(const SourcePose& pose, Joint joint) const { return pose[joint].turn * axes_[joint]; }

  /// The mean of a direction, as a joint sees it.
  template <class Direction>
  static vec3 seen_by(Joint joint, const Poses& poses, Direction direction) {
    dvec3 sum{};
    for (const SourcePose* pose : poses) sum += glm::conjugate((*pose)[joint].turn) * direction(*pose);
    return unit_or_zero(sum);
  }

  /// Where the bones run along axes, a mean that is within 30 degrees of one is that axis and a habit of posture.
  [[nodiscard]] vec3 snapped(vec3 direction, Snap snap = Snap::yes) const {
    const vec3 axis = nearest_axis(direction);
    return snap == Snap::yes && has_square_axes_ && glm::dot(unit_or_zero(direction), axis) > 0.866f ? axis : direction;
  }

  /// `ours` lies along `theirs`, and our left as near to `left` as it can.
  void fit(Joint joint, vec3 ours, vec3 theirs, vec3 left, Snap snap = Snap::yes) {
    axes_[joint] = turn_to(theirs, snapped(square_to(theirs, left), snap)) * glm::conjugate(turn_to(ours, our_left));
  }

  template <class Upwards>
  void fit_trunk(Joint joint, Joint left_limb, Upwards upwards) {
    const vec3 left = snapped(seen_by(joint, all_, [&](const SourcePose& pose) { return leftwards(pose, left_limb); }));
    fit(joint, our_up, unit_or_zero(snapped(square_to(left, seen_by(joint, all_, upwards)))), left);
  }

  void follow(Joint joint, Joint leader, vec3 ours, const Poses& poses, Snap snap) {
    const auto seen = [&](vec3 axis) {
      return seen_by(joint, poses, [&](const SourcePose& pose) { return turn_of(pose, leader) * axis; });
    };
    fit(joint, ours, snapped(seen(ours), snap), seen(our_left), snap);
  }

  /// `bend` is 1 for a limb whose lower bone swings back, and -1 if it swings forward.
  void fit_limb(Joint tip, Joint trunk, float bend) {
    const auto hinge = [&](const SourcePose& pose) {
      const vec3 axis = glm::cross(unit_or_zero(bone_to(pose, parent_of(tip))), unit_or_zero(bone_to(pose, tip)));
      return glm::length(axis) > 0.25f ? bend * axis : vec3(0.0f);
    };
    Joint leader = trunk;
    for (const Joint end : {parent_of(tip), tip}) {
      const Joint joint = parent_of(end);
      const auto bone = [&](const SourcePose& pose) { return bone_to(pose, end); };
      const auto untwisted = [&](const SourcePose& pose) {
        const quat above = turn_of(pose, leader);
        const vec3 resting = above * our_bone(end);
        return shortest_turn(resting, bone(pose)) * (above * our_left);
      };
      const vec3 left = seen_by(joint, all_, hinge);
      fit(joint, our_bone(end), seen_by(joint, all_, bone),
          left != vec3(0.0f) ? left : seen_by(joint, all_, untwisted));
      leader = joint;
    }
  }

  void fit_foot(BodySide side) {
    const Joint ankle = on_side(side, Joint::left_ankle);
    const Joint toe = on_side(side, Joint::left_toe);
    const Joint knee = parent_of(ankle);
    Poses planted = all_;
    std::ranges::stable_sort(planted, {},
                             [&](const SourcePose* pose) { return glm::dot((*pose)[ankle].position_m, up_); });
    planted.resize(1 + planted.size() / 5);
    const auto sole_normal = [&](const SourcePose& pose) {
      return glm::dot(unit_or_zero(bone_to(pose, ankle)), up_) < -0.7f ? up_ : turn_of(pose, knee) * our_up;
    };
    const auto left = [&](const SourcePose& pose) {
      const vec3 beside_toes = glm::cross(sole_normal(pose), unit_or_zero(bone_to(pose, toe)));
      return motion_.has[toe] && glm::length(beside_toes) > 0.3f ? beside_toes : turn_of(pose, knee) * our_left;
    };
    fit(ankle, our_up, seen_by(ankle, planted, sole_normal), seen_by(ankle, planted, left), Snap::no);
    follow(toe, ankle, our_up, planted, Snap::no);
  }

  const SourceMotion& motion_;
  const Skeleton& skeleton_;
  vec3 up_;
  bool has_square_axes_ = false;
  Poses all_;
  PerJoint<quat> axes_;
};

}  // namespace

SourceAxes find_axes(const SourceMotion& motion, const Skeleton& skeleton) {
  const std::optional<quat> rest = standing_rest(motion);
  const vec3 up = upward_axis(motion, rest ? nearest_axis(*rest * our_up) : vec3(0, 1, 0));
  return {glm::conjugate(turn_to(up, rest ? *rest * our_left : vec3(1, 0, 0))),
          rest ? joint_axes_at_rest(motion, skeleton, *rest) : JointAxesFromMotion(motion, skeleton, up).find()};
}

}  // namespace everstreet::motion
